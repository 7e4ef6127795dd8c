//! Measures how far apart the computer's levels are, or the adaptive opponent's steps.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use parlor_game::{Level, Step};
use parlor_gomoku_engine::levels::Skill;
use parlor_gomoku_engine::{Point, Position};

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
    /// Play the adaptive opponent's steps, and not the levels
    #[arg(long)]
    steps: bool,
    /// The lowest to play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..Step::LAST.get().into()))]
    bottom: u8,
    /// The highest to play
    #[arg(long, default_value_t = Step::LAST.get())]
    top: u8,
}

struct Computer {
    skill: Skill,
    seed: u64,
    time: Duration,
}

impl Player for Computer {
    fn choose(&mut self, position: &Position) -> Result<Point, Fault> {
        self.skill.choose(position, self.seed, self.time, &false.into()).ok_or(Fault::Foul)
    }
}

impl Ladder {
    pub fn run(self) -> Result<()> {
        let openings = self.variant.openings(&self.openings)?;
        let (name, last, skill): (_, _, fn(u8) -> Skill) = if self.steps {
            ("step", Step::LAST.get(), Skill::of_step)
        } else {
            ("level", Level::BEST.get(), Skill::of_level)
        };
        for level in self.bottom + 1..=self.top.min(last) {
            let mut results = Results::default();
            for (opening, seed) in openings.iter().zip(0..) {
                let computer =
                    |level| Computer { skill: skill(level), seed, time: Duration::from_millis(self.time) };
                let play = |starter| {
                    referee::play(opening, [&mut computer(level), &mut computer(level - 1)], starter)
                };
                results.add([play(0)?.winner, play(1)?.winner]);
            }
            println!("{name} {level} against {}: {results}", level - 1);
        }
        Ok(())
    }
}
