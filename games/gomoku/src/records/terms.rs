//! On what terms a file is read and written.

use crate::{DEFAULT_SIZE, Rule};

/// A longer file is refused unread.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The most games that one file may hold.
pub const MAX_GAMES: usize = 100_000;
/// The most moves and set-up stones that one game may hold. A full board with passes has fewer.
pub const MAX_STEPS: usize = 2_000;

/// What holds for a record that does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumed {
    pub size: u8,
    pub rule: Option<Rule>,
}

impl Default for Assumed {
    fn default() -> Self {
        Self { size: DEFAULT_SIZE, rule: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Pos,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Sgf, Self::Psq, Self::Pos];

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Pos => "pos",
        }
    }
}
