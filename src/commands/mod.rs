//! The subcommands, one file each.

mod db;
mod dungeon;
mod gomoku;
mod join;
mod matches;
mod matchsticks;
mod operator;
mod play;
mod players;
mod resume;
mod serve;

use anyhow::Result;

use crate::context::Context;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(Box<serve::Arguments>),
    Play(play::Command),
    Join(join::Command),
    Matches(matches::Command),
    Resume(resume::Command),
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    #[command(subcommand)]
    Matchsticks(matchsticks::Command),
    #[command(subcommand)]
    Dungeon(dungeon::Command),
    #[command(subcommand)]
    Players(players::Command),
    Operator(operator::Command),
    #[command(subcommand)]
    Db(db::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Dungeon(command) => command.run(context),
            Self::Serve(arguments) => arguments.run(context),
            Self::Gomoku(command) => command.run(context),
            Self::Matchsticks(command) => command.run(context),
            Self::Play(command) => command.run(context),
            Self::Join(command) => command.run(context),
            Self::Matches(command) => command.run(context),
            Self::Resume(command) => command.run(context),
            Self::Players(command) => command.run(context),
            Self::Operator(command) => command.run(context),
            Self::Db(command) => command.run(context),
        }
    }
}
