//! The command's own words: its help, and what a server says as it starts.

use parlor_game::{Language, Wording, wording};

pub static WORDING: Wording = wording!();

pub fn say(language: Language, key: &str, arguments: &[(&'static str, &str)]) -> String {
    let text = WORDING.text(key.to_owned());
    arguments.iter().fold(text, |text, &(name, value)| text.with(name, value)).words(language, &[])
}

#[test]
fn every_message_is_in_every_language() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
