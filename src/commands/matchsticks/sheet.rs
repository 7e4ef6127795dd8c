//! `parlor matchsticks sheet`.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use parlor_game::{Language, Sheets};
use parlor_host::Games;
use parlor_matchsticks::{Matchsticks, USUAL_MAX};
use parlor_render::sheet::{Paper, document};
use serde_json::json;

use super::flags::{DrawFlags, RuleFlags, one_of};
use crate::failure::BadInput;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "sheet-count", long, value_name = "N", default_value_t = 10)]
    count: u32,
    #[arg(help = "sheet-max", long, value_name = "M", default_value_t = USUAL_MAX)]
    max: u32,
    #[command(flatten)]
    draw: DrawFlags,
    #[command(flatten)]
    flags: RuleFlags,
    #[arg(help = "sheet-paper", long, default_value = "a4", ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::id))]
    paper: Paper,
    #[arg(help = "sheet-output", long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(help = "sheet-force", long, requires = "output")]
    force: bool,
}

impl Arguments {
    pub fn run(self, language: Language) -> Result<()> {
        if self
            .output
            .as_ref()
            .and_then(|path| path.extension())
            .is_some_and(|it| it.eq_ignore_ascii_case("pdf"))
        {
            return Err(BadInput(
                "a sheet is an HTML page: write a .html file, and print it to PDF in a browser".into(),
            )
            .into());
        }
        if let Some(path) = self.output.as_ref().filter(|path| path.is_file() && !self.force) {
            return Err(
                BadInput(format!("{} exists: choose another name, or add --force", path.display())).into()
            );
        }
        let rules = self.flags.rules();
        let options = serde_json::from_value(json!({
            "count": self.count,
            "max": self.max,
            "level": self.draw.level,
            "one_answer": self.draw.one_answer,
            "moves": self.flags.moves,
            "task": rules.task,
            "movable_equals": rules.movable_equals,
            "times_divide": rules.times_divide,
        }))?;
        let seed = self.draw.seed.unwrap_or_else(Games::short_seed);
        let page =
            document(&<dyn Sheets>::sheet(&Matchsticks, &options, seed)?, seed, self.paper, language) + "\n";
        match self.output {
            Some(path) => {
                std::fs::write(&path, page).with_context(|| format!("cannot write {}", path.display()))
            }
            None => Ok(stdout().write_all(page.as_bytes())?),
        }
    }
}
