//! Guesses at a position's score and at its moves' promise, as the search asks for them.

use crate::board::Board;
use crate::cell::Cell;
use crate::network::Network;
use crate::network::vector::Instructions;
use crate::reader::Reader;
use crate::score::MAX_GUESS;

/// A move's promise above its cell, so that plain integers compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated(i32);

impl Rated {
    pub fn cell(self) -> Cell {
        Cell((self.0 & 0x3ff) as u16)
    }

    pub fn promise(self) -> i32 {
        self.0 >> 10
    }

    /// The index of the most promising. Two plain passes, as those become vector instructions.
    #[inline(always)]
    pub fn best_of(list: &[Self]) -> Option<usize> {
        let best = list.iter().fold(i32::MIN, |best, rated| best.max(rated.0));
        let at = list
            .iter()
            .zip(0..)
            .fold(0_u32, |found, (rated, at)| found | if rated.0 == best { at } else { 0 });
        (!list.is_empty()).then_some(at as usize)
    }
}

#[derive(Debug)]
pub struct Judge<'w> {
    reader: Reader<'w>,
    instructions: Instructions,
}

impl<'w> Judge<'w> {
    /// For a board on which no move has been made.
    pub fn new(network: &'w Network, board: &Board, instructions: Instructions) -> Self {
        Self { reader: Reader::new(network, board), instructions }
    }

    /// To be called after each of the board's take-backs.
    pub fn take_back(&mut self, board: &Board) {
        self.reader.take_back(board);
    }

    pub fn score(&mut self, board: &Board) -> i32 {
        let score = self.instructions.run(
            #[inline(always)]
            |instructions| self.reader.score(board, instructions),
        );
        score.clamp(-MAX_GUESS, MAX_GUESS)
    }

    /// Adds the moves to the end of a list.
    pub fn rate(
        &mut self,
        board: &Board,
        cells: impl Iterator<Item = Cell>,
        bonus: impl Fn(Cell) -> i32,
        list: &mut Vec<Rated>,
    ) {
        self.instructions.run(
            #[inline(always)]
            |instructions| {
                let (start, query) = (list.len(), self.reader.query(board, instructions));
                let nearness = self.reader.nearness(board);
                for cell in cells {
                    list.push(Rated((bonus(cell) + nearness(cell)) << 10 | i32::from(cell.0)));
                }
                let end = list.len();
                list.extend([Rated(Cell::NONE.0.into()); 7]);
                for eight in list[start..].as_chunks_mut().0 {
                    let promises = self.reader.promises(query, eight.map(Rated::cell), instructions);
                    eight.iter_mut().zip(promises).for_each(|(rated, promise)| rated.0 += promise << 10);
                }
                list.truncate(end);
            },
        );
    }
}
