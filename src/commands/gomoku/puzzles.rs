//! `parlor gomoku puzzles`: new puzzles from games of the computer against itself.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::value_parser;
use parlor_gomoku::{Point, Rule};
use parlor_gomoku_puzzles::{MAX_LEVEL, Puzzle, generate};
use parlor_host::Games;
use serde_json::{Value, json};

use super::input::rule_parser;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "flag-puzzle-count", long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    #[arg(help = "flag-puzzle-seed", long, value_name = "S")]
    seed: Option<u64>,
    #[arg(help = "puzzles-rule", long, default_value = "freestyle", value_parser = rule_parser(), ignore_case = true)]
    rule: Rule,
    #[arg(help = "puzzles-level", long, value_name = "L", value_parser = value_parser!(u8).range(1..=i64::from(MAX_LEVEL)))]
    level: Option<u8>,
    #[arg(help = r#"flag-json [{"position":"h8i9…","win_in":7,"solution":["j8",…],"level":2}]"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(Games::short_seed);
        let mut puzzles = generate(self.rule, self.level, self.count.into(), seed);
        if self.json {
            return Ok(writeln!(stdout(), "{}", Value::from_iter(puzzles.map(as_json)))?);
        }
        Ok(puzzles.try_for_each(|puzzle| writeln!(stdout(), "{puzzle}"))?)
    }
}

fn as_json(Puzzle { level, position, solution, .. }: Puzzle) -> Value {
    let position = String::from_iter(position.into_iter().map(Point::name));
    json!({ "position": position, "win_in": solution.len(), "solution": solution, "level": level })
}
