//! The front page: the games, and the matches that are going on.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{Html, IntoResponse};
use maud::{Markup, html};
use parlor_game::AnyGame;
use parlor_host::{Entry, List};

use super::layout::Page;
use super::{entries, new_match, signpost};
use crate::app::App;
use crate::problem::Answer;
use crate::visitor::{Visitor, set_session};

const OWN_SHOWN: u32 = 100;
/// A whole class may be waiting at once.
const OPEN_SHOWN: u32 = 120;
const WATCHABLE_SHOWN: u32 = 20;

pub(super) async fn page(
    State(app): State<App>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Answer<impl IntoResponse> {
    let page = Page::new(&app, &visitor).styled("lobby").styled("signpost").scripted("lobby");
    let lists = live_lists(&page, &visitor).await?;
    let content = html! {
        .welcome {
            h1 { (page.say("welcome")) }
            (page.name_form())
        }
        .lobby {
            .games { @for game in app.host.games().offered() { (card(&page, game)) } }
            .side {
                (signpost::section(&page))
                #lists { (lists) }
            }
        }
    };
    let renewed = visitor.token.as_deref().map(|token| set_session(&app, &headers, Some(token)));
    Ok((renewed, page.render(content)))
}

/// The part that the lobby's script asks for again and again.
pub(super) async fn lists(State(app): State<App>, visitor: Visitor) -> Answer<Html<String>> {
    Ok(Html(live_lists(&Page::new(&app, &visitor), &visitor).await?.into_string()))
}

async fn live_lists(page: &Page<'_>, visitor: &Visitor) -> Answer<Markup> {
    let (host, caller) = (&page.app.host, &visitor.caller);
    let mut own = Vec::new();
    // Each by itself, or a pile of puzzles could hide a match in which somebody waits.
    for list in [List::Duels, List::Running].into_iter().filter(|_| visitor.player.is_some()) {
        let mut entries = host.lists().page(caller, list, None, OWN_SHOWN).await?.entries;
        entries.retain(|entry| !own.iter().any(|known: &Entry| known.id == entry.id));
        own.extend(entries);
    }
    // A game for one always awaits its player, but nobody is kept waiting by it.
    own.sort_by_key(|entry| (!entry.awaits_you, entry.seats.len() == 1, -entry.updated));
    let mut open = host.lists().page(caller, List::Open, None, OPEN_SHOWN).await?.entries;
    let mut watchable = host.lists().page(caller, List::Watchable, None, WATCHABLE_SHOWN).await?.entries;
    [&mut open, &mut watchable].into_iter().for_each(|list| list.retain(|entry| entry.you.is_none()));
    // Newcomers go to the end, so that nothing moves under a finger.
    open.reverse();
    Ok(html! {
        @if !own.is_empty() {
            section #own {
                h2 { (page.say("your-matches")) }
                (entries::list(page, &own))
                @if let Some(player) = visitor.player.as_ref().filter(|_| own.len() >= OWN_SHOWN as usize) {
                    p { a href={ "/p/" (player.id) } { (page.say("older")) } }
                }
            }
        }
        section #open {
            h2 { (page.say("open-seats")) }
            @if open.is_empty() { p.empty { (page.say("no-open-seats")) } } @else { (entries::list(page, &open)) }
        }
        @if !watchable.is_empty() {
            section #watch { h2 { (page.say("to-watch")) } (entries::list(page, &watchable)) }
        }
    })
}

fn card(page: &Page, game: &AnyGame) -> Markup {
    let info = game.info();
    let heading = format!("game-{}", info.id);
    html! {
        form.card.game data-game=(info.id) aria-labelledby=(heading) {
            .about {
                @if info.emblem.is_some() { img src={ "/emblems/" (info.id) } alt="" width="96" height="96"; }
                h2 id=(heading) { (page.words(&info.name())) }
                p { (page.words(&info.summary())) }
            }
            .starts {
                @if info.seats == 1 {
                    button.primary name="opponent" value="local" { (page.say("play")) }
                    @if info.daily { button name="opponent" value="daily" { (page.say("play-daily")) } }
                } @else {
                    @if game.has_computer() {
                        .joined {
                            button.primary name="opponent" value="bot" { (page.say("play-computer")) }
                            (new_match::level_select(page))
                        }
                    }
                    button name="opponent" value="invite" { (page.say("invite-friend")) }
                    button name="opponent" value="pair" { (page.say("quick-pairing")) }
                }
            }
            .more {
                a href={ "/new/" (info.id) } {
                    (page.say(if info.seats == 1 { "more-options" } else { "more-options-for-two" }))
                }
                @if game.sheets().is_some() { a href={ "/sheet/" (info.id) } { (page.say("sheet")) } }
            }
        }
    }
}
