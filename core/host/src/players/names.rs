//! What a player may be called.

use std::collections::HashSet;
use std::sync::LazyLock;

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, VariationSelector};
use parlor_game::{Language, Level, Step, Text, tidy};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::secrets::Entropy;
use crate::{Error, ErrorKind, Result, WORDING};

pub const MAX_NAME_CHARS: usize = 32;
pub const TITLE_CHARS: usize = 60;
/// Thai, Tibetan and Burmese put this many marks on one letter. More only spill over the lines around.
const MARKS_ON_A_LETTER: usize = 4;

fn is_invisible(c: char) -> bool {
    // The blank of Braille and music's empty note head count as symbols.
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) || matches!(c, '\u{2800}' | '\u{1d159}')
}

/// Invisible by themselves, these shape the letter or emoji before them: joiners, variation selectors, and
/// the tags that spell a flag.
fn shapes(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(c)
}

/// Drops what shows nothing, would steer a terminal or reorder the text around it, and tidies the spaces.
pub fn printable(typed: &str) -> String {
    let shown = |word: &str| {
        let kept: String =
            word.nfc().filter(|&c| !c.is_control() && (shapes(c) || !is_invisible(c))).collect();
        let kept = kept.trim_start_matches(|c| shapes(c) || is_combining_mark(c));
        Some(kept.trim_end_matches(['\u{200c}', '\u{200d}']).to_owned()).filter(|word| !word.is_empty())
    };
    typed.split_whitespace().filter_map(shown).collect::<Vec<_>>().join(" ")
}

/// The letters and digits that a reader sees.
fn gist(name: &str) -> String {
    tidy(name).chars().filter(|&c| c.is_alphanumeric() && !is_invisible(c)).collect()
}

pub(crate) fn name_of_level(level: Level) -> Text {
    WORDING.text("computer").with("level", level.get())
}

pub(crate) fn name_of_step(step: Step) -> Text {
    WORDING.text("adaptive-computer").with("step", step.get()).with("steps", Step::LAST.get())
}

/// Whether Parlor itself calls a seat this, in any language.
fn is_reserved(name: &str) -> bool {
    static RESERVED: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let computers = Level::ALL.iter().copied().map(name_of_level);
        let steps = (1..=Step::LAST.get()).map(|step| name_of_step(i64::from(step).into()));
        let in_every_language = |text: Text| Language::ALL.iter().map(move |&it| gist(&text.words(it, &[])));
        computers.chain(steps).chain([WORDING.text("former-player")]).flat_map(in_every_language).collect()
    });
    RESERVED.contains(&gist(name))
}

/// The name as it is stored and shown.
pub fn check_name(typed: &str) -> Result<String> {
    let name = printable(typed);
    let is_overloaded = |marks: &str| marks.chars().filter(|&c| !shapes(c)).count() > MARKS_ON_A_LETTER;
    let refusal = if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        WORDING.text("error-bad_name").with("max", MAX_NAME_CHARS)
    } else if name.split(|c| !is_combining_mark(c) && !shapes(c)).any(is_overloaded) {
        WORDING.text("name-overloaded").with("max", MARKS_ON_A_LETTER)
    } else if is_reserved(&name) {
        WORDING.text("name-reserved")
    } else {
        return Ok(name);
    };
    Err(Error::new(ErrorKind::Invalid, "bad_name", refusal))
}

/// Makes an allowed name of one that was chosen elsewhere.
pub fn fit_name(foreign: &str) -> String {
    let fitted = |name: String| check_name(&name.chars().take(MAX_NAME_CHARS).collect::<String>());
    fitted(printable(foreign))
        .or_else(|_| fitted(printable(foreign).replace(is_combining_mark, "")))
        .unwrap_or_else(|_| suggest_name(Language::English))
}

/// A name to offer a newcomer, such as "Otter 42".
pub fn suggest_name(language: Language) -> String {
    let animals = WORDING.text("animals").words(language, &[]);
    let animals: Vec<&str> = animals.split_whitespace().collect();
    let number = Entropy::fresh().number() as usize;
    format!("{} {}", animals[number % animals.len()], 10 + number / animals.len() % 90)
}

/// What others see of a name and whether it is a program's, or of somebody who is banned or deleted.
pub fn shown_name(player: Option<(&str, bool)>, language: Language) -> String {
    match player {
        Some((name, false)) => name.to_owned(),
        Some((name, true)) => WORDING.text("program").with("name", name).words(language, &[]),
        None => WORDING.text("former-player").words(language, &[]),
    }
}

/// The name of a group, an assignment or the like.
pub fn check_title(typed: &str) -> Result<String> {
    let fits = |title: &String| (1..=TITLE_CHARS).contains(&title.chars().count());
    Some(printable(typed)).filter(fits).ok_or_else(|| Error::bad_title().with("max", TITLE_CHARS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_letters_and_lose_what_steers() {
        assert_eq!(check_name("\u{feff}  Zoe\u{308}\u{3000}<b>\r\n").unwrap(), "Zoë <b>");
        assert_eq!(check_name("A\u{1b}[2J\u{9b}\u{202e}B\0").unwrap(), "A[2JB");
        assert_eq!(check_name("👩\u{200d}🚀").unwrap(), "👩\u{200d}🚀");
        assert_eq!(check_name(&"김".repeat(32)).unwrap().chars().count(), 32);
    }

    #[test]
    fn scripts_and_emoji_that_need_marks_and_invisible_letters_keep_them() {
        let england = "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}";
        for name in
            ["น้ำผึ้ง", "བསྒྲུབས", "ကျော်", "Nguyễn", "علی\u{200c}رضا", "❤\u{fe0f}", "葛\u{e0100}城", england]
        {
            assert_eq!(check_name(name).unwrap(), name);
        }
    }

    #[test]
    fn stacked_accents_and_parlors_own_names_are_refused_or_fitted() {
        let stacked = format!("Zalgo{}", "\u{30d}\u{200d}".repeat(9));
        assert_eq!(check_name(&stacked).unwrap_err().to_string(), "A letter can carry at most 4 accents.");
        assert!(fit_name(&stacked).starts_with("Zalgo"));
        for name in [
            "Former player",
            " ＦＯＲＭＥＲ\u{34f}  Player.",
            "computer level 5",
            "Computer 7/25",
            "Computer (Stufe 1)",
        ] {
            assert_eq!(
                check_name(name).unwrap_err().to_string(),
                "Parlor uses that name itself. Choose another."
            );
            assert!(check_name(&fit_name(name)).is_ok());
        }
        assert!(check_name("Computer").is_ok() && check_name("★").is_ok());
    }

    #[test]
    fn blank_and_long_names_are_refused_or_fitted() {
        let invisible = ["\u{3164}\u{200b}\u{200d}", "\u{2800}", "\u{34f}", "\u{fe0f}", "\u{180e} \u{e0041}"];
        for name in invisible.into_iter().chain(["", " \t", &"\u{301}".repeat(32), &"x".repeat(33)]) {
            assert_eq!(check_name(name).unwrap_err().to_string(), "A name needs 1 to 32 characters.");
            assert!(check_name(&fit_name(name)).is_ok());
        }
    }
}
