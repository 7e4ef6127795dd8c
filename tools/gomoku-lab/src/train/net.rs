//! The engine's network in floating point, with its gradients.

use std::array::from_fn;

use parlor_gomoku_engine::Score;
use parlor_gomoku_engine::training::{
    CONTEXTS, FACTOR_BITS, Input, LANES, LAYER_CEILING, Layers, ORDER_SCALE, POINT_CEILING, POOL_BITS,
    ROW_BITS, SHAPES, SITUATIONS, WIDTH, points_of, shapes_by_code,
};
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use crate::lessons::{move_loss, result_loss};
use crate::parameters::{Memory, Table, add, parts_of_code, quantised};

type Row = [f32; WIDTH];

const ONE: f32 = (1 << ROW_BITS) as f32;
const POINT_MOST: f32 = POINT_CEILING as f32 / ONE;
const LAYER_MOST: f32 = LAYER_CEILING as f32 / ONE;
const POOL_SHARE: f32 = 1.0 / (1 << POOL_BITS) as f32;
/// What the loss on the move counts, beside that on the result.
const MOVE_SHARE: f32 = 0.15;
const DAMPING: f32 = 0.03;

pub struct Net {
    inputs: Table<LANES>,
    hidden: Table<WIDTH>,
    contexts: Table<WIDTH>,
    score: Table<WIDTH>,
    query: Table<WIDTH>,
    query_biases: Table<WIDTH>,
    opposites: Vec<usize>,
    /// Both colours' halves of each input side by side, and their gradients. It halves the look-ups.
    paired: Vec<Row>,
    paired_gradients: Vec<Row>,
    /// The points' rows and the moves' logits in the sample at hand.
    rows: Vec<Row>,
    logits: Vec<f32>,
}

/// What the network makes of a position.
pub struct Thought {
    pool: Row,
    hidden: Row,
    query: Row,
    pub logit: f32,
}

/// Codes share parts as in the classical weights. Windows share one for what lies at each distance.
fn shared_parts() -> Vec<Option<Vec<usize>>> {
    const CODE_PARTS: usize = SHAPES * (SHAPES + 1);
    let shapes = shapes_by_code();
    let parts = |input| match input {
        Input::OwnCode(code) => parts_of_code(shapes[code]).collect(),
        Input::OtherCode(code) => parts_of_code(shapes[code]).map(|part| CODE_PARTS + part).collect(),
        Input::Window(sides) => {
            let [before, after] = sides.map(points_of);
            let part = |at: usize| 16 * at + 4 * before[at].max(after[at]) + before[at].min(after[at]);
            (0..4).map(|at| 2 * CODE_PARTS + part(at)).collect()
        }
    };
    Input::all().map(|input| (!input.is_background()).then(|| parts(input))).collect()
}

/// In eight strands, which the compiler can run side by side.
#[inline(always)]
fn dot(a: Row, b: Row) -> f32 {
    let mut strands = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        add(&mut strands, 1.0, from_fn(|strand| a[strand] * b[strand]));
    }
    let [a, b, c, d]: [f32; 4] = from_fn(|strand| strands[strand] + strands[strand + 4]);
    (a + c) + (b + d)
}

#[inline(always)]
fn clipped(row: Row, most: f32) -> Row {
    from_fn(|lane| row[lane].clamp(0.0, most))
}

/// No slope passes where a row was clipped.
#[inline(always)]
fn gated(slopes: Row, row: Row, most: f32) -> Row {
    from_fn(|lane| if (row[lane] > 0.0) & (row[lane] < most) { slopes[lane] } else { 0.0 })
}

impl Net {
    pub fn new(rng: &mut ChaCha8Rng) -> Self {
        let opposites: Vec<usize> = Input::all().map(|input| input.opposite().number()).collect();
        let mut net = Self {
            inputs: Table::new(shared_parts()).scattered(0.03, rng),
            hidden: Table::plain(WIDTH).scattered(0.25, rng),
            contexts: Table::plain(CONTEXTS).scattered(0.05, rng),
            score: Table::plain(2).scattered(0.1, rng),
            query: Table::plain(WIDTH).scattered(0.05, rng),
            query_biases: Table::plain(SITUATIONS).scattered(0.05, rng),
            paired: Vec::new(),
            paired_gradients: vec![[0.0; WIDTH]; opposites.len()],
            opposites,
            rows: Vec::new(),
            logits: Vec::new(),
        };
        net.pair_up();
        net
    }

    /// In the order of [`Layers::numbers`], each with the bits that it has behind the point there.
    fn layers(&mut self) -> [(&mut Table<WIDTH>, u32); 5] {
        [
            (&mut self.hidden, FACTOR_BITS),
            (&mut self.contexts, ROW_BITS),
            (&mut self.score, FACTOR_BITS),
            (&mut self.query, FACTOR_BITS),
            (&mut self.query_biases, ROW_BITS),
        ]
    }

    fn pair_up(&mut self) {
        let pair = |(own, &other): (usize, &usize)| {
            let halves = [self.inputs.row(own), self.inputs.row(other)];
            from_fn(|lane| halves.as_flattened()[lane])
        };
        self.paired = self.opposites.iter().enumerate().map(pair).collect();
    }

    pub fn memories(&mut self) -> Vec<Memory> {
        [self.inputs.memory()].into_iter().chain(self.layers().map(|(table, _)| table.memory())).collect()
    }

    /// `None` if they are of a network of another shape.
    pub fn recall(&mut self, memories: Vec<Memory>) -> Option<()> {
        let mut memories = memories.into_iter();
        self.inputs.recall(memories.next()?)?;
        self.pair_up();
        self.layers().into_iter().try_for_each(|(table, _)| table.recall(memories.next()?))
    }

    pub fn quantised(&mut self) -> Layers {
        let mut numbers: Vec<i16> = self.inputs.values.iter().map(|&number| quantised(number, ONE)).collect();
        for (table, bits) in self.layers() {
            numbers.extend(table.values.iter().map(|&number| quantised(number, (1 << bits) as f32)));
        }
        let mut layers = Layers::zero();
        layers.numbers().zip(numbers).for_each(|(slot, number)| *slot = number);
        layers
    }

    /// Also leaves the moves' logits in [`Self::logits`].
    pub fn think(&mut self, Sample { sight, .. }: &Sample) -> Thought {
        let mut sum = [0.0; WIDTH];
        self.rows.resize(sight.points.len(), sum);
        for (row, inputs) in self.rows.iter_mut().zip(&sight.points) {
            let mut total = [0.0; WIDTH];
            inputs.iter().for_each(|&input| add(&mut total, 1.0, self.paired[usize::from(input)]));
            *row = clipped(total, POINT_MOST);
            add(&mut sum, POOL_SHARE, *row);
        }
        let pool = clipped(sum, LAYER_MOST);
        let mut hidden = from_fn(|lane| dot(self.hidden.row(lane), pool));
        sight.contexts.iter().for_each(|&context| add(&mut hidden, 1.0, self.contexts.row(context)));
        let hidden = clipped(hidden, LAYER_MOST);
        let mut query = from_fn(|lane| dot(self.query.row(lane), hidden));
        add(&mut query, 1.0, self.query_biases.row(sight.situation));
        self.logits.resize(sight.moves.len(), 0.0);
        for ((logit, &(_, promise)), &row) in self.logits.iter_mut().zip(&sight.moves).zip(&self.rows) {
            *logit = f32::from(promise) / ORDER_SCALE + dot(row, query);
        }
        let correction = dot(self.score.row(0), hidden) + dot(self.score.row(1), pool);
        Thought { pool, hidden, query, logit: sight.score as f32 / Score::SCALE as f32 + correction }
    }

    #[cfg(test)]
    pub fn logits(&self) -> &[f32] {
        &self.logits
    }

    /// The losses on the result and on any best move. Their gradients are added to the batch's.
    pub fn study(&mut self, sample: &Sample) -> (f32, Option<f32>) {
        let Thought { pool, hidden, query, logit } = self.think(sample);
        let (loss, slope) = result_loss(logit, sample.result);
        let move_loss = sample.best.map(|best| move_loss(&mut self.logits, best));
        self.logits.truncate(move_loss.map_or(0, |_| usize::MAX));

        let [mut query_slopes, mut hidden_slopes, mut pool_slopes] = [[0.0; WIDTH]; 3];
        self.logits
            .iter()
            .zip(&self.rows)
            .for_each(|(slope, &row)| add(&mut query_slopes, MOVE_SHARE * slope, row));
        self.query_biases.blame(sample.sight.situation, 1.0, query_slopes);
        for (lane, slope) in query_slopes.into_iter().enumerate() {
            self.query.blame(lane, slope, hidden);
            add(&mut hidden_slopes, slope, self.query.row(lane));
        }
        for (entry, (row, slopes)) in
            [(hidden, &mut hidden_slopes), (pool, &mut pool_slopes)].into_iter().enumerate()
        {
            self.score.blame(entry, slope, row);
            add(slopes, slope, self.score.row(entry));
        }
        let hidden_slopes = gated(hidden_slopes, hidden, LAYER_MOST);
        sample.sight.contexts.iter().for_each(|&context| self.contexts.blame(context, 1.0, hidden_slopes));
        for (lane, slope) in hidden_slopes.into_iter().enumerate() {
            self.hidden.blame(lane, slope, pool);
            add(&mut pool_slopes, slope, self.hidden.row(lane));
        }
        let pool_slopes = gated(pool_slopes, pool, LAYER_MOST).map(|slope| POOL_SHARE * slope);
        for (at, (inputs, &row)) in sample.sight.points.iter().zip(&self.rows).enumerate() {
            let mut slopes = pool_slopes;
            add(&mut slopes, self.logits.get(at).map_or(0.0, |slope| MOVE_SHARE * slope), query);
            let slopes = gated(slopes, row, POINT_MOST);
            inputs.iter().for_each(|&input| add(&mut self.paired_gradients[usize::from(input)], 1.0, slopes));
        }
        (loss, move_loss)
    }

    /// Learns from the batch, and starts the next.
    pub fn step(&mut self, rate: f32) {
        for (own, gradients) in self.paired_gradients.iter_mut().enumerate() {
            let gradients = std::mem::take(gradients);
            let halves = [own, self.opposites[own]].into_iter().zip(gradients.as_chunks().0);
            halves.for_each(|(input, &half)| self.inputs.blame(input, 1.0, half));
        }
        self.inputs.step(rate, DAMPING);
        self.pair_up();
        self.layers().into_iter().for_each(|(table, _)| table.step(rate, DAMPING));
    }
}
