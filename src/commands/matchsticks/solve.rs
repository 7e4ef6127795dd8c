//! `parlor matchsticks solve`.

use std::io::{BufWriter, Write, stderr, stdout};

use anyhow::Result;
use parlor_game::Language;
use parlor_matchsticks::{Equation, WORDING, explain_no_answer, solve};
use serde_json::json;

use super::flags::RuleFlags;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "solve-equation", required = true)]
    equation: Vec<String>,
    #[command(flatten)]
    flags: RuleFlags,
    #[arg(help = r#"flag-json {"solutions":[…]}"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, language: Language) -> Result<()> {
        let (moves, rules) = (self.flags.moves, self.flags.rules());
        let puzzle = Equation::read(&self.equation.join(" "), rules)?;
        let answers = solve(&puzzle, moves, rules);
        let mut out = BufWriter::new(stdout());
        if puzzle.is_true() {
            let remark = WORDING.text("already-true").with("puzzle", puzzle.to_string());
            writeln!(stderr(), "{}", remark.words(language, &[]))?;
        }
        if self.json {
            writeln!(out, "{}", json!({ "solutions": answers }))?;
        } else {
            answers.iter().try_for_each(|answer| writeln!(out, "{answer}"))?;
        }
        if answers.is_empty() {
            let (mut beside, explanation) = (stderr(), explain_no_answer(&puzzle, moves, rules));
            let to: &mut dyn Write = if self.json { &mut beside } else { &mut out };
            writeln!(to, "{}", explanation.words(language, &[]))?;
        }
        Ok(out.flush()?)
    }
}
