//! Points, the boards that they can lie on, and what can be wrong with either.

use std::fmt;

pub const MIN_SIZE: u8 = 5;
pub const MAX_SIZE: u8 = 22;

/// A column and a row, both from 0. It prints as `a1` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// The points of text such as `h8i9` or `h8 i9`.
    pub fn list(text: &str) -> Result<Vec<Self>, Illegal> {
        let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let mut rows = text.split(|c: char| c.is_ascii_lowercase());
        if rows.next() != Some("") {
            return Err(Illegal::Unreadable);
        }
        let point = |(letter, row): (u8, &str)| {
            Some(Self { x: letter - b'a', y: row.parse::<u8>().ok()?.checked_sub(1)? })
        };
        let points = text.bytes().filter(u8::is_ascii_lowercase).zip(rows).map(point);
        points.collect::<Option<_>>().ok_or(Illegal::Unreadable)
    }

    /// In king's steps.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.x.saturating_add(b'a')), u16::from(self.y) + 1)
    }
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("a side of the board is {MIN_SIZE} to {MAX_SIZE} points")]
    Size,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is taken")]
    Taken,
    #[error("the point holds no stone")]
    Empty,
    #[error("moves are written like h8i9")]
    Unreadable,
}
