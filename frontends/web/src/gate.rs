//! What every request passes: its address, rate and origin on the way in, and headers on the way out.

use std::net::{IpAddr, SocketAddr};
use std::panic::AssertUnwindSafe;
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, UPGRADE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use parlor_host::Error;

use crate::app::{App, Shared};
use crate::limits::{Address, BODY_BYTES, REQUEST_TIME};
use crate::problem::{self, Answer, Refused};
use crate::{pages, visitor};

const POLICY: &str =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The other end of the TCP connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer {
    pub ip: IpAddr,
    pub is_this_machine: bool,
}

pub(crate) async fn pass(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let language = visitor::language(request.uri(), request.headers());
    let wants_json = request.uri().path().starts_with("/api/");
    let token = if wants_json { None } else { app.cookies.token(request.headers()) };
    request.extensions_mut().insert(language);

    let mut response = admit_in_time(&app, request, next).await.into_response();
    if let Some(Refused(error)) = response.extensions_mut().remove() {
        app.metrics.count_refusal(error.code());
        let worded = if wants_json {
            problem::as_json(&error, language)
        } else {
            Box::pin(pages::refusal(&app, &error, language, token)).await
        };
        let (parts, body) = worded.into_parts();
        response.headers_mut().extend(parts.headers);
        response.headers_mut().remove(axum::http::header::CONTENT_LENGTH);
        *response.body_mut() = body;
    }

    let headers = response.headers_mut();
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Match ids and sign-in links are secrets that live in addresses.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    app.metrics.count_request(response.status(), started.elapsed());
    response
}

/// A connection is closed if a body on it stays unread, and the client's next request would meet that.
async fn with_small_body_read(request: Request) -> Answer<Request> {
    if !request.body().size_hint().exact().is_some_and(|bytes| (1..=BODY_BYTES as u64).contains(&bytes)) {
        return Ok(request);
    }
    let (parts, body) = request.into_parts();
    let bytes = axum::body::to_bytes(body, BODY_BYTES).await.map_err(problem::malformed)?;
    Ok(Request::from_parts(parts, bytes.into()))
}

async fn admit_in_time(app: &App, request: Request, next: Next) -> Answer<Response> {
    let handled =
        tokio::time::timeout(REQUEST_TIME, AssertUnwindSafe(admit(app, request, next)).catch_unwind());
    handled.await.map_err(|_| problem::too_slow())?.map_err(|_| Error::internal())?
}

async fn admit(app: &App, request: Request, next: Next) -> Answer<Response> {
    let mut request = with_small_body_read(request).await?;
    let peer: Peer = *request.extensions().get().ok_or_else(Error::internal)?;
    let address = Address::from(app.client(peer.ip, request.headers()));
    app.limits.requests.spend(&address)?;
    request.extensions_mut().insert(address);

    let headers = request.headers();
    let acts = !request.method().is_safe() || headers.contains_key(UPGRADE);
    if acts && visitor::bearer_token(headers).is_none() && !app.comes_from_here(headers) {
        return Err(problem::foreign_origin().into());
    }
    Ok(next.run(request).await)
}

impl Shared {
    pub(crate) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.config.trusted_proxies.iter().any(|network| network.contains(&ip))
    }

    /// The nearest hop that is not one of our proxies. What stands before it, anyone could have written.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
        let mut hops = lists.flat_map(|list| list.split(',')).rev().map_while(read_hop);
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next()
        {
            client = IpAddr::to_canonical(&hop);
        }
        client
    }

    /// Browsers name their origin on every write and socket. A program names none, and has no cookie.
    fn comes_from_here(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(ORIGIN) else {
            return self.cookies.token(headers).or(self.cookies.operator(headers)).is_none();
        };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        self.config.public_url.as_ref().is_some_and(|url| url.origin().ascii_serialization() == origin)
            || origin
                .split_once("://")
                .zip(host)
                .is_some_and(|((_, named), host)| named.eq_ignore_ascii_case(host))
    }
}

/// Some gateways, such as Azure's, write the client's port too.
fn read_hop(written: &str) -> Option<IpAddr> {
    let written = written.trim();
    let with_port = written.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| written.trim_matches(['[', ']']).parse()).ok()
}
