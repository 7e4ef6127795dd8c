//! How promising a move looks at a glance, which is what the weakest levels go by.

use crate::board::Board;
use crate::cell::{CELLS, Cell};
use crate::code::CODES;
use crate::network::inputs::OFFSETS;

/// By the difference of two cells: 0 if they are more than four apart, else a number for that offset and its
/// mirror images.
static OFFSET_KINDS: [u8; 2 * CELLS] = {
    let (mut kinds, mut at) = ([0; 2 * CELLS], 0);
    while at < 81 {
        let (x, y) = (at % 9 - 4_i32, at / 9 - 4_i32);
        let (long, short) = if x.abs() > y.abs() { (x.abs(), y.abs()) } else { (y.abs(), x.abs()) };
        kinds[(CELLS as i32 + 32 * y + x) as usize] = (long * (long + 1) / 2 + short) as u8;
        at += 1;
    }
    kinds
};

/// What the move order knows about one move, each for the mover and then for the opponent.
#[derive(Clone, Copy, Debug)]
pub struct MoveTraits {
    pub codes: [u16; 2],
    pub offsets: [u8; 2],
}

/// In each pair, the first number is about the colour to move and the second about the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub code: Vec<[i16; 2]>,
    /// By where it lies to each colour's latest stone.
    pub offset: [[i16; 2]; OFFSETS],
}

impl Default for Order {
    fn default() -> Self {
        Self { code: vec![[0; 2]; CODES], offset: Default::default() }
    }
}

impl Order {
    pub(crate) fn rate(&self, traits: MoveTraits) -> i32 {
        self.rate_for(0, traits) + self.rate_for(1, traits)
    }

    /// The part that comes from the mover's stones (0) or from the opponent's (1).
    pub(crate) fn rate_for(&self, side: usize, traits: MoveTraits) -> i32 {
        i32::from(self.code[usize::from(traits.codes[side])][side])
            + i32::from(self.offset[usize::from(traits.offsets[side]) % OFFSETS][side])
    }
}

impl Board {
    pub fn traits(&self, cell: Cell) -> MoveTraits {
        let (me, them) = (self.turn(), self.turn().other());
        let code = |colour| self.code(cell, colour).number() as u16;
        MoveTraits { codes: [code(me), code(them)], offsets: self.offsets(cell) }
    }

    /// How a point lies to the mover's latest stone, and to the opponent's.
    #[inline(always)]
    pub fn offsets(&self, cell: Cell) -> [u8; 2] {
        let offset = |colour| OFFSET_KINDS[CELLS + cell.index() - self.latest(colour).index()];
        [offset(self.turn()), offset(self.turn().other())]
    }
}
