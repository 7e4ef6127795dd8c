//! What was given with a slash command.

use twilight_model::application::interaction::application_command::{CommandData, CommandOptionValue};
use twilight_model::user::User;

pub fn option<'a>(command: &'a CommandData, name: &str) -> Option<&'a CommandOptionValue> {
    command.options.iter().find(|option| option.name == name).map(|option| &option.value)
}

pub fn string<'a>(command: &'a CommandData, name: &str) -> Option<&'a str> {
    if let CommandOptionValue::String(given) = option(command, name)? { Some(given) } else { None }
}

pub fn integer(command: &CommandData, name: &str) -> Option<i64> {
    if let CommandOptionValue::Integer(given) = option(command, name)? { Some(*given) } else { None }
}

pub fn user<'a>(command: &'a CommandData, name: &str) -> Option<&'a User> {
    let CommandOptionValue::User(id) = option(command, name)? else { return None };
    command.resolved.as_ref()?.users.get(id)
}

pub fn is_daily(command: &CommandData) -> bool {
    option(command, "daily") == Some(&CommandOptionValue::Boolean(true))
}
