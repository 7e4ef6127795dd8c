//! More gomoku matches than a process may have sockets: each pair of players has a hundred, on one socket each.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::json;
use tokio::runtime::Runtime;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use crate::crowd::{PATIENCE, Socket, open, point};
use crate::samples::percentile;
use crate::server::{Player, Server};

const MATCHES_A_PAIR: usize = 100;
const SEATING_AT_ONCE: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// Pairs of players, with a hundred matches each
    #[arg(long, default_value_t = 500)]
    pairs: usize,
    /// Milliseconds between two moves of a match. With several, each has its turn in the same matches
    #[arg(long, default_value = "10000", value_delimiter = ',')]
    every: Vec<u64>,
    /// Moves in each match, at each pace
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=15))]
    moves: u32,
}

#[derive(Deserialize)]
struct Told {
    topic: String,
    frame: Frame,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    View,
    Change,
    Presence,
    Pulse,
}

#[derive(Deserialize)]
struct Frame {
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(default)]
    step: u32,
}

struct Pair {
    sockets: [Socket; 2],
    topics: Vec<String>,
}

impl Arguments {
    pub fn run(self, parlor: &Path, runtime: &Runtime) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let server = Server::start(parlor, &folder.path().join("load.db"))?;
        let seat_pair = |_| {
            let players = [server.player()?, server.player()?];
            let topic = |_| Ok(format!("match/{}", server.seat("gomoku", &players)?));
            anyhow::Ok(((0..MATCHES_A_PAIR).map(topic).collect::<Result<_>>()?, players))
        };
        let seated = std::thread::scope(|threads| {
            let share =
                |first| (first..self.pairs).step_by(SEATING_AT_ONCE).map(seat_pair).collect::<Vec<_>>();
            let makers: Vec<_> =
                (0..SEATING_AT_ONCE).map(|first| threads.spawn(move || share(first))).collect();
            makers.into_iter().flat_map(|maker| maker.join().expect("no panic")).collect::<Result<Vec<_>>>()
        })?;
        let pairs =
            stream::iter(seated).map(|(topics, players)| Pair::connect(&server.address, topics, players));
        let mut pairs: Vec<_> = runtime.block_on(pairs.buffered(4).try_collect())?;
        println!("{} matches on {} sockets", pairs.len() * MATCHES_A_PAIR, pairs.len() * 2);

        for (turn, &every) in (0..).zip(&self.every) {
            let (steps, before) = (turn * self.moves..(turn + 1) * self.moves, server.cpu_time()?);
            let mut delays;
            (pairs, delays) = runtime.block_on(play_all(pairs, steps, Duration::from_millis(every)))?;
            let cost = (server.cpu_time()? - before) / delays.len() as u32;
            let [p50, p99, max] = [0.5, 0.99, 1.0].map(|share| percentile(&mut delays, share));
            println!("a move every {every} ms: {} moves, {cost:.0?} of CPU each", delays.len());
            println!("from move to opponent: p50 {p50:.1} ms, p99 {p99:.1} ms, max {max:.1} ms");
        }
        println!("the server holds {} MiB", server.mebibytes()?);
        Ok(())
    }
}

async fn play_all(
    pairs: Vec<Pair>,
    steps: std::ops::Range<u32>,
    every: Duration,
) -> Result<(Vec<Pair>, Vec<Duration>)> {
    // Matches move in no order, or those of one commit would share the database's pages.
    let (start, mut chance) = (Instant::now() + Duration::from_secs(1), ChaCha8Rng::seed_from_u64(1));
    let mut playing = JoinSet::new();
    for pair in pairs {
        let starts = pair.topics.iter().map(|_| start + every.mul_f64(chance.random())).collect();
        playing.spawn(pair.play(starts, steps.clone(), every));
    }
    let (pairs, delays): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().collect::<Result<_>>()?;
    Ok((pairs, delays.concat()))
}

/// Any other kind of frame is a refusal, and ends the run. It is safe to cancel.
async fn hear(socket: &mut Socket) -> Result<Told> {
    loop {
        match socket.next().await.context("a socket closed")?? {
            Message::Text(text) => return serde_json::from_str(&text).with_context(|| text.to_string()),
            Message::Close(why) => bail!("a socket closed: {why:?}"),
            _ => {}
        }
    }
}

impl Pair {
    async fn connect(address: &str, topics: Vec<String>, players: [Player; 2]) -> Result<Self> {
        let follow_all = async |player| {
            let mut socket = open(address, "ws", Some(player)).await?;
            for topic in &topics {
                socket.feed(Message::text(json!({"follow": topic}).to_string())).await?;
            }
            socket.flush().await?;
            let mut views = 0;
            while views < topics.len() {
                views += usize::from(matches!(hear(&mut socket).await?.frame.kind, Kind::View));
            }
            anyhow::Ok(socket)
        };
        Ok(Self { sockets: [follow_all(&players[0]).await?, follow_all(&players[1]).await?], topics })
    }

    /// A delay counts from when the move was due, so that a late answer cannot hide the next one's.
    async fn play(
        mut self,
        starts: Vec<Instant>,
        steps: std::ops::Range<u32>,
        every: Duration,
    ) -> Result<(Self, Vec<Duration>)> {
        let due = |nth: usize, step: u32| starts[nth] + every * (step - steps.start);
        let places: HashMap<_, _> = self.topics.iter().cloned().zip(0..).collect();
        let mut coming: BTreeSet<_> = (0..starts.len()).map(|nth| (starts[nth], nth, steps.start)).collect();
        let mut delays = Vec::new();
        while delays.len() < starts.len() * steps.len() {
            let next = coming.first().map(|&(time, ..)| time);
            let [first, second] = &mut self.sockets;
            let heard = async {
                tokio::select! {
                    told = hear(first) => (0, told),
                    told = hear(second) => (1, told),
                }
            };
            match timeout_at(next.unwrap_or_else(|| Instant::now() + PATIENCE), heard).await {
                Ok((seat, told)) => {
                    let Told { topic, frame: Frame { kind, step } } = told?;
                    if matches!(kind, Kind::Change) && step % 2 == seat {
                        let nth = places[&topic];
                        delays.push(due(nth, step - 1).elapsed());
                        coming.extend((step < steps.end).then(|| (due(nth, step), nth, step)));
                    }
                }
                Err(_) => {
                    let (_, nth, step) = coming.pop_first().context("a move never arrived")?;
                    let wish =
                        json!({"play": {"topic": self.topics[nth], "step": step, "move": point(step)}});
                    self.sockets[step as usize % 2].send(Message::text(wish.to_string())).await?;
                }
            }
        }
        Ok((self, delays))
    }
}
