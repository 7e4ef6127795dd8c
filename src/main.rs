//! The `parlor` command: reads its arguments and hands over to one subcommand.

mod addresses;
mod commands;
mod context;
mod failure;
mod games;
mod tcpcom;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::context::Context;

/// A games room for browsers, terminals, Discord and TCP. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

fn main() -> ExitCode {
    let typed = with_default_command(std::env::args_os().collect());
    let matches = without_empty_variables(Arguments::command()).get_matches_from(typed);
    let Arguments { command, context } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match command.run(&context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error, context.language()),
    }
}

/// Makes `parlor --listen …` mean `parlor serve --listen …`, and leaves a mistyped command to clap.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let definition = Arguments::command();
    let is_serves_flag = |word: &OsString| {
        word.as_encoded_bytes().starts_with(b"-")
            && !["-h", "--help", "-V", "--version"].iter().any(|it| word == it)
    };
    let names_a_command = arguments.iter().skip(1).any(|word| definition.find_subcommand(word).is_some());
    if arguments.get(1).is_none_or(is_serves_flag) && !names_a_command {
        arguments.insert(arguments.len().min(1), "serve".into());
    }
    arguments
}

/// Files of variables, as systemd and Docker read them, often hold `NAME=` for one that is not in use.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |argument: &clap::Arg| argument.get_env().and_then(std::env::var_os).is_some_and(|it| it.is_empty());
    command
        .mut_args(|argument| if is_empty(&argument) { argument.env(None) } else { argument })
        .mut_subcommands(without_empty_variables)
}
