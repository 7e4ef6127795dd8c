//! `parlor matchsticks`: the solver, the generator, worksheets and puzzle sets.

mod count;
mod flags;
mod generate;
mod sets;
mod sheet;
mod solve;

use anyhow::Result;

use crate::context::Context;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Count(count::Arguments),
    Generate(generate::Arguments),
    Sheet(sheet::Arguments),
    Check(sets::Source),
    Play(sets::Play),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Solve(arguments) => arguments.run(context.language()),
            Self::Count(arguments) => arguments.run(context.language()),
            Self::Generate(arguments) => arguments.run(),
            Self::Sheet(arguments) => arguments.run(context.language()),
            Self::Check(source) => source.check(context.language()),
            Self::Play(arguments) => arguments.run(context),
        }
    }
}
