//! Moves, and how people type them.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use parlor_game::Refusal;

use crate::wording::WORDING;
use crate::{Colour, Point};

/// A move that has been read, but not yet judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Puts down the next stone.
    Place(Point),
    Pass,
    /// In swap2, the mover takes this side.
    Take(Colour),
    /// In swap2, the mover will place two more stones and leave the choice to the opponent.
    PlaceTwo,
}

impl Move {
    /// Its canonical text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Place(point) => point.name(),
            Self::Pass => "pass",
            Self::Take(colour) => colour.mark().id(),
            Self::PlaceTwo => "place2",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads text that has been through [`parlor_game::tidy`].
impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "pass" => Ok(Self::Pass),
            "black" => Ok(Self::Take(Colour::Black)),
            "white" => Ok(Self::Take(Colour::White)),
            "place2" | "place 2" => Ok(Self::PlaceTwo),
            _ => read_point(text).map(Self::Place),
        }
    }
}

/// Half of a point, counted from 0.
enum Coordinate {
    Letter(i64),
    Number(i64),
}

fn read_point(text: &str) -> Result<Point, Refusal> {
    use Coordinate::{Letter, Number};
    let off_board = || Refusal::new("off_board", WORDING.text("off-every-board"));
    let mut parts = text.split([' ', ',', '、']).flat_map(split_off_letter).filter(|part| !part.is_empty());
    let mut next = || parts.next().map(read_coordinate).transpose();
    match (next()?, next()?, next()?) {
        (Some(Letter(column)), Some(Number(row)), None)
        | (Some(Number(row)), Some(Letter(column) | Number(column)), None) => {
            Point::new(column, row).ok_or_else(off_board)
        }
        (Some(Number(row)), None, None) => Err(match Point::new(0, row) {
            Some(_) => Refusal::incomplete(WORDING.text("which-column").with("row", row + 1)),
            None => off_board(),
        }),
        _ => Err(unreadable()),
    }
}

/// `h8` and `8h` are two parts each.
fn split_off_letter(word: &str) -> [&str; 2] {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let at =
        if word.starts_with(is_letter) { 1 } else { word.len() - usize::from(word.ends_with(is_letter)) };
    word.split_at(at).into()
}

fn read_coordinate(part: &str) -> Result<Coordinate, Refusal> {
    if let &[letter @ b'a'..=b'z'] = part.as_bytes() {
        return Ok(Coordinate::Letter((letter - b'a').into()));
    }
    let number = part.parse::<i64>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(i64::MAX),
        _ => Err(unreadable()),
    })?;
    Ok(Coordinate::Number(number.saturating_sub(1)))
}

fn unreadable() -> Refusal {
    Refusal::new("unreadable", WORDING.text("unreadable"))
}
