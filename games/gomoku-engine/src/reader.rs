//! Runs the network on the board under search. It catches up with the board's moves only when it is asked
//! something, so the many moves that end in a proof cost it nothing.

use crate::board::{Board, MAX_PLY, MOST_CHANGES};
use crate::cell::{Cell, CellMap};
use crate::code::Code;
use crate::links::Links;
use crate::network::inputs::{Kind, OFFSETS, SIDES, window};
use crate::network::vector::{Factors, Instructions, LANES, Row};
use crate::network::{
    FACTOR_BITS, LAYER_CEILING, Network, POINT_CEILING, POOL_BITS, PROMISE_SCALE, ROW_BITS,
};
use crate::{Colour, Score};

/// The sum of the free points' clipped rows.
type Pool = [[i32; LANES]; 2];

/// What one move made of the points in line with it.
#[derive(Clone, Debug)]
struct Step {
    pool: Pool,
    /// The points, and where their rows were before.
    replaced: [(Cell, u16); MOST_CHANGES],
    changed: usize,
}

/// The rows of the inputs under one rule.
#[derive(Clone, Copy, Debug)]
struct Tables<'w> {
    codes: [&'w [Row]; 2],
    windows: &'w [Row],
}

impl Tables<'_> {
    /// What a point's codes and one of its lines add to its row.
    #[inline(always)]
    fn row(self, [black, white]: [Code; 2], (word, place): (u64, u32), instructions: Instructions) -> Row {
        let codes = instructions.add(self.codes[0][black.number()], self.codes[1][white.number()].swapped());
        instructions.add(codes, self.window(word, place))
    }

    #[inline(always)]
    fn window(self, word: u64, place: u32) -> Row {
        let [before, after] = window(word, place);
        // Either order has the same row, and half the table takes less of the processor's cache.
        self.windows[before.max(after) * SIDES + before.min(after)]
    }
}

#[derive(Debug)]
pub struct Reader<'w> {
    network: &'w Network,
    tables: Tables<'w>,
    /// Unclipped: the root's, room for as many with their links, and then each move's. A take-back thus restores places, and copies no rows.
    rows: Vec<Row>,
    places: CellMap<u16>,
    root_rows: usize,
    /// The points whose rows hold their links for now, and where their own rows are.
    linked: Vec<(Cell, u16)>,
    /// The hash of the position that those links are of, and its hidden layer.
    latest: Option<(u64, Row)>,
    /// The root, and then the moves.
    steps: Vec<Step>,
    /// How many of the board's moves it has taken in.
    ply: usize,
}

impl<'w> Reader<'w> {
    /// For a board on which no move has been made.
    pub fn new(network: &'w Network, board: &Board) -> Self {
        let root_rows = board.free().iter().count() + 1;
        let mut rows = Vec::with_capacity(2 * root_rows + MAX_PLY * MOST_CHANGES);
        let (mut places, mut pool, portable) = (CellMap::default(), Pool::default(), Instructions::PORTABLE);
        // For the cells that are not free.
        rows.push(Row::default());
        let codes = Colour::BOTH.map(|colour| &network.codes[Kind::of(board.rule, colour) as usize][..]);
        let tables = Tables { codes, windows: &network.windows };
        for cell in board.free().iter() {
            let mut row = tables.row(board.codes(cell), board.lines.through(cell, 0), portable);
            for (word, place) in (1..4).map(|direction| board.lines.through(cell, direction)) {
                row = portable.add(row, tables.window(word, place));
            }
            add(&mut pool, portable.clip(row, POINT_CEILING));
            places[cell] = rows.len() as u16;
            rows.push(row);
        }
        rows.resize(2 * root_rows, Row::default());
        let mut steps = Vec::with_capacity(MAX_PLY + 1);
        steps.push(Step { pool, replaced: [Default::default(); MOST_CHANGES], changed: 0 });
        Self {
            network,
            tables,
            rows,
            places,
            root_rows,
            linked: Vec::with_capacity(root_rows),
            latest: None,
            steps,
            ply: 0,
        }
    }

    /// To be called after each of the board's take-backs.
    pub fn take_back(&mut self, board: &Board) {
        if self.ply > board.ply() {
            self.unlink();
            let step = &self.steps[self.ply];
            step.replaced[..step.changed].iter().for_each(|&(cell, place)| self.places[cell] = place);
            self.ply -= 1;
        }
    }

    #[inline(always)]
    pub fn score(&mut self, board: &Board, instructions: Instructions) -> i32 {
        let (layers, hidden) = (self.network.layers(), self.hidden(board, instructions));
        let second = instructions.add(layer(&hidden, &layers.second, instructions), layers.biases[0]);
        let logit = instructions.dot(&[hidden, instructions.clip(second, LAYER_CEILING)], &layers.score);
        ((i64::from(logit) * Score::SCALE as i64) >> (ROW_BITS + FACTOR_BITS)) as i32
    }

    /// The row by which [`Self::promises`] rates this position's moves.
    #[inline(always)]
    pub fn query(&mut self, board: &Board, instructions: Instructions) -> Row {
        let (layers, hidden) = (self.network.layers(), self.hidden(board, instructions));
        let query = instructions.add(layer(&hidden, &layers.query, instructions), layers.biases[1]);
        if board.turn() == Colour::Black { query } else { query.swapped() }
    }

    /// What a move's promise gains for where the latest stones lie.
    #[inline(always)]
    pub fn nearness(&self, board: &Board) -> impl Fn(Cell) -> i32 {
        let [own, other] = &self.network.layers().offsets[board.situation()];
        move |cell| {
            let [to_own, to_other] = board.offsets(cell);
            i32::from(own[usize::from(to_own) % OFFSETS]) + i32::from(other[usize::from(to_other) % OFFSETS])
        }
    }

    #[inline(always)]
    pub fn promises(&self, query: Row, cells: [Cell; 8], instructions: Instructions) -> [i32; 8] {
        let mut rows = [&query; 8];
        for (row, cell) in rows.iter_mut().zip(cells) {
            *row = &self.rows[usize::from(self.places[cell])];
        }
        let mut promises = instructions.dots(query, rows, POINT_CEILING);
        promises.iter_mut().for_each(|promise| *promise >>= 2 * ROW_BITS - (PROMISE_SCALE as u32).ilog2());
        promises
    }

    #[inline(always)]
    fn hidden(&mut self, board: &Board, instructions: Instructions) -> Row {
        if let Some((hash, hidden)) = self.latest
            && hash == board.hash()
        {
            return hidden;
        }
        self.unlink();
        while self.ply < board.ply() {
            self.take_in(board, instructions);
        }
        let (layers, sums, mut pool) =
            (self.network.layers(), self.link(board, instructions), Row::default());
        for (half, colour) in pool.0.iter_mut().zip([board.turn(), board.turn().other()]) {
            for (number, sum) in half.iter_mut().zip(&sums[colour as usize]) {
                *number = (sum >> POOL_BITS).min(LAYER_CEILING.into()) as i16;
            }
        }
        let mut hidden = layer(&pool, &layers.hidden, instructions);
        for context in board.contexts() {
            hidden = instructions.add(hidden, layers.contexts[context]);
        }
        self.latest.insert((board.hash(), instructions.clip(hidden, LAYER_CEILING))).1
    }

    /// Adds the links to their points' rows, and gives the pool of those. A move changes too many links for it to pay
    /// to keep them.
    #[inline(always)]
    fn link(&mut self, board: &Board, instructions: Instructions) -> Pool {
        let (links, table) = (Links::on(board), &self.network.layers().links);
        let mut pool = self.steps[self.ply].pool;
        for cell in board.threats().iter() {
            let mut numbers = links.from(cell);
            let Some(first) = numbers.next() else { continue };
            let mut sum = table[first];
            for number in numbers {
                sum = instructions.add(sum, table[number]);
            }
            let fresh = self.root_rows + self.linked.len();
            let place = std::mem::replace(&mut self.places[cell], fresh as u16);
            self.linked.push((cell, place));
            let old = self.rows[usize::from(place)];
            let new = instructions.add(old, if board.turn() == Colour::Black { sum } else { sum.swapped() });
            self.rows[fresh] = new;
            let gain = instructions
                .subtract(instructions.clip(new, POINT_CEILING), instructions.clip(old, POINT_CEILING));
            add(&mut pool, gain);
        }
        pool
    }

    #[inline(always)]
    fn unlink(&mut self) {
        self.linked.drain(..).for_each(|(cell, place)| self.places[cell] = place);
        self.latest = None;
    }

    #[inline(always)]
    fn take_in(&mut self, board: &Board, instructions: Instructions) {
        let (tables, played) = (self.tables, board.played(self.ply));
        let first = 2 * self.root_rows + self.ply * MOST_CHANGES;
        if self.rows.len() == first {
            self.grow();
        }
        let (earlier, fresh) = self.rows.split_at_mut(first);
        let mut pool = self.steps[self.ply].pool;
        self.ply += 1;
        let step = &mut self.steps[self.ply];
        let taken = earlier[usize::from(self.places[played.cell])];
        let mut gain = instructions.subtract(Row::default(), instructions.clip(taken, POINT_CEILING));
        for (at, change) in played.changes().iter().enumerate() {
            let place = std::mem::replace(&mut self.places[change.cell], (first + at) as u16);
            let ([old_word, new_word], old) =
                (played.words[usize::from(change.direction) % 4], earlier[usize::from(place)]);
            let gone = tables.row(change.old_codes(), (old_word, change.place.into()), instructions);
            let come = tables.row(change.new_codes, (new_word, change.place.into()), instructions);
            let new = instructions.add(instructions.subtract(old, gone), come);
            gain = instructions.add(gain, instructions.clip(new, POINT_CEILING));
            gain = instructions.subtract(gain, instructions.clip(old, POINT_CEILING));
            (fresh[at], step.replaced[at]) = (new, (change.cell, place));
        }
        add(&mut pool, gain);
        (step.pool, step.changed) = (pool, played.changes().len());
    }

    /// Makes room for one more ply, in memory that is already reserved.
    #[cold]
    fn grow(&mut self) {
        self.rows.resize(self.rows.len() + MOST_CHANGES, Row::default());
        self.steps.push(self.steps[0].clone());
    }
}

#[inline(always)]
fn add(pool: &mut Pool, row: Row) {
    for (sum, &number) in pool.as_flattened_mut().iter_mut().zip(row.0.as_flattened()) {
        *sum += i32::from(number);
    }
}

#[inline(always)]
fn layer<const HALVES: usize>(inputs: &Row, factors: &Factors<HALVES>, instructions: Instructions) -> Row {
    let (sums, mut output) = (instructions.weigh(inputs, factors), Row::default());
    // Half the range, which leaves room for the biases.
    const MOST: i32 = i16::MAX as i32 / 2;
    for (number, sum) in output.0.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        *number = (sum >> FACTOR_BITS).clamp(-MOST, MOST) as i16;
    }
    output
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::network::Layers;
    use crate::{Position, Rule};

    fn opinion(reader: &mut Reader, board: &Board, instructions: Instructions) -> (i32, Vec<i32>) {
        let query = reader.query(board, instructions);
        let promises =
            board.free().iter().map(|cell| reader.promises(query, [cell; 8], instructions)[0]).collect();
        (reader.score(board, instructions), promises)
    }

    #[test]
    fn catching_up_on_the_fastest_path_gives_what_a_fresh_portable_reader_has() {
        let (mut rng, mut layers) = (ChaCha8Rng::seed_from_u64(1), Layers::zero());
        layers.numbers().for_each(|number| *number = rng.random_range(-400..400));
        let network = Network::new(layers);
        for rule in Rule::ALL {
            for (width, height) in [(5, 5), (15, 15), (22, 22), (22, 6)] {
                let mut position = Position::new(width, height, rule).unwrap();
                let mut board = Board::new(&position);
                let mut reader = Reader::new(&network, &board);
                for _ in 0..300 {
                    let goes_on = board.ply() == 0 || (board.ply() < MAX_PLY && rng.random_bool(0.7));
                    if let Some(cell) = board.free().iter().choose(&mut rng).filter(|_| goes_on) {
                        board.play(cell, Instructions::best());
                        position.play(cell.into()).unwrap();
                    } else {
                        board.take_back();
                        reader.take_back(&board);
                        position.take_back(position.stones().last().unwrap().0).unwrap();
                    }
                    if rng.random_bool(0.3) {
                        let (mut fresh, passes) = (Board::new(&position), rng.random_bool(0.3));
                        if passes {
                            board.pass();
                            fresh.pass();
                        }
                        assert_eq!(
                            Instructions::best().run(|best| opinion(&mut reader, &board, best)),
                            opinion(&mut Reader::new(&network, &fresh), &fresh, Instructions::PORTABLE),
                        );
                        if passes {
                            board.pass();
                        }
                    }
                }
            }
        }
    }
}
