//! SGF's syntax, on bytes and without recursion.
//!
//! The sgf-parse crate cannot say where a file is broken, and builds a tree as deep as the file's.

use parlor_game::Text;

use crate::records::problem;
use crate::wording::WORDING;

/// A name is read again with each of its values, so it must be short.
const LONGEST_NAME: usize = 32;

/// What is wrong, and at which byte.
pub type Fault = (usize, Text);

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, with its escapes still in it.
    Value {
        name: &'a [u8],
        value: &'a [u8],
    },
}

#[derive(Clone)]
pub struct Tokens<'a> {
    file: &'a [u8],
    is_utf8: bool,
    at: usize,
    name: &'a [u8],
}

impl<'a> Tokens<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, is_utf8: str::from_utf8(file).is_ok(), at: 0, name: &[] }
    }

    /// Skips stray text and the next game's `(;`, and gives the place of that game.
    pub fn enter_game(&mut self) -> Option<usize> {
        let start = self.at + find_game(&self.file[self.at..])?;
        let inside = self.file[start + 1..].trim_ascii_start();
        self.at = self.file.len() - inside.strip_prefix(b";").unwrap_or(inside).len();
        Some(start)
    }

    /// The next token and its place, or `None` at the end of the file.
    pub fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, Fault> {
        let rest = self.file[self.at..].trim_ascii_start();
        let start = self.file.len() - rest.len();
        let token = match rest.first() {
            None => return Ok(None),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => return self.value(start).map(|token| Some((start, token))),
        };
        (self.at, self.name) = (start + 1, &[]);
        Ok(Some((start, token)))
    }

    fn value(&mut self, start: usize) -> Result<Token<'a>, Fault> {
        let (name, rest) = split_name(&self.file[start..]);
        if !name.is_empty() {
            self.name = name;
        }
        let Some(rest) = rest.strip_prefix(b"[").filter(|_| !self.name.is_empty()) else {
            let found = String::from_utf8_lossy(&self.file[start..self.file.len().min(start + 128)]);
            return Err((start, problem::quoting("sgf-unexpected", found.lines().next().unwrap_or(""))));
        };
        let length = self.value_length(rest).ok_or_else(|| (start, WORDING.text("sgf-open-value")))?;
        self.at = self.file.len() - rest.len() + length + 1;
        Ok(Token::Value { name: self.name, value: &rest[..length] })
    }

    /// In GBK, Big5 and Shift JIS a character's second byte may be `]` or `\`, and files misstate their
    /// charset. So after a byte that may start such a character, `]` closes the value only if SGF follows.
    fn value_length(&self, value: &[u8]) -> Option<usize> {
        let (mut escaped, mut in_doubt) = (false, false);
        value.iter().enumerate().position(|(index, &byte)| {
            let closes = byte == b']' && if in_doubt { starts_as_sgf(&value[index + 1..]) } else { !escaped };
            escaped = byte == b'\\' && !escaped;
            in_doubt = !self.is_utf8 && (!byte.is_ascii() || (in_doubt && byte == b'\\'));
            closes
        })
    }
}

/// The place of the first `(;`, which may have blank space in it, or of a `(GM[` that lacks the `;`.
pub fn find_game(text: &[u8]) -> Option<usize> {
    let opens_game = |inside: &[u8]| {
        matches!(inside, [b';', ..] | [b'A'..=b'Z', b'[', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
    };
    (0..text.len()).find(|&at| text[at] == b'(' && opens_game(text[at + 1..].trim_ascii_start()))
}

/// A property's name, which may be empty, and what follows it after any blank space.
fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    let (name, rest) =
        text.split_at(text.iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_alphanumeric()).count());
    (name, rest.trim_ascii_start())
}

fn starts_as_sgf(text: &[u8]) -> bool {
    let (name, rest) = split_name(text.trim_ascii_start());
    rest.starts_with(b"[") || (name.is_empty() && matches!(rest.first(), None | Some(b';' | b'(' | b')')))
}
