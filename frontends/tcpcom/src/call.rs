//! Playing a pupil's server, which takes the other seat of a match on this computer.

use std::str::FromStr;
use std::time::Duration;
use std::{fmt, io};

use parlor_game::{Refusal, Text, tidy};
use parlor_host::{Caller, Command, Host, MatchId, NewMatch, Opponent};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::Limits;
use crate::lesson::{DEFAULT_PORT, acting_for, lesson_match};
use crate::relay::{End, Relay};
use crate::wording::WORDING;

const TO_CONNECT: Duration = Duration::from_secs(10);
/// A server that has a client accepts the next and hangs up. The stock client waits this long to see.
const TO_BE_TURNED_AWAY: Duration = Duration::from_secs(2);
/// Whoever plays can stop at any time, so the pupil may take as long as they like.
const NO_HURRY: Duration = Duration::from_hours(24);

/// Where a pupil's server listens, from `tcpcom://HOST:PORT`. It displays as `HOST:PORT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(String);

impl Address {
    /// Whether this was meant as one, even if it is not a good one.
    pub fn is_meant(typed: &str) -> bool {
        tidy(typed).starts_with("tcpcom")
    }
}

impl FromStr for Address {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let url = Url::parse(&tidy(typed)).ok().filter(|url| {
            let extras = url.query().or(url.fragment()).or(url.password());
            url.scheme() == "tcpcom" && url.username().is_empty() && url.path().len() < 2 && extras.is_none()
        });
        url.and_then(|url| Some(Self(format!("{}:{}", url.host_str()?, url.port().unwrap_or(DEFAULT_PORT)))))
            .ok_or_else(|| Refusal::new("bad_address", WORDING.text("bad-address")))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug)]
pub struct CallError {
    pub address: Address,
    pub trouble: Trouble,
}

#[derive(Debug)]
pub enum Trouble {
    /// Nothing listens there.
    Refused,
    Unreachable(io::Error),
    /// The server has a client already.
    Occupied,
    /// It hung up before the match was over.
    Died,
    TooMuch,
    Host(parlor_host::Error),
}

impl CallError {
    pub fn text(&self) -> Text {
        let text = match &self.trouble {
            Trouble::Refused => WORDING.text("refused"),
            Trouble::Unreachable(cause) => WORDING.text("unreachable").with("cause", cause.to_string()),
            Trouble::Occupied => WORDING.text("occupied"),
            Trouble::Died => WORDING.text("died"),
            Trouble::TooMuch => WORDING.text("too-much"),
            Trouble::Host(error) => return error.refusal.text.clone(),
        };
        text.with("address", self.address.to_string())
    }
}

/// A connection to a pupil's server, and the match in which that server is X.
pub struct Call {
    address: Address,
    relay: Relay,
}

impl Call {
    /// Refuses terms that the lesson's server cannot be told of.
    pub fn check(asked: &NewMatch) -> Result<(), Refusal> {
        let lesson = lesson_match(Opponent::Invite);
        let same_options = asked.options.iter().next().is_none() || asked.options == lesson.options;
        let plain = asked.clock.is_none() && !asked.daily;
        match asked.game == lesson.game && asked.seat == lesson.seat && same_options && plain {
            true => Ok(()),
            false => Err(Refusal::new("not_the_lesson", WORDING.text("not-the-lesson"))),
        }
    }

    /// What to say while [`Call::start`] takes its two seconds.
    pub fn connecting(address: &Address) -> Text {
        WORDING.text("connecting").with("address", address.to_string())
    }

    /// Connects, and only then starts a match in which `player` is O and moves first.
    pub async fn start(host: &Host, player: &Caller, address: Address) -> Result<Self, CallError> {
        let relay = match connect(&address).await {
            Ok(stream) => seat(host, player, &address, stream).await.map_err(Trouble::Host),
            Err(trouble) => Err(trouble),
        };
        match relay {
            Ok(relay) => Ok(Self { address, relay }),
            Err(trouble) => Err(CallError { address, trouble }),
        }
    }

    pub fn match_id(&self) -> MatchId {
        self.relay.view().id
    }

    /// Carries the moves both ways until `stop`. A match that is unfinished then is called off, as no later
    /// connection could go on with it.
    pub async fn run(mut self, stop: CancellationToken) -> Result<(), CallError> {
        let end = loop {
            let handled = match stop.run_until_cancelled(self.relay.next()).await {
                Some(news) => self.relay.handle(news).await,
                None => self.relay.flush().await.and(Err(End::Stopped)),
            };
            if let Err(end) = handled {
                break end;
            }
        };
        let was_over = self.relay.view().state.outcome.is_some();
        let trouble = match (self.relay.finish(&end).await, end) {
            (Err(error), _) | (_, End::Failed(error)) => Trouble::Host(error),
            (_, End::Left) if !was_over => Trouble::Died,
            (_, End::TooMuch) if !was_over => Trouble::TooMuch,
            _ => {
                stop.run_until_cancelled(self.relay.linger()).await;
                return Ok(());
            }
        };
        Err(CallError { address: self.address, trouble })
    }
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "call to {} in match {}", self.address, self.match_id())
    }
}

async fn connect(address: &Address) -> Result<TcpStream, Trouble> {
    let connected = timeout(TO_CONNECT, TcpStream::connect(&address.0)).await.map_err(io::Error::from);
    let stream = connected.flatten().map_err(|error| match error.kind() {
        io::ErrorKind::ConnectionRefused => Trouble::Refused,
        io::ErrorKind::ConnectionReset => Trouble::Occupied,
        _ => Trouble::Unreachable(error),
    })?;
    match timeout(TO_BE_TURNED_AWAY, stream.peek(&mut [0])).await {
        Ok(Ok(0) | Err(_)) => Err(Trouble::Occupied),
        Ok(Ok(_)) | Err(_) => Ok(stream),
    }
}

async fn seat(
    host: &Host,
    player: &Caller,
    address: &Address,
    stream: TcpStream,
) -> parlor_host::Result<Relay> {
    let server =
        host.players().identify(&Caller::system(), &format!("tcpcom://{address}"), &address.0).await?.id;
    let created = host.matches().create(player, lesson_match(Opponent::Player(server))).await?;
    let server = acting_for(server, player.language);
    host.matches().act(&server, created.id(), Command::Join).await?;
    let limits =
        Limits { silence: NO_HURRY, waiting: NO_HURRY, after_the_game: NO_HURRY, ..Limits::default() };
    Relay::new(host.clone(), server, created.id(), stream, limits).await
}
