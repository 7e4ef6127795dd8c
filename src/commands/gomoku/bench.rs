//! `parlor gomoku bench`: the engine's speed on fixed positions.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use parlor_gomoku_engine::{Engine, Limits, MAX_THREADS, Position, Rule};
use serde_json::json;

/// Openings and middle games that no short search decides.
const POSITIONS: [(&str, Rule, &str); 6] = [
    ("freestyle", Rule::Freestyle, "f12c11h10h11b10"),
    ("freestyle", Rule::Freestyle, "h10g13g12j9j12h9g7"),
    ("freestyle", Rule::Freestyle, "m6k7k3j5i5l5l7"),
    ("standard", Rule::Standard, "g8d7e8f11f14e9"),
    ("renju", Rule::Renju, "h8h9h6i10i6i9g9g8"),
    ("renju", Rule::Renju, "h8i9j10"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "bench-nodes", long, value_name = "N", default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(help = "gomoku-threads", long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MAX_THREADS as i64))]
    threads: u8,
    #[arg(help = r#"flag-json {"nodes":…,"seconds":…,"nodes_per_second":…}"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let limits = Limits { threads: self.threads.into(), ..Limits::nodes(self.nodes) };
        let (mut nodes, mut time) = (0, Duration::ZERO);
        for (name, rule, moves) in POSITIONS {
            let position = Position::from_moves(15, rule, moves)?;
            // Builds the rule's tables, which is no part of a search.
            Engine::new(0).search(&position, &Limits::nodes(0));
            let analysis = Engine::new(16 << 20).search(&position, &limits);
            (nodes, time) = (nodes + analysis.nodes, time + analysis.time);
            if !self.json {
                let (depth, seconds) = (analysis.depth, analysis.time.as_secs_f64());
                writeln!(stdout(), "{name:<10} {moves:<19} depth {depth:>2} {seconds:>6.2} s")?;
            }
        }
        let seconds = time.as_secs_f64();
        let speed = (nodes as f64 / seconds) as u64;
        if self.json {
            writeln!(
                stdout(),
                "{}",
                json!({ "nodes": nodes, "seconds": seconds, "nodes_per_second": speed })
            )?;
        } else {
            writeln!(stdout(), "{nodes} nodes in {seconds:.2} s: {speed} nodes a second")?;
        }
        Ok(())
    }
}
