//! `parlor matchsticks count`.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressBar;
use parlor_game::Language;
use parlor_matchsticks::{Counts, MAX_COUNTED, WORDING, count};
use serde_json::json;

use super::flags::RuleFlags;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "count-max", long, value_name = "M", default_value_t = 9, value_parser = value_parser!(u32).range(..=i64::from(MAX_COUNTED)))]
    max: u32,
    #[command(flatten)]
    flags: RuleFlags,
    #[arg(help = r#"flag-json {"solvable":N}"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, language: Language) -> Result<()> {
        let progress = ProgressBar::new(u64::from(self.max) + 1);
        let Counts { solvable, with_one_answer, answers } =
            count(self.max, self.flags.moves, self.flags.rules(), || progress.inc(1));
        progress.finish_and_clear();
        let line = if self.json {
            json!({ "solvable": solvable }).to_string()
        } else {
            let text = WORDING.text("counts").with("solvable", solvable).with("one", with_one_answer);
            text.with("answers", answers).words(language, &[])
        };
        Ok(writeln!(stdout(), "{line}")?)
    }
}
