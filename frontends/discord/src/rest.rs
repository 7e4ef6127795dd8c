//! Requests to Discord's API, within its rate limits.
//!
//! This drives twilight's limiter by hand. twilight's own client repeats a request at once after a global
//! 429 without telling how long to wait, and learns a route's limit only by running into it.

use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
pub use twilight_http_ratelimiting::Method;
use twilight_http_ratelimiting::{Endpoint, RateLimitHeaders, RateLimiter};

use crate::config::Config;
use crate::ids::{ChannelId, MessageId};
use crate::lock::lock;
use crate::message::{Message, PICTURE_NAME};
use crate::pause::Backoff;

const USER_AGENT: &str = concat!("DiscordBot (parlor, ", env!("CARGO_PKG_VERSION"), ")");
const ONE_TRY: Duration = Duration::from_secs(15);
const ALL_TRIES: Duration = Duration::from_secs(120);
/// The waits before each new try when Discord fails or cannot be reached.
const RETRIES: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(500), Duration::from_secs(1)];
/// Discord allows 50. Its second and ours do not begin together.
const REQUESTS_A_SECOND: u16 = 40;

/// Why a request came to nothing, sorted by what can be done about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the message cannot be edited any more")]
    MessageGone,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the bot lacks a permission, or the thread is locked")]
    Forbidden,
    #[error("the interaction has been answered")]
    Answered,
    #[error("the interaction has expired")]
    Expired,
    #[error("the token was refused")]
    BadToken,
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("Discord refused a request: {0}")]
    Refused(String),
}

#[derive(Debug)]
pub struct Request<'a> {
    pub method: Method,
    pub path: String,
    pub body: Option<Value>,
    pub png: Option<&'a [u8]>,
    pub deadline: Instant,
}

impl<'a> Request<'a> {
    pub fn new(method: Method, path: impl Into<String>) -> Self {
        Self { method, path: path.into(), body: None, png: None, deadline: Instant::now() + ALL_TRIES }
    }

    #[must_use]
    pub fn json(self, body: Value) -> Self {
        Self { body: Some(body), ..self }
    }

    #[must_use]
    pub fn message(self, message: &'a Message) -> Self {
        Self { body: Some(message.json()), png: message.png(), ..self }
    }

    /// A new message in a channel. Discord makes only one of several with the same `nonce`.
    pub fn post(channel: ChannelId, message: &'a Message, nonce: &str) -> Self {
        let request = Self::new(Method::Post, format!("channels/{channel}/messages")).message(message);
        request.with("nonce", nonce.into()).with("enforce_nonce", true.into())
    }

    #[must_use]
    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.body.get_or_insert_default()[field] = value;
        self
    }

    /// An interaction's routes carry a token of their own, and count towards no limit but their own.
    fn needs_bot_token(&self) -> bool {
        !self.path.starts_with("interactions/") && !self.path.starts_with("webhooks/")
    }

    /// All messages of a channel share a limit, which the limiter would have to learn anew for each id.
    fn endpoint(&self) -> Endpoint {
        Endpoint { method: self.method, path: self.path.split('/').take(3).collect::<Vec<_>>().join("/") }
    }
}

/// The part of a message that is kept.
#[derive(Debug, Deserialize)]
pub struct Posted {
    pub id: MessageId,
}

#[derive(Debug)]
pub struct Rest {
    client: reqwest::Client,
    base: String,
    authorization: HeaderValue,
    limiter: RateLimiter,
    /// Until when a global limit holds.
    paused: Mutex<Instant>,
    /// Set once Discord has refused the token. Asking on with it would get the address banned.
    pub token_refused: CancellationToken,
}

enum Attempt {
    Done(Result<Value, Failure>),
    Limited(Duration),
}

impl Rest {
    pub fn new(config: &Config) -> Result<Self, Failure> {
        let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        #[expect(
            deprecated,
            reason = "the other way to choose ring, the only provider built in, is deprecated too"
        )]
        let tls = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let client = reqwest::Client::builder().tls_backend_preconfigured(tls).no_proxy();
        let mut authorization =
            HeaderValue::try_from(format!("Bot {}", config.token.expose())).map_err(|_| Failure::BadToken)?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client.user_agent(USER_AGENT).timeout(ONE_TRY).build().map_err(unreachable)?,
            base: format!("{}/api/v10", config.api),
            authorization,
            limiter: RateLimiter::new(REQUESTS_A_SECOND),
            paused: Mutex::new(Instant::now()),
            token_refused: CancellationToken::new(),
        })
    }

    /// Repeats a request for as long as Discord cannot be reached, as when a computer starts before its network.
    pub async fn persist<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> Request<'static>,
    ) -> Result<T, Failure> {
        let mut backoff = Backoff::seconds(1, 60);
        loop {
            match self.send(request()).await {
                Err(failure @ Failure::Unreachable(_)) => {
                    if !backoff.has_failed() {
                        tracing::warn!("{failure}. The bot keeps trying.");
                    }
                    sleep(backoff.fail()).await;
                }
                answer => return answer,
            }
        }
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure> {
        let request = Request::new(Method::Patch, format!("channels/{channel}/messages/{id}"));
        self.send::<Posted>(request.message(message)).await.map(drop)
    }

    /// Tidies a message away. One that stays does no harm.
    pub async fn delete(&self, channel: ChannelId, id: MessageId) {
        let request = Request::new(Method::Delete, format!("channels/{channel}/messages/{id}"));
        if let Err(failure) = self.send::<Value>(request).await {
            tracing::debug!(%failure, %channel, "a message could not be deleted");
        }
    }

    pub async fn send<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let too_slow = |_| Failure::Unreachable("no answer in time".into());
        let answer = timeout_at(request.deadline, self.insist(&request)).await.map_err(too_slow)??;
        serde_json::from_value(answer)
            .map_err(|error| Failure::Refused(format!("unreadable answer: {error}")))
    }

    async fn insist(&self, request: &Request<'_>) -> Result<Value, Failure> {
        let mut retries = RETRIES.into_iter();
        loop {
            match self.attempt(request).await.unwrap_or_else(|failure| Attempt::Done(Err(failure))) {
                Attempt::Limited(wait) => sleep(wait).await,
                Attempt::Done(Err(failure @ Failure::Unreachable(_))) => {
                    sleep(retries.next().ok_or(failure)?).await;
                }
                Attempt::Done(result) => return result,
            }
        }
    }

    async fn attempt(&self, request: &Request<'_>) -> Result<Attempt, Failure> {
        let (mut builder, mut permit) = (self.build(request)?, None);
        if request.needs_bot_token() {
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
            permit = Some(self.limiter.acquire(request.endpoint()).await);
            let paused = *lock(&self.paused);
            sleep_until(paused).await;
            if self.token_refused.is_cancelled() {
                return Err(Failure::BadToken);
            }
        }
        let response = builder.send().await.map_err(unreachable)?;
        let (status, headers) = (response.status(), response.headers().clone());
        // An empty answer and a proxy's error page are no JSON.
        let body =
            serde_json::from_slice(&response.bytes().await.map_err(unreachable)?).unwrap_or(Value::Null);
        let attempt = if status == StatusCode::TOO_MANY_REQUESTS {
            let asked = body["retry_after"].as_f64().or_else(|| header(&headers, RETRY_AFTER.as_str()));
            let wait = seconds(asked.unwrap_or(5.0).max(0.05));
            if body["global"] != false {
                *lock(&self.paused) = Instant::now() + wait;
            }
            Attempt::Limited(wait)
        } else if status == StatusCode::UNAUTHORIZED && request.needs_bot_token() {
            self.token_refused.cancel();
            Attempt::Done(Err(Failure::BadToken))
        } else {
            Attempt::Done(if status.is_success() { Ok(body) } else { Err(sort(status, &body)) })
        };
        if let Some(permit) = permit {
            permit.complete(bucket(&headers));
        }
        Ok(attempt)
    }

    fn build(&self, request: &Request<'_>) -> Result<RequestBuilder, Failure> {
        let method = request.method.name().parse().unwrap_or_default();
        let builder = self.client.request(method, format!("{}/{}", self.base, request.path));
        Ok(match (&request.body, request.png) {
            (Some(body), Some(png)) => {
                let body = Part::text(body.to_string()).mime_str("application/json").map_err(unreachable)?;
                let file = Part::bytes(png.to_vec()).file_name(PICTURE_NAME);
                let file = file.mime_str("image/png").map_err(unreachable)?;
                builder.multipart(
                    Form::new().percent_encode_noop().part("payload_json", body).part("files[0]", file),
                )
            }
            (Some(body), None) => builder.json(body),
            (None, _) => builder,
        })
    }
}

/// The address is left out, as it may hold an interaction's token.
fn unreachable(error: reqwest::Error) -> Failure {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
    Failure::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
}

fn sort(status: StatusCode, body: &Value) -> Failure {
    match body["code"].as_u64().unwrap_or(0) {
        // Deleted, edited too often, another bot's, or in an archived thread.
        10008 | 30046 | 50005 | 50083 => Failure::MessageGone,
        10003 | 10004 => Failure::ChannelGone,
        50001 | 50007 | 50013 | 160_005 => Failure::Forbidden,
        40060 => Failure::Answered,
        10015 | 10062 | 50027 => Failure::Expired,
        _ if status.is_server_error() => Failure::Unreachable(status.to_string()),
        _ => Failure::Refused(format!("{status} {body}")),
    }
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(given: f64) -> Duration {
    Duration::try_from_secs_f64(given.min(86_400.0)).unwrap_or_default()
}

fn bucket(headers: &HeaderMap) -> Option<RateLimitHeaders> {
    Some(RateLimitHeaders {
        bucket: header::<String>(headers, RateLimitHeaders::BUCKET)?.into_bytes(),
        limit: header(headers, RateLimitHeaders::LIMIT)?,
        remaining: header(headers, RateLimitHeaders::REMAINING)?,
        reset_at: std::time::Instant::now() + seconds(header(headers, RateLimitHeaders::RESET_AFTER)?),
    })
}
