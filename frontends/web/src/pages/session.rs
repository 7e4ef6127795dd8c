//! How a browser gets its cookie: as a new player, or through a sign-in link.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{Html, IntoResponse, Redirect};
use maud::html;

use super::layout::Page;
use crate::api::players::Naming;
use crate::app::App;
use crate::extract::{Body, Path};
use crate::problem::Answer;
use crate::visitor::{Visitor, set_session};

/// Another tab may have been first, and its player must not be replaced.
pub(super) async fn start(
    State(app): State<App>,
    visitor: Visitor,
    headers: HeaderMap,
    Body(naming): Body<Naming>,
) -> Answer<impl IntoResponse> {
    if let Some(player) = visitor.player {
        return Ok((None, Json(player)));
    }
    app.limits.new_players.spend(&visitor.address)?;
    let session = app.host.players().register(&naming.name).await?;
    Ok((Some(set_session(&app, &headers, Some(&session.token))), Json(session.player)))
}

/// Only asks, so that a chat program's preview of the link does not spend it.
pub(super) async fn confirm_link(
    State(app): State<App>,
    visitor: Visitor,
    Path(secret): Path<String>,
) -> Answer<Html<String>> {
    let player = app.host.players().preview_link(&secret).await?;
    let page = Page::new(&app, &visitor);
    let question = page.say_with("sign-in-as", "name", player.name.as_str());
    let content = html! {
        form.narrow.centered method="post" {
            h1 { (question) }
            @if let Some(present) = visitor.player.as_ref().filter(|present| present.id != player.id) {
                p.lead { (page.say_with("sign-in-replaces", "name", present.name.as_str())) }
            }
            button.primary { (page.say("sign-in")) }
        }
    };
    Ok(page.titled(&question).render(content))
}

pub(super) async fn spend_link(
    State(app): State<App>,
    Path(secret): Path<String>,
    headers: HeaderMap,
) -> Answer<impl IntoResponse> {
    let session = app.host.players().spend_link(&secret).await?;
    Ok((set_session(&app, &headers, Some(&session.token)), Redirect::to("/")))
}
