//! The position under search. A move updates the shapes and threats of the points in line with it.

use crate::cell::{Cell, CellMap, CellSet};
use crate::code::{Code, CodeTable, Tally, Threat};
use crate::lines::{Lines, set_bits};
use crate::network::vector::Instructions;
use crate::{Colour, Position, Rule};

/// How many moves can be taken back.
pub const MAX_PLY: usize = 128;
/// How many points one move can change: five on either side along four lines.
pub const MOST_CHANGES: usize = 40;

/// The first direction's part of [`Spot::shapes`].
const BOTH_NIBBLES: u32 = 0x000f_000f;

/// What each colour would make on a free point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Spot {
    /// A nibble for each direction, Black's in the low half.
    shapes: u32,
    codes: [Code; 2],
}

/// All that is cheaper to copy than to undo.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct State {
    tallies: [Tally; 2],
    /// Where each colour would make a four or better.
    fours: [CellSet; 2],
    /// Where either would make an open three or better.
    threats: CellSet,
    near_stones: CellSet,
    latest: [Cell; 2],
    hash: u64,
}

/// What a move did to a free point in line with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    pub cell: Cell,
    pub direction: u8,
    /// In the word of that line.
    pub place: u8,
    old: Spot,
    pub new_codes: [Code; 2],
}

impl Change {
    pub fn old_codes(&self) -> [Code; 2] {
        self.old.codes
    }
}

/// A move, with what it takes to undo it or to follow it later.
#[derive(Clone, Debug)]
pub struct Played {
    before: State,
    pub cell: Cell,
    /// The four lines through it, before and after.
    pub words: [[u64; 2]; 4],
    changes: [Change; MOST_CHANGES],
    changed: usize,
}

impl Played {
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.changed]
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub lines: Lines,
    pub rule: Rule,
    turn: Colour,
    free: CellSet,
    spots: CellMap<Spot>,
    state: State,
    codes: [&'static CodeTable; 2],
    played: Vec<Played>,
    ply: usize,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            lines: position.lines(),
            rule: position.rule,
            turn: position.turn,
            free: CellSet::default(),
            spots: CellMap::default(),
            state: State::default(),
            codes: Colour::BOTH.map(|colour| Code::table(position.rule.has_fouls(colour))),
            played: Vec::with_capacity(MAX_PLY),
            ply: 0,
        };
        let (width, height) = (u64::from(position.width()), u64::from(position.height()));
        board.state.hash = scramble(width << 32 | height << 24 | (position.rule as u64) << 16);
        position.stones().iter().for_each(|&(point, colour)| board.note_stone(point.into(), colour));
        for cell in position.points().map(Cell::from) {
            if board.lines.is_free(cell) {
                let nibbles = |colour| {
                    board.lines.shapes(cell, colour).iter().rfold(0, |bits, &shape| bits << 4 | shape as u32)
                };
                let spot = board.spot(nibbles(Colour::Black) | nibbles(Colour::White) << 16);
                board.free.insert(cell);
                board.account(cell, Default::default(), spot.codes);
                board.spots[cell] = spot;
            }
        }
        board
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// Moves made since the start of the search.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn hash(&self) -> u64 {
        self.state.hash ^ (self.turn as u64).wrapping_neg()
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_hash(cell, self.turn)
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The free points near enough to a stone to be worth a thought.
    pub fn candidates(&self) -> CellSet {
        self.state.near_stones.and(&self.free)
    }

    pub fn code(&self, cell: Cell, colour: Colour) -> Code {
        self.spots[cell].codes[colour as usize]
    }

    pub fn codes(&self, cell: Cell) -> [Code; 2] {
        self.spots[cell].codes
    }

    /// The move that was made at an earlier ply.
    pub fn played(&self, ply: usize) -> &Played {
        &self.played[ply]
    }

    pub fn shapes(&self, cell: Cell, colour: Colour) -> u16 {
        (self.spots[cell].shapes >> (16 * colour as u32)) as u16
    }

    pub fn tally(&self, colour: Colour) -> Tally {
        self.state.tallies[colour as usize]
    }

    pub fn fours(&self, colour: Colour) -> &CellSet {
        &self.state.fours[colour as usize]
    }

    pub fn threats(&self) -> &CellSet {
        &self.state.threats
    }

    pub fn latest(&self, colour: Colour) -> Cell {
        self.state.latest[colour as usize]
    }

    /// Whether this free cell is forbidden to the colour to move.
    pub fn is_foul(&mut self, cell: Cell) -> bool {
        self.may_be_foul(cell, self.turn) && self.lines.is_foul(cell)
    }

    pub fn may_be_foul(&self, cell: Cell, colour: Colour) -> bool {
        self.rule.has_fouls(colour) & self.code(cell, colour).may_be_foul()
    }

    /// The indices into [`crate::network::Layers::contexts`]. Fives, and an open four for the mover, leave nothing to
    /// guess.
    pub fn contexts(&self) -> [usize; 3] {
        let role = self.rule as usize + if self.rule == Rule::Renju { self.turn as usize } else { 0 };
        [
            self.tally(self.turn).kinds() % 64,
            64 + self.tally(self.turn.other()).kinds() % 128,
            64 + 128 + role,
        ]
    }

    pub fn play(&mut self, cell: Cell, instructions: Instructions) {
        if self.ply == self.played.len() {
            let changes = [Change::default(); MOST_CHANGES];
            self.played.push(Played { before: self.state, cell, words: [[0; 2]; 4], changes, changed: 0 });
        }
        // Held apart for the loop, so that the compiler knows it to alias nothing.
        let mut stack = std::mem::take(&mut self.played);
        instructions.run(
            #[inline(always)]
            |_| self.put_down(cell, &mut stack[self.ply]),
        );
        self.played = stack;
        self.turn = self.turn.other();
        self.ply += 1;
    }

    #[inline(always)]
    fn put_down(&mut self, cell: Cell, played: &mut Played) {
        (played.before, played.cell) = (self.state, cell);
        self.lines.flip(cell, self.turn);
        self.free.flip(cell);
        self.note_stone(cell, self.turn);
        self.account(cell, self.spots[cell].codes, Default::default());
        // One loop over all four lines, with no branch in it: most of a move's time would go to wrong predictions.
        let (mut places, mut around) = ([0; 4], 0);
        for (direction, first_bit) in [0, 1, 32, 33].into_iter().enumerate() {
            let (word, place) = self.lines.through(cell, direction);
            (played.words[direction], places[direction]) = ([word & !(3 << (2 * place)), word], place);
            around |= self.lines.free_around(word, place) << first_bit;
        }
        let (table, mut changed, mut new_threats) = (*self.lines.table, 0, 0_u64);
        for bit in set_bits(around) {
            let (direction, steps) = (bit as usize >> 4 & 2 | bit as usize & 1, (bit as i32 >> 1 & 15) - 5);
            let (neighbour, place) =
                (cell.moved(direction, steps), places[direction].wrapping_add_signed(steps));
            let (old, pair) =
                (self.spots[neighbour], u32::from(table.pair(played.words[direction][1], place)));
            let shift = 4 * direction;
            let new = self
                .spot(old.shapes & !(BOTH_NIBBLES << shift) | ((pair | pair << 12) & BOTH_NIBBLES) << shift);
            self.spots[neighbour] = new;
            let (direction, place) = (direction as u8, place as u8);
            played.changes[changed] = Change { cell: neighbour, direction, place, old, new_codes: new.codes };
            new_threats |= u64::from(Code::threats_differ(old.codes, new.codes)) << changed;
            changed += 1;
        }
        played.changed = changed;
        for at in set_bits(new_threats) {
            let change = &played.changes[at as usize];
            self.account(change.cell, change.old.codes, change.new_codes);
        }
    }

    /// Takes back the latest [`Self::play`].
    pub fn take_back(&mut self) {
        self.ply -= 1;
        self.turn = self.turn.other();
        let played = &self.played[self.ply];
        played.changes().iter().for_each(|change| self.spots[change.cell] = change.old);
        self.state = played.before;
        self.lines.flip(played.cell, self.turn);
        self.free.flip(played.cell);
    }

    /// Hands over the turn. A second call hands it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    #[inline(always)]
    fn note_stone(&mut self, cell: Cell, colour: Colour) {
        self.state.hash ^= stone_hash(cell, colour);
        self.state.near_stones.insert_around(cell);
        self.state.latest[colour as usize] = cell;
    }

    fn spot(&self, shapes: u32) -> Spot {
        Spot {
            shapes,
            codes: [self.codes[0][(shapes & 0xffff) as usize], self.codes[1][(shapes >> 16) as usize]],
        }
    }

    #[inline(always)]
    fn account(&mut self, cell: Cell, old: [Code; 2], new: [Code; 2]) {
        let threatens =
            |[black, white]: [Code; 2]| black.is_at_least(Threat::Three) | white.is_at_least(Threat::Three);
        self.state.threats.flip_if(cell, threatens(old) != threatens(new));
        for colour in 0..2 {
            let (old, new) = (old[colour], new[colour]);
            self.state.tallies[colour].replace(old, new);
            self.state.fours[colour]
                .flip_if(cell, old.is_at_least(Threat::Four) != new.is_at_least(Threat::Four));
        }
    }
}

fn stone_hash(cell: Cell, colour: Colour) -> u64 {
    scramble(u64::from(cell.0) << 1 | colour as u64)
}

/// SplitMix64's mixing step, which is cheaper than a cache miss in a table of keys.
pub fn scramble(seed: u64) -> u64 {
    let bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn assert_same(board: &Board, position: &Position) {
        let fresh = Board::new(position);
        assert_eq!((board.state, board.free, board.turn), (fresh.state, fresh.free, fresh.turn));
        board.free.iter().for_each(|cell| assert_eq!(board.spots[cell], fresh.spots[cell]));
    }

    #[test]
    fn moves_and_take_backs_leave_what_a_fresh_board_has() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for rule in Rule::ALL {
            for (width, height) in [(5, 5), (15, 15), (22, 22), (22, 6)] {
                let mut position = Position::new(width, height, rule).unwrap();
                let mut board = Board::new(&position);
                while let Some(cell) = board.free.iter().choose(&mut rng).filter(|_| board.ply < MAX_PLY) {
                    let foreseen = board.hash_after(cell);
                    board.play(cell, Instructions::best());
                    assert_eq!(board.hash(), foreseen);
                    position.play(cell.into()).unwrap();
                    assert_same(&board, &position);
                }
                while let Some(&(point, _)) = position.stones().last() {
                    board.take_back();
                    position.take_back(point).unwrap();
                    assert_same(&board, &position);
                }
            }
        }
    }
}
