//! Links: two free points that could share a five, on each of which a stone would make a threat. An attack goes from
//! one such point to the next, which no point's own lines show.

use crate::Colour;
use crate::board::Board;
use crate::cell::Cell;
use crate::lines::set_bits;
use crate::network::inputs::CROSSINGS;
use crate::shape::Shape;

// The neighbours of a point fill a word: 16 bits for each direction, which are two for each of the four places before
// the point and the four after it. Of the two, the lower is about Black.
const STEPS: [i32; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];
const FIRST_OF_EACH_DIRECTION: u64 = 0x0001_0001_0001_0001;
const ABOUT_BLACK: u64 = 0x5555_5555_5555_5555;

/// Laid out as [`crate::lines::Lines`]: the colours for which each point has a crossing.
pub struct Links<'b> {
    board: &'b Board,
    crossed: [[u64; 64]; 4],
}

impl<'b> Links<'b> {
    #[inline(always)]
    pub fn on(board: &'b Board) -> Self {
        let mut crossed = [[0; 64]; 4];
        for cell in board.threats().iter() {
            let threats = threat_lines(board, cell);
            for (direction, lines) in crossed.iter_mut().enumerate() {
                let (line, place) = cell.on_line(direction);
                lines[line] |= on_any_line(threats & !(3 << (16 * direction))) << (2 * place);
            }
        }
        Self { board, crossed }
    }

    /// The numbers of the links from one of [`Board::threats`]. Along its threat, they also lead to the other colour's
    /// crossings, since a defence there would strike back.
    #[inline(always)]
    pub fn from(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let (board, mut crossed, mut stones) = (self.board, 0, 0);
        for direction in 0..4 {
            let (line, place) = cell.on_line(direction);
            crossed |= neighbours(self.crossed[direction][line], place) << (16 * direction);
            stones |= neighbours(board.lines.through(cell, direction).0, place) << (16 * direction);
        }
        let threats = threat_lines(board, cell);
        let ends = crossed & (on_any_line(threats) * ABOUT_BLACK) | recoloured(crossed) & (threats * 0x5555);
        set_bits(ends & !shadows(recoloured(stones))).map(
            #[inline(always)]
            move |bit| number(board, cell, bit as usize),
        )
    }
}

#[inline(always)]
fn number(board: &Board, cell: Cell, bit: usize) -> usize {
    let (colour, direction) = (Colour::BOTH[bit % 2], bit / 16 % 4);
    let steps = STEPS[bit / 2 % 8];
    let (word, place) = board.lines.through(cell, direction);
    let with_stone = word | (colour as u64 + 1) << (2 * place);
    let together =
        board.lines.table.pair(with_stone, place.wrapping_add_signed(steps)) >> (4 * colour as u8) & 15;
    let far = cell.moved(direction, steps);
    let mut number = usize::from(colour != board.turn()) * Shape::ALL.len() + usize::from(together);
    for (cell, colour) in [(cell, colour), (far, colour), (far, colour.other())] {
        number = number * CROSSINGS + crossing(board, cell, colour, direction);
    }
    number
}

#[inline(always)]
fn crossing(board: &Board, cell: Cell, colour: Colour, direction: usize) -> usize {
    let others = board.shapes(cell, colour) & !(15 << (4 * direction));
    let threat = usize::from(at_least(Shape::OpenThree, others) != 0)
        + usize::from(at_least(Shape::ClosedFour, others) != 0);
    threat | (3 * usize::from(board.may_be_foul(cell, colour)))
}

/// The lowest bit of each nibble that holds such a shape, which is an open three or better.
#[inline(always)]
fn at_least(shape: Shape, nibbles: u16) -> u16 {
    (((nibbles & 0x7777) + 0x1111 * (16 - shape as u16)) & nibbles & 0x8888) >> 3
}

/// At the first place of each direction, the colours that would make a threat along it. A foul counts along all.
#[inline(always)]
fn threat_lines(board: &Board, cell: Cell) -> u64 {
    let mut lines = 0;
    for colour in Colour::BOTH {
        let nibbles = at_least(Shape::OpenThree, board.shapes(cell, colour))
            | (0x1111 * u16::from(board.may_be_foul(cell, colour)));
        // The product spreads the four nibbles to 16 bits apart.
        lines |= ((u64::from(nibbles) * 0x10_0100_1001) & FIRST_OF_EACH_DIRECTION) << colour as u8;
    }
    lines
}

/// The colours that any direction has.
#[inline(always)]
fn on_any_line(lines: u64) -> u64 {
    let halves = lines | lines >> 32;
    (halves | halves >> 16) & 3
}

#[inline(always)]
fn neighbours(word: u64, place: u32) -> u64 {
    let around = word >> (2 * (place - 4));
    around & 0xff | around >> 2 & 0xff00
}

#[inline(always)]
fn recoloured(neighbours: u64) -> u64 {
    (neighbours & ABOUT_BLACK) << 1 | neighbours >> 1 & ABOUT_BLACK
}

/// The neighbours, and all that lie behind them.
#[inline(always)]
fn shadows(mut neighbours: u64) -> u64 {
    for (shift, before, after) in [(2, 0x003f, 0xfc00), (4, 0x000f, 0xf000)] {
        neighbours |= neighbours >> shift & (before * FIRST_OF_EACH_DIRECTION)
            | neighbours << shift & (after * FIRST_OF_EACH_DIRECTION);
    }
    neighbours
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Position, Rule};

    /// The same links, by a walk along each line.
    fn walked(position: &Position, board: &Board, cell: Cell) -> Vec<usize> {
        let level =
            |shape: Shape| usize::from(shape >= Shape::OpenThree) + usize::from(shape >= Shape::ClosedFour);
        let level = |cell, colour, direction: usize| {
            if board.may_be_foul(cell, colour) {
                3
            } else {
                level(board.lines.shapes(cell, colour)[direction])
            }
        };
        let mut numbers = Vec::new();
        for (colour, direction) in
            Colour::BOTH.into_iter().flat_map(|colour| (0..4).map(move |d| (colour, d)))
        {
            let crossing =
                |cell, colour| (1..4).map(|turn| level(cell, colour, (direction + turn) % 4)).max().unwrap();
            let is_own =
                |far: Cell| position.stones().iter().any(|&(at, owner)| far == at.into() && owner == colour);
            let is_along = level(cell, colour, direction) > 0;
            let mut lines = board.lines.clone();
            lines.flip(cell, colour);
            for sign in [-1, 1] {
                let ray = (1..=4).map(|steps| cell.moved(direction, sign * steps));
                let ray = ray.take_while(|&far| board.free().contains(far) || is_own(far));
                for far in ray.filter(|&far| board.threats().contains(far)) {
                    let [near, own, other] =
                        [crossing(cell, colour), crossing(far, colour), crossing(far, colour.other())];
                    if (own > 0 && (is_along || near > 0)) || (other > 0 && is_along) {
                        let together = lines.shapes(far, colour)[direction] as usize;
                        let waits = usize::from(colour != position.turn);
                        numbers.push((waits * 14 + together) * 64 + near * 16 + own * 4 + other);
                    }
                }
            }
        }
        numbers
    }

    #[test]
    fn the_words_give_the_links_that_a_walk_finds() {
        let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), 0);
        for rule in Rule::ALL {
            for (width, height) in [(7, 7), (15, 15), (22, 22), (22, 6)] {
                let mut position = Position::new(width, height, rule).unwrap();
                let moves = position.points().sample(&mut rng, usize::from(width) * usize::from(height) / 2);
                for (number, point) in moves.into_iter().enumerate() {
                    position.play(point).unwrap();
                    let board = Board::new(&position);
                    for cell in board.threats().iter().filter(|_| number % 7 == 0) {
                        let mut both =
                            [Links::on(&board).from(cell).collect(), walked(&position, &board, cell)];
                        both.iter_mut().for_each(|numbers| numbers.sort_unstable());
                        assert_eq!(both[0], both[1]);
                        seen += both[0].len();
                    }
                }
            }
        }
        assert!(seen > 1_000, "{seen}");
    }
}
