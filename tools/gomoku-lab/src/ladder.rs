//! Measures the steps between the computer's levels.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use parlor_gomoku_engine::{Point, Position, levels};

use crate::files::Variant;
use crate::referee::{self, Fault, Player};
use crate::statistics::Results;

#[derive(clap::Args)]
pub struct Ladder {
    /// A file with an opening on each line, such as h8i9j10
    #[arg(long)]
    openings: PathBuf,
    #[command(flatten)]
    variant: Variant,
    /// The most milliseconds for a move
    #[arg(long, default_value_t = 200)]
    time: u64,
    /// The highest level to play
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=5))]
    top: u8,
}

struct Computer {
    level: u8,
    seed: u64,
    time: Duration,
}

impl Player for Computer {
    fn choose(&mut self, position: &Position) -> Result<Point, Fault> {
        levels::choose(position, self.level, self.seed, self.time, &false.into()).ok_or(Fault::Foul)
    }
}

impl Ladder {
    pub fn run(self) -> Result<()> {
        let openings = self.variant.openings(&self.openings)?;
        for level in 2..=self.top {
            let mut results = Results::default();
            for (opening, seed) in openings.iter().zip(0..) {
                let computer = |level| Computer { level, seed, time: Duration::from_millis(self.time) };
                let play = |starter| {
                    referee::play(opening, [&mut computer(level), &mut computer(level - 1)], starter)
                };
                results.add([play(0)?.winner, play(1)?.winner]);
            }
            println!("level {level} against {}: {results}", level - 1);
        }
        Ok(())
    }
}
