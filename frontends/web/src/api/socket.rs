//! A match's WebSocket: frames out as they happen, and moves in.

use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use parlor_host::{Frame, PlayerId, Subscription};
use serde::Deserialize;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::matches::MoveRequest;
use crate::app::App;
use crate::extract::{Path, Query, from_json};
use crate::limits::{Address, FRAME_BYTES};
use crate::problem::{self, Answer};
use crate::visitor::Visitor;

const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has answered none of this many pings has vanished.
const UNANSWERED_PINGS: u8 = 3;
/// A client that takes nothing for this long is dropped.
const SEND_PATIENCE: Duration = Duration::from_secs(20);
/// Moves are tiny, and the default of 128 KiB would be most of a match's memory.
const READ_BUFFER: usize = 128;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(open_socket))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wishes {
    /// Also sends `presence` frames: on each change, and every 20 seconds.
    #[serde(default)]
    presence: bool,
}

/// Follows a match over a WebSocket
///
/// The server sends a `Frame` of type `view`, and then a `change` for each event. The client may send a
/// `MoveRequest`, which is answered by its `change`, by an `error`, or, if it is a repeat, by a `view`.
#[utoipa::path(get, path = "/matches/{id}/ws", security((), ("token" = [])), params(("id" = String, Path), Wishes),
    responses((status = 101, description = "The socket is open")))]
async fn open_socket(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(wishes): Query<Wishes>,
    mut request: Request,
) -> Answer<Response> {
    let response = create_response_with_body(&request, Body::empty).map_err(problem::malformed)?;
    let (view, mut subscription) = app.host.matches().subscribe(&visitor.caller, id.parse()?).await?;
    let player = visitor.caller.player();
    let is_seated =
        player.is_some_and(|id| view.state.seats.iter().flatten().any(|seat| seat.player == id.as_str()));
    let places = app.limits.sockets.take(visitor.address, player, is_seated)?;
    if wishes.presence {
        subscription.ask_for_presence();
    }
    let (upgrade, view) = (hyper::upgrade::on(&mut request), json(&Frame::View(Box::new(view))));
    let (Visitor { token, address, .. }, tasks) = (visitor, app.tasks.clone());
    // Boxed twice, or the task would keep room for the opening and for several copies of the relay.
    let opening = Box::pin(async move {
        let socket = open(upgrade, view).await?;
        Some(Box::new(Relay { app, socket, subscription, player, token, address }))
    });
    tasks.spawn(async move {
        let _held_while_open = places;
        opening.await?.run(wishes.presence).await
    });
    Ok(response)
}

/// Sends the first view past the socket's own buffer, which would keep that size for good.
async fn open(upgrade: OnUpgrade, view: String) -> Option<WebSocketStream<TcpStream>> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let (mut stream, mut bytes) = (parts.io.into_inner(), Vec::new());
    tungstenite::protocol::frame::Frame::message(view, OpCode::Data(Data::Text), true)
        .format(&mut bytes)
        .ok()?;
    tokio::time::timeout(SEND_PATIENCE, stream.write_all(&bytes)).await.ok()?.ok()?;
    let config = (WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0))
        .max_frame_size(Some(FRAME_BYTES))
        .max_message_size(Some(FRAME_BYTES));
    Some(
        WebSocketStream::from_partially_read(stream, parts.read_buf.to_vec(), Role::Server, Some(config))
            .await,
    )
}

fn json(frame: &Frame) -> String {
    serde_json::to_string(frame).expect("frames have only string keys")
}

struct Relay {
    app: App,
    socket: WebSocketStream<TcpStream>,
    subscription: Subscription,
    player: Option<PlayerId>,
    token: Option<String>,
    address: Address,
}

impl Relay {
    async fn run(&mut self, presence: bool) -> Option<()> {
        // A token of its own spares every socket a shared lock at every frame.
        let mut stopping = std::pin::pin!(self.app.shutdown.child_token().cancelled_owned());
        let mut pings = tokio::time::interval_at(tokio::time::Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut unanswered = 0;
        loop {
            tokio::select! {
                // What has happened goes out before the next move comes in, so answers keep their order.
                biased;
                frame = self.subscription.next() => match frame {
                    Ok(frame) => self.send(Message::text(json(&frame))).await?,
                    Err(error) => {
                        self.refuse(&error).await?;
                        return self.close(CloseCode::Again).await;
                    }
                },
                () = &mut stopping => return self.close(CloseCode::Restart).await,
                received = self.socket.next() => {
                    unanswered = 0;
                    match received? {
                        Ok(Message::Text(text)) => self.receive(text.as_bytes()).await?,
                        Ok(Message::Binary(bytes)) => self.receive(&bytes).await?,
                        Ok(_) => {}
                        Err(tungstenite::Error::Capacity(_)) => {
                            self.refuse(&problem::too_large(FRAME_BYTES)).await?;
                            return self.close(CloseCode::Size).await;
                        }
                        Err(_) => return None,
                    }
                }
                _ = pings.tick() => {
                    unanswered += 1;
                    if unanswered > UNANSWERED_PINGS || Box::pin(self.is_signed_out()).await {
                        return self.close(CloseCode::Policy).await;
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    if presence {
                        // Scripts cannot see pings, so this is how a page knows that its socket lives.
                        self.subscription.ask_for_presence();
                    }
                }
            }
        }
    }

    async fn receive(&mut self, frame: &[u8]) -> Option<()> {
        let started = Instant::now();
        let allowed = match &self.player {
            Some(player) => self.app.limits.player_requests.spend(player),
            None => self.app.limits.requests.spend(&self.address),
        };
        let done = match allowed.and_then(|()| from_json::<MoveRequest>(frame)) {
            Ok(request) => self.subscription.act(request.into()).await,
            Err(error) => Err(error),
        };
        match done {
            Ok(()) => self.app.metrics.count_move(started.elapsed()),
            Err(error) => self.refuse(&error).await?,
        }
        Some(())
    }

    /// Whether the token has been revoked, or its player banned, since the handshake.
    async fn is_signed_out(&mut self) -> bool {
        let Some(token) = &self.token else { return false };
        let found = self.app.host.players().authenticate(token).await;
        found.is_err_and(|error| error.kind != parlor_host::ErrorKind::Unavailable)
    }

    async fn refuse(&mut self, error: &parlor_host::Error) -> Option<()> {
        self.app.metrics.count_refusal(error.code());
        self.send(Message::text(json(&self.subscription.error_frame(error)))).await
    }

    async fn close(&mut self, code: CloseCode) -> Option<()> {
        self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        tokio::time::timeout(SEND_PATIENCE, self.socket.send(message)).await.ok()?.ok()
    }
}
