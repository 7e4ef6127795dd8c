//! A page's WebSocket: topics are followed and left, and each sends numbered frames. Those of matches take moves.

use std::collections::HashMap;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use parlor_host::{Caller, Command, Error, Result};
use serde::Deserialize;
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_util::task::AbortOnDropHandle;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::link::{Heard, Link, json, sits_in};
use super::topics::{Follower, Topic, TopicFrame};
use crate::app::App;
use crate::extract::{Query, from_json};
use crate::limits::{FRAME_BYTES, TOPICS_A_SOCKET, WAITING_MOVES};
use crate::problem::{self, Answer};
use crate::visitor::Visitor;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(open_page_socket))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct First {
    /// A topic to follow from the start.
    follow: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    Follow(String),
    Leave(String),
    Play {
        topic: String,
        step: u64,
        #[serde(rename = "move")]
        text: String,
    },
}

/// Follows any topics over one WebSocket
///
/// The client sends `{"follow":TOPIC}` and `{"leave":TOPIC}`, where a topic is `match/ID`, `review/ID`, `lobby`,
/// `lobby/GROUP`, `group/ID`, `here/GROUP/PLACE`, `tournament/ID`, `call/ID`, `tournaments` or `tournaments/GROUP`.
/// In a match that it follows it may send `{"play":{"topic":TOPIC,"step":0,"move":"h8"}}`, which is answered on that
/// topic as on the match's own socket. The server sends `TopicFrame`s.
#[utoipa::path(get, path = "/ws", security((), ("token" = [])), params(First),
    responses((status = 101, description = "The socket is open")))]
async fn open_page_socket(
    State(app): State<App>,
    visitor: Visitor,
    Query(First { follow }): Query<First>,
    mut request: Request,
) -> Answer<Response> {
    let response = create_response_with_body(&request, Body::empty).map_err(problem::malformed)?;
    let (caller, player) = (visitor.caller.clone(), visitor.caller.player());
    let is_seated = match follow.as_deref().map(str::parse) {
        Some(Ok(Topic::Match(id))) if player.is_some() => {
            app.host.matches().snapshot(&caller, id).await.is_ok_and(|it| sits_in(&it.view(), player))
        }
        _ => false,
    };
    let places = app.limits.sockets.take(visitor.address, player, is_seated)?;
    let upgrade = hyper::upgrade::on(&mut request);
    app.tasks.clone().spawn(async move {
        let _held_while_open = places;
        let link = Link::open(app, visitor, upgrade, json(&TopicFrame::pulse(player))).await?;
        // A topic waits until the socket has taken its last frame, and so falls behind by its own rules.
        let (frames, outgoing) = mpsc::channel(1);
        let mut board = Switchboard { link, caller, frames, topics: HashMap::new() };
        if let Some(topic) = follow {
            board.follow(topic).await?;
        }
        board.run(outgoing).await
    });
    Ok(response)
}

struct Switchboard {
    link: Link,
    caller: Caller,
    frames: mpsc::Sender<String>,
    topics: HashMap<String, Followed>,
}

struct Followed {
    task: AbortOnDropHandle<()>,
    /// Boxed, as a channel keeps room for 32.
    moves: mpsc::Sender<Box<Command>>,
}

impl Switchboard {
    async fn run(&mut self, mut outgoing: mpsc::Receiver<String>) -> Option<()> {
        loop {
            let heard = tokio::select! {
                frame = outgoing.recv() => {
                    self.link.send(frame?).await?;
                    continue;
                }
                heard = self.link.hear() => heard?,
            };
            match heard {
                Heard::Frame(frame) => match from_json(&frame) {
                    Ok(Wish::Follow(topic)) => self.follow(topic).await?,
                    Ok(Wish::Leave(topic)) => drop(self.topics.remove(&topic)),
                    Ok(Wish::Play { topic, step, text }) => {
                        if let Err(error) = self.pass_on(&topic, Command::Move { step, text }) {
                            self.refuse("", error).await?;
                        }
                    }
                    Err(error) => self.refuse("", self.link.spend().err().unwrap_or(error)).await?,
                },
                Heard::PingIsDue => {
                    self.link.ping().await?;
                    // Scripts cannot see pings, so this is how a page knows that its socket lives.
                    self.link.send(json(&TopicFrame::pulse(self.caller.player()))).await?;
                }
                Heard::TooLarge => {
                    self.refuse("", problem::too_large(FRAME_BYTES)).await?;
                    return self.link.close(CloseCode::Size).await;
                }
                Heard::Closing(code) => return self.link.close(code).await,
            }
        }
    }

    /// A topic that is followed already starts afresh.
    async fn follow(&mut self, name: String) -> Option<()> {
        self.topics.retain(|known, followed| *known != name && !followed.task.is_finished());
        let topic = match self.link.spend().and_then(|()| name.parse()) {
            Ok(_) if self.topics.len() >= TOPICS_A_SOCKET => Err(problem::too_many_topics()),
            topic => topic,
        };
        match topic {
            Err(error) => self.refuse(&name, error).await,
            Ok(topic) => {
                let (app, caller) = (self.link.app.clone(), self.caller.clone());
                let follower =
                    Follower::new(app, caller, self.link.address, name.clone(), self.frames.clone());
                let (moves, made) = mpsc::channel(WAITING_MOVES);
                let task = AbortOnDropHandle::new(tokio::spawn(follower.tell_of(topic, made)));
                self.topics.insert(name, Followed { task, moves });
                Some(())
            }
        }
    }

    /// It must not wait, since the topic may itself be waiting for the socket.
    fn pass_on(&self, topic: &str, command: Command) -> Result<()> {
        self.link.spend()?;
        let followed = self.topics.get(topic).filter(|_| topic.starts_with("match/"));
        match followed.map(|followed| followed.moves.try_send(Box::new(command))) {
            Some(Ok(())) => Ok(()),
            Some(Err(TrySendError::Full(_))) => Err(problem::too_fast()),
            Some(Err(TrySendError::Closed(_))) | None => Err(problem::no_such_topic()),
        }
    }

    async fn refuse(&mut self, topic: &str, error: Error) -> Option<()> {
        self.link.app.metrics.count_refusal(error.code());
        self.link.send(json(&TopicFrame::refusal(topic, &error, self.caller.language))).await
    }
}
