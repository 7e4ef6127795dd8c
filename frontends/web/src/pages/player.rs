//! A player's ratings and matches and, for the player themselves, their account.

use axum::extract::State;
use axum::response::Html;
use maud::{Markup, html};
use parlor_host::{LevelRecord, List};
use serde::Deserialize;

use super::layout::Page;
use super::{entries, leaderboards};
use crate::api::players::{Profile, profile};
use crate::app::App;
use crate::extract::{Path, Query};
use crate::problem::Answer;
use crate::visitor::Visitor;

const PAGE: u32 = 30;

#[derive(Deserialize)]
pub(super) struct Paging {
    before: Option<i64>,
}

pub(super) async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Answer<Html<String>> {
    let Profile { player, ratings, computer } = profile(&app, &visitor.caller, id.parse()?).await?;
    let own = visitor.player.as_ref() == Some(&player);
    let history = app.host.lists().page(&visitor.caller, List::Of(player.id), paging.before, PAGE).await?;

    let page = Page::new(&app, &visitor).titled(&player.name).styled("lobby").scripted("account");
    let pools = app.host.ratings().pools(page.language);
    let content = html! {
        h1 { bdi { (player.name) } }
        .lobby.profile {
            section {
                h2 { (page.say(if own { "your-matches" } else { "public-matches" })) }
                @if history.entries.is_empty() { p.empty { (page.say("no-matches")) } }
                @else { (entries::list(&page, &history.entries)) }
                @if let Some(next) = history.next { p { a href={ "?before=" (next) } { (page.say("older")) } } }
            }
            .side {
                section {
                    h2 { (page.say("ratings")) }
                    @if ratings.is_empty() { p.empty { (page.say("no-ratings")) } } @else {
                        .card { table {
                            @for rating in &ratings {
                                @let pool = pools.iter().find(|pool| pool.id == rating.pool);
                                tr {
                                    th scope="row" { (pool.map_or(&rating.pool, |pool| &pool.title)) }
                                    (leaderboards::figures(&page, rating))
                                }
                            }
                        } }
                    }
                }
                @if !computer.is_empty() { (records(&page, &computer)) }
                @if own { (account(&page)) }
            }
        }
    };
    Ok(page.render(content))
}

fn records(page: &Page, records: &[LevelRecord]) -> Markup {
    let games = page.app.host.games().offered().map(|game| game.info());
    html! {
        section #records {
            h2 { (page.say("against-computer")) }
            .card { table {
                @for info in games {
                    @for record in records.iter().filter(|record| record.game == info.id) {
                        tr {
                            th scope="row" { (page.words(&info.name())) " · " (page.say_with("level", "number", record.level)) }
                            td.record { (record.wins) " / " (record.draws) " / " (record.losses) }
                        }
                    }
                }
            } }
            p.empty { (page.say("against-computer-explained")) }
        }
    }
}

fn account(page: &Page) -> Markup {
    html! {
        section {
            h2 { (page.say("account")) }
            .card.account {
                (page.name_form())
                button #make-link { (page.say("sign-in-device")) }
                #made-link hidden {
                    p { (page.say("link-explained")) }
                    .joined {
                        input #link readonly aria-label=(page.say("link"));
                        button #copy .primary { (page.say("copy")) }
                    }
                }
                a.button href="/api/v1/me/export" download { (page.say("download-matches")) }
                button #sign-out { (page.say("js-sign-out")) }
                button #delete .danger { (page.say("js-delete")) }
            }
        }
    }
}
