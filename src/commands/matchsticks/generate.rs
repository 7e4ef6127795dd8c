//! `parlor matchsticks generate`.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use parlor_host::Games;
use parlor_matchsticks::{
    Equation, MAX_GENERATED, MAX_LISTED, Puzzle, QuizFile, Request, USUAL_MAX, every_puzzle, generate,
};

use super::flags::{DrawFlags, RuleFlags};
use crate::failure::BadInput;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "flag-puzzle-count", long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    #[arg(help = "generate-max", long, value_name = "M", value_parser = value_parser!(u32).range(1..=i64::from(MAX_GENERATED)))]
    max: Option<u32>,
    #[command(flatten)]
    draw: DrawFlags,
    #[arg(help = "generate-all", long, conflicts_with_all = ["count", "level", "seed"])]
    all: bool,
    #[command(flatten)]
    flags: RuleFlags,
    #[arg(help = r#"flag-json {"puzzles":[{"puzzle":…,"moves":…,"solutions":[…]}]}"#, long)]
    json: bool,
    #[arg(help = "generate-qa", long, conflicts_with = "json")]
    qa: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let puzzles = self.puzzles()?;
        let mut out = BufWriter::new(stdout());
        if self.qa {
            // A set is sorted by answer, so nothing can be printed before the last puzzle.
            let progress =
                ProgressBar::no_length().with_style(ProgressStyle::with_template("{spinner} {human_pos}")?);
            let set = QuizFile::of(puzzles.progress_with(progress));
            writeln!(out, "{}", serde_json::to_string_pretty(&set)?)?;
        } else if self.json {
            write!(out, r#"{{"puzzles":["#)?;
            for (nth, puzzle) in puzzles.enumerate() {
                write!(out, "{}{}", if nth == 0 { "" } else { "," }, serde_json::to_string(&puzzle)?)?;
            }
            writeln!(out, "]}}")?;
        } else {
            for Puzzle { question, answers, .. } in puzzles {
                let answers: Vec<String> = answers.iter().map(Equation::to_string).collect();
                writeln!(out, "{question}\t{}", answers.join(" "))?;
            }
        }
        Ok(out.flush()?)
    }

    fn puzzles(&self) -> Result<Box<dyn Iterator<Item = Puzzle>>> {
        let (moves, rules) = (self.flags.moves, self.flags.rules());
        let DrawFlags { level, one_answer, seed } = self.draw;
        if !self.all {
            let (count, max) = (self.count.into(), self.max.unwrap_or(USUAL_MAX));
            let request = Request { rules, moves, level, count, max, one_answer };
            return Ok(Box::new(generate(&request, seed.unwrap_or_else(Games::short_seed))?.into_iter()));
        }
        let max = self.max.unwrap_or(9);
        if max > MAX_LISTED {
            return Err(BadInput(format!("with --all, --max is at most {MAX_LISTED}")).into());
        }
        let all = every_puzzle(max, moves, rules);
        Ok(Box::new(all.filter(move |puzzle| !one_answer || puzzle.answers.len() == 1)))
    }
}
