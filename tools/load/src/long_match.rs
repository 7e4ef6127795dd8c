//! One dungeon, played to the limit of events by opening and closing the status page.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use parlor_host::MAX_EVENTS;
use serde_json::{Value, json};

use crate::samples::percentile;
use crate::server::{Server, text};

const LOADS: usize = 9;

pub fn run(parlor: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("long.db");
    let server = Server::start(parlor, &file)?;
    let player = server.player()?;
    let mut view = server.post("matches", Some(&player), &json!({"game": "dungeon"}))?;
    let id = text(&view, "id")?;
    let mut moves = Vec::new();
    // Taking the seat was the first event.
    for step in 0..MAX_EVENTS as usize - 1 {
        let legal = view["legal"].as_array().context("the view lists moves")?;
        let idle = legal.iter().find(|&offered| offered == "status" || offered == "back");
        let chosen = idle.or(legal.first()).and_then(Value::as_str).context("a move is on offer")?;
        let started = Instant::now();
        view = server.play(&id, &player, step, chosen)?;
        moves.push(started.elapsed());
    }
    drop(server);
    let [early, late] = [100, 10_000].map(|nth| percentile(&mut moves[nth - 50..nth + 50], 0.5));
    println!(
        "median move around the 100th {early:.2} ms, around the 10,000th {late:.2} ms, ratio {:.2}",
        late / early
    );

    let mut loads = Vec::new();
    for _ in 0..LOADS {
        let server = Server::start(parlor, &file)?;
        let started = Instant::now();
        server.get(&format!("/api/v1/matches/{id}"), &player)?;
        loads.push(started.elapsed());
    }
    println!(
        "median first view of {MAX_EVENTS} events after a restart {:.1} ms",
        percentile(&mut loads, 0.5)
    );
    Ok(())
}
