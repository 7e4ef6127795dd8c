//! The scripts, styles and pictures, which are part of the binary.

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::app::App;
use crate::extract::Path;
use crate::problem::{self, Answer};

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

pub(crate) async fn file(Path(path): Path<String>, request: HeaderMap) -> Answer<Response> {
    let file = Assets::get(&path).ok_or_else(problem::no_such_page)?;
    // Weak, since compression changes the bytes.
    let tag = format!("W/\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(&file.metadata.sha256_hash()[..12]));
    let unchanged = request.get(IF_NONE_MATCH).is_some_and(|known| *known == tag);
    // Browsers ask each time, so that an upgrade never meets last release's scripts.
    let caching = [(ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response())
}

pub(crate) async fn emblem(State(app): State<App>, Path(game): Path<String>) -> Answer<Response> {
    let svg = app.host.games().find(&game)?.info().emblem.ok_or_else(problem::no_such_page)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "max-age=86400")], svg).into_response())
}
