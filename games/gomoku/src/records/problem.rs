//! Refusals that name the place in a record, and the cause.

use parlor_game::{Refusal, Text};

use super::line_ends::with_line_feeds;
use crate::wording::WORDING;

pub fn broken(text: Text) -> Refusal {
    Refusal::new("bad_record", text)
}

pub fn cannot_write(text: Text) -> Refusal {
    Refusal::new("cannot_write", text)
}

pub fn at_move(number: usize, cause: Text) -> Refusal {
    broken(WORDING.text("at-move").with("move", number).with("cause", cause))
}

pub fn at_line(line: usize, cause: Text) -> Refusal {
    broken(WORDING.text("at-line").with("line", line).with("cause", cause))
}

pub fn at_line_and_move(line: usize, number: usize, cause: Text) -> Refusal {
    broken(WORDING.text("at-line-move").with("line", line).with("move", number).with("cause", cause))
}

pub fn at_byte(file: &[u8], offset: usize, cause: Text) -> Refusal {
    let before = String::from_utf8_lossy(&file[..offset]);
    let line = 1 + with_line_feeds(&before).matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\r' | '\n')).count();
    broken(WORDING.text("at-line-column").with("line", line).with("column", column).with("cause", cause))
}

/// A message that quotes the start of what was found.
pub fn quoting(key: &'static str, found: &str) -> Text {
    const SHOWN: usize = 24;
    let mut excerpt = on_one_line(found, SHOWN);
    if found.trim().chars().nth(SHOWN).is_some() {
        excerpt.push('…');
    }
    WORDING.text(key).with("found", excerpt)
}

/// Text from a file or a player, cut short and with nothing that could break a line or drive a terminal.
pub fn on_one_line(text: &str, most: usize) -> String {
    let visible: String =
        text.trim().chars().take(most).map(|c| if c.is_control() { ' ' } else { c }).collect();
    visible.trim().to_owned()
}
