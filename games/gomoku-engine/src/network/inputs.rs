//! What the network reads about a free point: each colour's code, the four points on either side along
//! each line, which are its windows, and its links.

use crate::code::{CODES, Code};
use crate::shape::Shape;
use crate::{Colour, Rule};

/// The ways in which four points in a row can be free, black or white, or end at the wall.
pub const SIDES: usize = 81 + 27 + 9 + 3 + 1;
const ALL_CODES: usize = Kind::ALL.len() * CODES;
/// A colour's own codes, the other colour's, and then the windows as pairs of sides in either order.
pub const INPUTS: usize = 2 * ALL_CODES + SIDES * (SIDES + 1) / 2;

/// What a stone on a point would make on its other lines: nothing, an open three, a four or a foul.
pub const CROSSINGS: usize = 4;
/// A link is one colour's, and is seen from one end. Its number tells, from the highest digit: whether that colour
/// waits, what its two stones would make together, its crossing at this end, its crossing at the far end, and the other
/// colour's there.
pub const LINKS: usize = 2 * Shape::ALL.len() * CROSSINGS.pow(3);
/// The ways in which a point can lie to an earlier move.
pub const OFFSETS: usize = 16;

/// The points of each side, two bits each as in a line's word, with the nearest lowest.
const POINTS: [u8; SIDES] = {
    let (mut sides, mut count, mut bits) = ([0; SIDES], 0, 0);
    while bits < 256 {
        let walls = bits & bits >> 1 & 0x55;
        if (walls << 2) & 0x55 & !walls == 0 {
            sides[count] = bits as u8;
            count += 1;
        }
        bits += 1;
    }
    sides
};

/// The number of a side by its byte of a line's word: before the point, and after it.
static NUMBERS: [[u8; 256]; 2] = {
    let (mut numbers, mut bits) = ([[0; 256]; 2], 0);
    while bits < 256 {
        // Whatever lies behind a wall counts as wall.
        let walls = (bits & bits >> 1 & 0x55) as u8;
        let seen = if walls == 0 { bits as u8 } else { bits as u8 | u8::MAX << walls.trailing_zeros() };
        let mut side = 0;
        while POINTS[side] != seen {
            side += 1;
        }
        numbers[0][(bits << 6 | (bits & 0x0c) << 2 | bits >> 2 & 0x0c | bits >> 6) & 0xff] = side as u8;
        numbers[1][bits] = side as u8;
        bits += 1;
    }
    numbers
};

/// The two sides of a place on a line.
#[inline(always)]
pub fn window(word: u64, place: u32) -> [usize; 2] {
    let bits = word >> (2 * (place - 4));
    [NUMBERS[0][bits as u8 as usize].into(), NUMBERS[1][(bits >> 10) as u8 as usize].into()]
}

/// Whose code it is. In renju, the same shapes are worth other things to each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Plain, Self::RenjuBlack, Self::RenjuWhite];

    pub fn of(rule: Rule, colour: Colour) -> Self {
        if rule == Rule::Renju { Self::ALL[1 + colour as usize] } else { Self::Plain }
    }
}

/// One input, as the colour that it is about sees it. In a window, that colour's stones are the black ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    OwnCode(Kind, usize),
    OtherCode(Kind, usize),
    Window([usize; 2]),
}

impl Input {
    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        let windows = (0..SIDES).flat_map(|high| (0..=high).map(move |low| Self::Window([low, high])));
        let own =
            Kind::ALL.into_iter().flat_map(|kind| (0..CODES).map(move |code| Self::OwnCode(kind, code)));
        own.clone().chain(own.map(Self::opposite)).chain(windows)
    }

    pub fn number(self) -> usize {
        match self {
            Self::OwnCode(kind, code) => kind as usize * CODES + code,
            Self::OtherCode(kind, code) => ALL_CODES + kind as usize * CODES + code,
            Self::Window([a, b]) => 2 * ALL_CODES + a.max(b) * (a.max(b) + 1) / 2 + a.min(b),
        }
    }

    /// The same, as the other colour sees it.
    #[must_use]
    pub fn opposite(self) -> Self {
        let recolour =
            |side: usize| NUMBERS[1][usize::from((POINTS[side] & 0x55) << 1 | POINTS[side] >> 1 & 0x55)];
        match self {
            Self::OwnCode(kind, code) => Self::OtherCode(kind, code),
            Self::OtherCode(kind, code) => Self::OwnCode(kind, code),
            Self::Window(sides) => Self::Window(sides.map(|side| recolour(side).into())),
        }
    }

    /// Whether it needs no stone nearby. Such inputs weigh nothing, or the size of the board would count.
    pub fn is_background(self) -> bool {
        match self {
            Self::OwnCode(_, code) | Self::OtherCode(_, code) => {
                Code::is_background(code) && code != Code::SUSPECT.into()
            }
            Self::Window(sides) => sides.iter().all(|&side| (POINTS[side] ^ POINTS[side] >> 1) & 0x55 == 0),
        }
    }
}

/// What lies one to four points away on a side: 0 is free, 1 black, 2 white and 3 the wall.
pub fn points_of(side: usize) -> [usize; 4] {
    [0, 2, 4, 6].map(|shift| usize::from(POINTS[side] >> shift & 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_are_numbered_without_gaps_and_opposites_come_in_pairs() {
        assert!(Input::all().map(Input::number).eq(0..INPUTS));
        assert!(Input::all().all(|input| input.opposite().opposite() == input));
    }

    #[test]
    fn a_window_counts_outward_on_both_sides() {
        // Wall, wall, white, black, the point itself, free, black, free, white.
        let word = [3, 3, 2, 1, 0, 0, 1, 0, 2].iter().rfold(0, |word, point| word << 2 | point);
        assert_eq!(window(word, 4).map(points_of), [[1, 2, 3, 3], [0, 1, 0, 2]]);
    }
}
