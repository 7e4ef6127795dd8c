//! Making and joining messages.

use parlor_game::{Name, Text};

use crate::wording::WORDING;

pub fn say(key: impl Into<Name>) -> Text {
    WORDING.text(key)
}

/// A message whose one argument is a number.
pub fn count(key: impl Into<Name>, n: u32) -> Text {
    say(key).with("n", n)
}

/// The message `kind-id`, such as a monster's name.
pub fn named(kind: &str, id: &str) -> Text {
    say(format!("{kind}-{id}"))
}

/// Joins texts two at a time with the message `joint`.
pub fn join(joint: &'static str, parts: impl IntoIterator<Item = Text>) -> Option<Text> {
    parts.into_iter().reduce(|first, second| say(joint).with("a", first).with("b", second))
}

pub fn list(parts: impl IntoIterator<Item = Text>) -> Text {
    join("list", parts).unwrap_or(Text::literal(""))
}

pub fn titled(name: Text, detail: Text) -> Text {
    say("titled").with("a", name).with("b", detail)
}
