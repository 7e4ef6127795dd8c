//! The `parlor` command: reads its arguments and hands over to one subcommand.

mod addresses;
mod commands;
mod context;
mod failure;
mod games;
mod help;
mod tcpcom;
mod terminal;
mod window;
mod wording;

use std::ffi::OsString;
use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use parlor_game::Language;

use crate::commands::Command;
use crate::context::Context;

#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

fn main() -> ExitCode {
    let typed: Vec<_> = std::env::args_os().collect();
    let language = context::language_of(&typed);
    // A panic has printed its message, and 101 is the status that it would give.
    let status = std::panic::catch_unwind(|| run(typed, language)).unwrap_or(ExitCode::from(101));
    if status != ExitCode::SUCCESS {
        window::hold_open(language);
    }
    status
}

fn run(mut typed: Vec<OsString>, language: Language) -> ExitCode {
    let names_no_command = names_no_command(&typed);
    if names_no_command {
        typed.insert(typed.len().min(1), "serve".into());
    }
    let Arguments { command, mut context } = match read(&typed, language) {
        Ok(arguments) => arguments,
        Err(answer) => {
            let _ = answer.print();
            return if answer.use_stderr() { ExitCode::from(2) } else { ExitCode::SUCCESS };
        }
    };
    context.is_by_hand = names_no_command && stdout().is_terminal();
    match command.run(&context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error, context.language()),
    }
}

/// Only a command line that leads to help pays for its words.
fn read(typed: &[OsString], language: Language) -> Result<Arguments, clap::Error> {
    let definition = || without_empty_variables(Arguments::command());
    let matches = definition().try_get_matches_from(typed).or_else(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help::worded(definition(), language).try_get_matches_from(typed)
        }
        _ => Err(error),
    });
    Arguments::from_arg_matches(&matches?)
}

/// `parlor --listen …` means `parlor serve --listen …`. A mistyped command is left to clap.
fn names_no_command(typed: &[OsString]) -> bool {
    let definition = Arguments::command();
    let is_serves_flag = |word: &OsString| {
        word.as_encoded_bytes().starts_with(b"-")
            && !["-h", "--help", "-V", "--version"].iter().any(|it| word == it)
    };
    let is_command = |word| word == "help" || definition.find_subcommand(word).is_some();
    typed.get(1).is_none_or(is_serves_flag) && !typed.iter().skip(1).any(is_command)
}

/// Files of variables, as systemd and Docker read them, often hold `NAME=` for one that is not in use.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |argument: &clap::Arg| argument.get_env().and_then(std::env::var_os).is_some_and(|it| it.is_empty());
    command
        .mut_args(|argument| if is_empty(&argument) { argument.env(None) } else { argument })
        .mut_subcommands(without_empty_variables)
}
