//! The meaning of SGF's properties.

use std::borrow::Cow;
use std::iter;

use encoding_rs::{Encoding, WINDOWS_1252};
use parlor_game::{Refusal, Text};

use super::tokens::{Fault, Token, Tokens, find_game};
use crate::records::game::Draft;
use crate::records::{Assumed, Cause, Ending, GameRecord, problem};
use crate::wording::WORDING;
use crate::{Colour, Point, Rule};

pub fn is_sgf(file: &[u8]) -> bool {
    find_game(file).is_some()
}

pub fn games(file: &[u8], assumed: Assumed) -> impl Iterator<Item = Result<GameRecord, Refusal>> {
    let mut tokens = Tokens::new(file);
    iter::from_fn(move || {
        let start = tokens.enter_game()?;
        Some(read_game(start, &mut tokens, assumed).map_err(|(at, cause)| problem::at_byte(file, at, cause)))
    })
}

fn read_game(start: usize, tokens: &mut Tokens, assumed: Assumed) -> Result<GameRecord, Fault> {
    let mut reader = Reader::from_root(tokens.clone(), assumed)?;
    // The main line takes the first branch each time, so it is all that comes before the first `)`.
    let (mut depth, mut on_main_line) = (1_usize, true);
    while depth > 0 {
        match tokens.next()?.ok_or_else(|| (start, WORDING.text("sgf-open-game")))? {
            (_, Token::Open) => depth += 1,
            (_, Token::Close) => (depth, on_main_line) = (depth - 1, false),
            (at, Token::Value { name, value }) if on_main_line => {
                reader.apply(&short_name(name), value).map_err(|cause| (at, cause))?;
            }
            (_, Token::Value { .. } | Token::Node) => {}
        }
    }
    Ok(reader.draft.finish())
}

struct Reader {
    draft: Draft,
    charset: &'static Encoding,
}

impl Reader {
    /// Looks ahead for the size and charset, which may come after properties that depend on them.
    fn from_root(mut root: Tokens, assumed: Assumed) -> Result<Self, Fault> {
        let (mut size, mut charset) = (None, WINDOWS_1252);
        while let Some((at, Token::Value { name, value })) = root.next()? {
            match &*short_name(name) {
                b"SZ" if !value.trim_ascii().is_empty() => size = Some((at, String::from_utf8_lossy(value))),
                b"CA" => charset = Encoding::for_label(value).unwrap_or(charset),
                _ => {}
            }
        }
        let draft = match size {
            Some((at, size)) => {
                let (width, height) = size.split_once(':').unwrap_or((&size, &size));
                Draft::sized(width, height, assumed).map_err(|cause| (at, cause))?
            }
            None => Draft::new(assumed),
        };
        Ok(Self { draft, charset })
    }

    fn apply(&mut self, name: &[u8], value: &[u8]) -> Result<(), Text> {
        let code = || String::from_utf8_lossy(value.trim_ascii()).to_ascii_lowercase();
        match name {
            b"B" => self.play(Colour::Black, &code())?,
            b"W" => self.play(Colour::White, &code())?,
            b"AB" => self.edit(&code(), Some(Colour::Black))?,
            b"AW" => self.edit(&code(), Some(Colour::White))?,
            b"AE" => self.edit(&code(), None)?,
            b"PL" => read_colour(&code()).into_iter().for_each(|colour| self.draft.give_turn(colour)),
            b"PB" => self.name(Colour::Black, value),
            b"PW" => self.name(Colour::White, value),
            b"RE" => self.draft.record.stated = read_result(&code()),
            b"RU" => self.draft.record.rule = read_rule(&code()).or(self.draft.record.rule),
            _ => {}
        }
        Ok(())
    }

    fn point(&self, code: &str) -> Result<Point, Text> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = code.as_bytes() else {
            return Err(problem::quoting("record-not-a-point", code).with("example", "hh"));
        };
        self.draft.point_from_top((column - b'a').into(), (row - b'a').into(), code)
    }

    fn play(&mut self, colour: Colour, code: &str) -> Result<(), Text> {
        // On larger boards `tt` is a point.
        let is_pass = code.is_empty() || (code == "tt" && self.draft.record.size <= 19);
        let point = if is_pass { None } else { Some(self.point(code)?) };
        self.draft.play(Some(colour), point)
    }

    /// A point, or a rectangle of them such as `aa:cb`.
    fn edit(&mut self, code: &str, stone: Option<Colour>) -> Result<(), Text> {
        if code.is_empty() {
            return Ok(());
        }
        let (from, to) = code.split_once(':').unwrap_or((code, code));
        let (from, to) = (self.point(from)?, self.point(to)?);
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        between(from.row(), to.row())
            .flat_map(|row| between(from.column(), to.column()).filter_map(move |c| Point::new(c, row)))
            .try_for_each(|point| self.draft.edit(point, stone))
    }

    /// UTF-8 is taken for what it is, whatever `CA` says. A name that fits neither is left out.
    fn name(&mut self, colour: Colour, value: &[u8]) {
        let decoded = str::from_utf8(value)
            .map(Cow::from)
            .ok()
            .or_else(|| self.charset.decode_without_bom_handling_and_without_replacement(value));
        self.draft.record.set_name(colour, &unescaped(&decoded.unwrap_or_default()));
    }
}

/// Old files spell `AB` as `AddBlack`, and people type `ab`.
fn short_name(name: &[u8]) -> Cow<'_, [u8]> {
    if !name.iter().any(u8::is_ascii_lowercase) {
        name.into()
    } else if name.iter().any(u8::is_ascii_uppercase) {
        name.iter().copied().filter(|byte| !byte.is_ascii_lowercase()).collect()
    } else {
        name.to_ascii_uppercase().into()
    }
}

fn unescaped(text: &str) -> String {
    let mut chars = text.chars();
    iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) })).collect()
}

fn read_colour(code: &str) -> Option<Colour> {
    match code {
        "b" | "black" | "1" => Some(Colour::Black),
        "w" | "white" | "2" => Some(Colour::White),
        _ => None,
    }
}

fn read_result(code: &str) -> Option<Ending> {
    let (winner, how) = match code {
        "0" | "draw" | "jigo" => return Some(Ending::Draw),
        "void" => return Some(Ending::Void),
        _ => code.split_once('+')?,
    };
    let cause = match how.trim() {
        "r" | "resign" => Cause::Resignation,
        "t" | "time" => Cause::Time,
        "f" | "forfeit" => Cause::Forfeit,
        _ => Cause::Play,
    };
    Some(Ending::Win(read_colour(winner.trim())?, cause))
}

/// The numbers are Gomocup's. Renju's opening rules stand for renju itself.
fn read_rule(code: &str) -> Option<Rule> {
    let says = |words: &[&str]| words.iter().any(|word| code.contains(word));
    if code == "4" || says(&["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"]) {
        Some(Rule::Renju)
    } else if code == "1" || says(&["standard"]) {
        Some(Rule::Standard)
    } else {
        (code == "0" || says(&["free"])).then_some(Rule::Freestyle)
    }
}
