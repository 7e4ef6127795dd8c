//! The best players of each game and rule, and of today's daily matches.

use axum::extract::State;
use axum::response::Html;
use maud::{Markup, html};
use parlor_host::{PlayerId, Rating};

use super::layout::Page;
use crate::api::games::leaderboards;
use crate::app::App;
use crate::problem::Answer;
use crate::visitor::Visitor;

pub(super) async fn page(State(app): State<App>, visitor: Visitor) -> Answer<Html<String>> {
    let boards = leaderboards(&app, &visitor.caller).await?;
    let page = Page::new(&app, &visitor).styled("lobby");
    let title = page.say("leaderboards");
    let row = |place: usize, id: PlayerId, name: &str, figures: Markup| {
        html! {
            tr.own[visitor.caller.player() == Some(id)] {
                td.place { (place + 1) }
                th scope="row" { a href={ "/p/" (id) } { bdi { (name) } } }
                (figures)
            }
        }
    };
    let board = |title: &str, rows: Vec<Markup>| {
        html! {
            section.card {
                h3 { (title) }
                @if rows.is_empty() { p.empty { (page.say("nobody-yet")) } } @else { table { @for row in rows { (row) } } }
            }
        }
    };
    let content = html! {
        h1 { (title) }
        h2 { (page.say("ratings")) }
        p.lead { (page.say("ratings-explained")) }
        .boards {
            @for rated in &boards.rated {
                @let players = rated.players.iter().enumerate();
                (board(&rated.pool.title, players.map(|(place, it)| row(place, it.player, &it.name, figures(&page, it))).collect()))
            }
        }
        @if !boards.daily.is_empty() {
            h2 { (page.say("today")) }
            p.lead { (page.say("daily-explained")) }
            .boards {
                @for daily in &boards.daily {
                    @let players = daily.players.iter().enumerate();
                    (board(&daily.title, players.map(|(place, it)| row(place, it.player, &it.name, html! { td.figure { (it.score) } })).collect()))
                }
            }
        }
    };
    Ok(page.titled(&title).render(content))
}

pub(super) fn figures(page: &Page, rating: &Rating) -> Markup {
    html! {
        td.record title=(page.say("wins-draws-losses")) { (rating.wins) " / " (rating.draws) " / " (rating.losses) }
        td.figure { (rating.rating) @if rating.provisional { "?" } }
    }
}
