//! `parlor gomoku`: tools for positions and records.

mod analyse;
mod bench;
mod convert;
mod forbidden;
mod input;
mod puzzles;

use anyhow::Result;

use crate::context::Context;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    Bench(bench::Arguments),
    Convert(convert::Arguments),
    Forbidden(forbidden::Arguments),
    Puzzles(puzzles::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Analyse(arguments) => arguments.run(context),
            Self::Bench(arguments) => arguments.run(),
            Self::Convert(arguments) => arguments.run(context),
            Self::Forbidden(arguments) => arguments.run(context),
            Self::Puzzles(arguments) => arguments.run(),
        }
    }
}
