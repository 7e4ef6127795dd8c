//! Many gomoku matches, each with two sockets and a move at a steady pace.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::samples::percentile;
use crate::server::{Player, Server};

pub const SETTING_UP_AT_ONCE: usize = 16;
pub const PATIENCE: Duration = Duration::from_secs(30);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 10_000)]
    matches: u32,
    /// Milliseconds between two moves of a match
    #[arg(long, default_value_t = 5_000)]
    every: u64,
    /// Moves in each match
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=60))]
    moves: u32,
}

impl Arguments {
    pub fn run(self, parlor: &Path, runtime: &Runtime) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let server = Server::start(parlor, &folder.path().join("load.db"))?;
        let duels = std::thread::scope(|threads| {
            let share =
                |first| (first..self.matches).step_by(SETTING_UP_AT_ONCE).map(|_| server.duel("gomoku"));
            let makers = (0..SETTING_UP_AT_ONCE as u32)
                .map(|first| threads.spawn(move || share(first).collect::<Vec<_>>()));
            let makers: Vec<_> = makers.collect();
            makers.into_iter().flat_map(|maker| maker.join().expect("no panic")).collect::<Result<Vec<_>>>()
        })?;
        let mut delays = runtime.block_on(self.play_all(&server.address, &duels))?;
        let [p50, p99, max] = [0.5, 0.99, 1.0].map(|share| percentile(&mut delays, share));
        println!("{} matches, {} sockets, {} moves", duels.len(), 2 * duels.len(), delays.len());
        println!("from move to opponent: p50 {p50:.1} ms, p99 {p99:.1} ms, max {max:.1} ms");
        Ok(())
    }

    async fn play_all(&self, address: &str, duels: &[(String, [Player; 2])]) -> Result<Vec<Duration>> {
        let tables = stream::iter(duels).map(async |(id, [first, second])| {
            anyhow::Ok([connect(address, id, first).await?, connect(address, id, second).await?])
        });
        let tables: Vec<_> = tables.buffered(SETTING_UP_AT_ONCE).try_collect().await?;
        let (start, every) = (Instant::now() + Duration::from_secs(1), Duration::from_millis(self.every));
        let mut matches = JoinSet::new();
        for (nth, sockets) in (0..).zip(tables) {
            matches.spawn(play(sockets, start + every * nth / self.matches, every, self.moves));
        }
        // The sockets come back too, so that the last moves are made in as large a crowd as the first.
        let played = matches.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(played.into_iter().flat_map(|(delays, _)| delays).collect())
    }
}

pub async fn open(address: &str, path: &str, player: Option<&Player>) -> Result<Socket> {
    let mut request = format!("ws://{address}/api/v1/{path}").into_client_request()?;
    if let Some(player) = player {
        request.headers_mut().insert("authorization", player.bearer().parse()?);
    }
    let small = WebSocketConfig::default().read_buffer_size(4096);
    Ok(connect_async_with_config(request, Some(small), true).await?.0)
}

pub async fn connect(address: &str, id: &str, player: &Player) -> Result<Socket> {
    let mut socket = open(address, &format!("matches/{id}/ws"), Some(player)).await?;
    await_step(&mut socket, 0).await?;
    Ok(socket)
}

/// A delay counts from when the move was due, so that a late answer cannot hide the next one's.
pub async fn play(
    mut sockets: [Socket; 2],
    start: Instant,
    every: Duration,
    moves: u32,
) -> Result<(Vec<Duration>, [Socket; 2])> {
    let mut delays = Vec::new();
    for step in 0..moves {
        let due = start + every * step;
        tokio::time::sleep_until(due).await;
        let [mover, opponent] = &mut sockets;
        mover.send(Message::text(json!({"step": step, "move": point(step)}).to_string())).await?;
        await_step(opponent, step + 1).await?;
        delays.push(due.elapsed());
        await_step(mover, step + 1).await?;
        sockets.reverse();
    }
    Ok((delays, sockets))
}

/// Four rows of stones whose colours alternate hold no five.
pub fn point(step: u32) -> String {
    format!("{}{}", char::from(b'a' + (step % 15) as u8), 1 + step / 15)
}

async fn await_step(socket: &mut Socket, step: u32) -> Result<()> {
    loop {
        let message = tokio::time::timeout(PATIENCE, socket.next()).await?.context("a socket closed")??;
        if let Message::Text(text) = message {
            let frame: Value = serde_json::from_str(&text)?;
            ensure!(frame["type"] != "error" && frame["step"] == step, "unexpected frame: {text}");
            return Ok(());
        }
    }
}
