//! Who is asking, and in which language.

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, COOKIE, ORIGIN, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, Uri};
use cookie::{Cookie, SameSite};
use parlor_game::Language;
use parlor_host::{Actor, Caller, Error, ErrorKind, Player, Via};

use crate::app::App;
use crate::limits::Address;
use crate::problem::{Answer, Refused};

const SESSION_COOKIE: &str = "parlor_token";
/// Set by the page's language switch.
const LANGUAGE_COOKIE: &str = "parlor_language";
/// The longest that browsers allow. Each visit to the lobby renews it.
const COOKIE_DAYS: i64 = 400;

/// Anyone, signed in or not.
pub(crate) struct Visitor {
    pub caller: Caller,
    pub player: Option<Player>,
    pub token: Option<String>,
    pub address: Address,
}

/// A visitor who is signed in.
pub(crate) struct Member {
    pub caller: Caller,
    pub player: Player,
    pub token: String,
    pub address: Address,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Answer<Self> {
        let headers = &parts.headers;
        let bearer = bearer_token(headers);
        let via = Via::named(match headers.get("parlor-via") {
            Some(via) if via == "terminal" => "terminal",
            _ if bearer.is_some() => "api",
            _ => "browser",
        });
        let token = bearer.map(str::to_owned).or_else(|| session_cookie(headers));
        let player = match &token {
            None => None,
            Some(token) => match app.host.players().authenticate(token).await {
                // A browser whose cookie has gone stale is a newcomer again.
                Err(error) if bearer.is_none() && error.kind == ErrorKind::Unauthenticated => None,
                found => Some(found?),
            },
        };
        player.iter().try_for_each(|player| app.limits.player_requests.spend(&player.id))?;
        let language = parts.extensions.get().copied().unwrap_or_default();
        Ok(Self {
            caller: Caller {
                actor: player.as_ref().map_or(Actor::Visitor, |it| Actor::Player(it.id)),
                language,
                via,
            },
            token: token.filter(|_| player.is_some()),
            player,
            address: *parts.extensions.get().ok_or_else(Error::internal)?,
        })
    }
}

impl FromRequestParts<App> for Member {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Answer<Self> {
        let Visitor { caller, player, token, address } = Visitor::from_request_parts(parts, app).await?;
        let (player, token) = player.zip(token).ok_or_else(Error::unauthenticated)?;
        Ok(Self { caller, player, token, address })
    }
}

/// Any other scheme is meant for a proxy in front, such as one that asks for a password.
pub(crate) fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten().find(|it| it.name() == name).map(|it| it.value().to_owned())
}

pub(crate) fn session_cookie(headers: &HeaderMap) -> Option<String> {
    cookie(headers, SESSION_COOKIE)
}

/// `?lang=`, then the page's switch, then the browser's own wish.
pub(crate) fn language(uri: &Uri, headers: &HeaderMap) -> Language {
    let query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let asked = query.filter(|(key, _)| key == "lang").map(|(_, tag)| tag.into_owned());
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    let mut tags = asked
        .chain(cookie(headers, LANGUAGE_COOKIE))
        .chain(accepted.into_iter().flat_map(accept_language::parse));
    tags.find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// The header that stores a token in the browser, or without one removes it.
pub(crate) fn set_session(app: &App, request: &HeaderMap, token: Option<&str>) -> [(HeaderName, String); 1] {
    // A classroom's plain HTTP would drop a secure cookie.
    let secure = match request.get(ORIGIN) {
        Some(origin) => origin.as_bytes().starts_with(b"https:"),
        None => app.public_base().starts_with("https:"),
    };
    let cookie = Cookie::build((SESSION_COOKIE, token.unwrap_or_default()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(secure)
        .max_age(cookie::time::Duration::days(token.map_or(0, |_| COOKIE_DAYS)));
    [(SET_COOKIE, cookie.to_string())]
}
