//! A match's page: the frame that `table.js` fills.

use axum::extract::State;
use axum::response::Html;
use maud::{Markup, html};
use parlor_game::AnyGame;
use parlor_host::MatchId;

use super::layout::{Page, data};
use crate::app::App;
use crate::extract::Path;
use crate::problem::Answer;
use crate::visitor::Visitor;

pub(super) async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Answer<Html<String>> {
    let view = app.host.matches().view(&visitor.caller, id.parse()?).await?;
    // A game that is no longer offered can still be finished.
    let game = app.host.games().find(&view.game).ok();
    let kind = serde_json::json!(view.scene)["kind"].as_str().unwrap_or_default().to_owned();
    let page = Page::new(&app, &visitor).titled(&view.title).scripted("table");
    let page = page.styled("table").styled(&format!("scenes/{kind}"));
    let content = html! {
        .table.solo[view.state.seats.len() == 1] {
            .status {
                h1 { (view.title) @if let Some(variant) = &view.variant { " · " (variant) } span #terms {} }
                p #headline { (view.state.headline) }
                p #prompt hidden {}
                p #offline .banner hidden { (page.say("reconnecting")) }
                #invitation .card hidden {
                    p { (page.say("send-link")) }
                    .joined {
                        input #link readonly aria-label=(page.say("link"));
                        button #copy .primary { (page.say("copy")) }
                    }
                    small #only-here .empty hidden { (page.say("only-here")) }
                }
                #seat-offer .card hidden {
                    (page.name_form())
                    button #join .primary { (page.say("js-join")) }
                }
                #offer .card hidden {}
            }
            .stage { #scene {} #actions .buttons {} }
            .panel {
                ul #seats {}
                p #notice .banner hidden {}
                #abilities .buttons {}
                (history(&page))
                @if game.is_some_and(AnyGame::has_analyst) { (review(&page, view.id, game)) }
                label.switch { input #sound type="checkbox"; (page.say("sound")) }
            }
        }
        (data("view", &view))
    };
    Ok(page.render(content))
}

pub(super) fn history(page: &Page) -> Markup {
    let steps = [
        ("first", "M6 5v14M18 5l-8 7 8 7"),
        ("back", "M15 5l-8 7 8 7"),
        ("on", "M9 5l8 7-8 7"),
        ("last", "M18 5v14M6 5l8 7-8 7"),
    ];
    let labels = ["step-first", "step-back", "step-on", "step-last"];
    html! {
        section #history .card aria-label=(page.say("moves")) hidden {
            ol #moves {}
            input #slider type="range" min="0" aria-label=(page.say("moves")) hidden;
            .steps {
                @for ((step, path), label) in steps.into_iter().zip(labels) {
                    button data-step=(step) aria-label=(page.say(label)) title=(page.say(label)) {
                        svg viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} }
                    }
                }
            }
        }
    }
}

fn review(page: &Page, id: MatchId, game: Option<&AnyGame>) -> Markup {
    let formats = game.and_then(AnyGame::records).map_or(&[][..], |records| records.formats());
    html! {
        section #review .card hidden {
            h2 { (page.say("review")) }
            progress aria-label=(page.say("review-progress")) {}
            #graph {}
            ul #remarks {}
            p.links {
                a #analyse { (page.say("open-analysis")) }
                @if let Some(format) = formats.first() {
                    a href={ "/api/v1/matches/" (id) "/record" } download {
                        (page.say_with("download-as", "format", format.to_uppercase()))
                    }
                }
            }
        }
    }
}
