//! `parlor gomoku forbidden`: renju's fouls in a position.

use std::io::{Write, stdout};

use anyhow::Result;
use parlor_gomoku::{WORDING, renju};
use serde_json::json;

use super::input::Source;
use crate::context::Context;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(help = r#"flag-json {"forbidden":["g7"]}"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let language = context.language();
        let mut fouls: Vec<_> = renju::forbidden(&self.source.game(context, None)?.board()).collect();
        fouls.sort_by_key(|&(point, _)| point);
        let mut out = stdout().lock();
        if self.json {
            let points: Vec<_> = fouls.iter().map(|(point, _)| point.name()).collect();
            writeln!(out, "{}", json!({ "forbidden": points }))?;
        } else if fouls.is_empty() {
            writeln!(out, "{}", WORDING.text("no-fouls").words(language, &[]))?;
        } else {
            for (point, foul) in fouls {
                writeln!(out, "{point:<4} {}", foul.refusal().text.words(language, &[]))?;
            }
        }
        Ok(())
    }
}
