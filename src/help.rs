//! `--help` in the user's language. A command's key in `locales/` is its whole name, such as `parlor-db-copy`.
//! An argument has its key as its `help`, followed by the form of its JSON if it prints any.

use clap::{Arg, Command};
use parlor_game::Language;

use crate::wording::say;

pub fn worded(mut command: Command, language: Language) -> Command {
    // This adds clap's own `--help`, `--version` and `help`.
    command.build();
    word_command(command, "parlor", language)
}

fn word_command(command: Command, key: &str, language: Language) -> Command {
    let (style, usage) = (*command.get_styles().get_usage(), say(language, "heading-usage", &[]));
    command
        .about(say(language, key, &[]))
        .help_template(format!("{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say(language, "heading-commands", &[]))
        .mut_args(|argument| word_argument(argument, language))
        .mut_subcommands(|below| match below.get_name().to_owned().as_str() {
            "help" => below.about(say(language, "parlor-help", &[])),
            name => word_command(below, &format!("{key}-{name}"), language),
        })
}

fn word_argument(argument: Arg, language: Language) -> Arg {
    let given = match argument.get_id().as_str() {
        own @ ("help" | "version") => format!("flag-{own}"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let (key, form) = given.split_once(' ').unwrap_or((&given, ""));
    let mut help = say(language, key, &[("form", form)]);

    let mut note = |key, values: Vec<String>| {
        if !values.is_empty() {
            help += &format!(" [{}: {}]", say(language, key, &[]), values.join(", "));
        }
    };
    note("note-variable", Vec::from_iter(argument.get_env().map(|name| name.display().to_string())));
    if argument.get_action().takes_values() {
        note(
            "note-default",
            argument.get_default_values().iter().map(|it| it.display().to_string()).collect(),
        );
        note("note-values", argument.get_possible_values().iter().map(|it| it.get_name().into()).collect());
    }

    let usual = if argument.is_positional() { "heading-arguments" } else { "heading-options" };
    let heading = say(language, argument.get_help_heading().unwrap_or(usual), &[]);
    let takes_values = argument.get_action().takes_values();
    let argument = argument.help(help).help_heading(heading).hide_env(true);
    argument.hide_default_value(takes_values).hide_possible_values(takes_values)
}
