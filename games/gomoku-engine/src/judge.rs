//! Guesses at a position's score and at its moves' promise: the classical weights', plus any network's.

use crate::board::Board;
use crate::cell::Cell;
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
    reader: Option<Reader<'w>>,
    instructions: Instructions,
}

impl<'w> Judge<'w> {
    /// For a board on which no move has been made.
    pub fn new(board: &Board<'w>, instructions: Instructions) -> Self {
        Self {
            reader: board.weights.network.as_ref().map(|network| Reader::new(network, board)),
            instructions,
        }
    }

    /// To be called after each of the board's take-backs.
    pub fn take_back(&mut self, board: &Board) {
        self.reader.iter_mut().for_each(|reader| reader.take_back(board));
    }

    pub fn score(&mut self, board: &Board) -> i32 {
        let correction = self.reader.as_mut().map_or(0, |reader| {
            self.instructions.run(
                #[inline(always)]
                |instructions| reader.score(board, instructions),
            )
        });
        (board.evaluate() + correction).clamp(-MAX_GUESS, MAX_GUESS)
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
                let (start, order) = (list.len(), board.order());
                for cell in cells {
                    list.push(Rated(
                        (order.rate(board.traits(cell)) + bonus(cell)) << 10 | i32::from(cell.0),
                    ));
                }
                if let Some(reader) = &mut self.reader {
                    correct(reader, board, &mut list[start..], instructions);
                }
            },
        );
    }
}

#[inline(always)]
fn correct(reader: &mut Reader, board: &Board, list: &mut [Rated], instructions: Instructions) {
    let query = reader.query(board, instructions);
    let (eights, rest) = list.as_chunks_mut();
    let mut last = [Rated(Cell::NONE.0.into()); 8];
    last[..rest.len()].copy_from_slice(rest);
    for eight in eights.iter_mut().chain([&mut last]) {
        let promises = reader.promises(query, eight.map(Rated::cell), instructions);
        eight.iter_mut().zip(promises).for_each(|(rated, promise)| rated.0 += promise << 10);
    }
    rest.copy_from_slice(&last[..rest.len()]);
}
