//! The engine's network in floating point, with its gradients.

use std::array::from_fn;

use parlor_gomoku_engine::training::{
    CONTEXTS, FACTOR_BITS, INPUTS, Input, LANES, LAYER_CEILING, LINKS, Layers, OFFSETS, POINT_CEILING,
    POOL_BITS, PROMISE_SCALE, ROW_BITS, SITUATIONS, WIDTH,
};
use rand_chacha::ChaCha8Rng;

use super::sample::Sample;
use super::sharing;
use crate::lessons::{move_loss, result_loss};
use crate::parameters::{Memory, Table, add, dot, quantised};

type Row = [f32; WIDTH];

const ONE: f32 = (1 << ROW_BITS) as f32;
const FACTOR_ONE: f32 = (1 << FACTOR_BITS) as f32;
const POINT_MOST: f32 = POINT_CEILING as f32 / ONE;
const LAYER_MOST: f32 = LAYER_CEILING as f32 / ONE;
const POOL_SHARE: f32 = 1.0 / (1 << POOL_BITS) as f32;
/// What the loss on the move counts, beside that on the result.
const MOVE_SHARE: f32 = 0.15;
const DAMPING: f32 = 0.03;
/// The offsets are logits as they stand, and have further to go than the many numbers behind a row.
const OFFSET_HASTE: f32 = 10.0;

/// Keeps a row from straddling cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

pub struct Net {
    inputs: Table<LANES>,
    /// Layers have an entry for each of their inputs.
    hidden: Table<WIDTH>,
    contexts: Table<WIDTH>,
    second: Table<LANES>,
    score: Table<WIDTH>,
    query: Table<WIDTH>,
    biases: Table<WIDTH>,
    links: Table<WIDTH>,
    /// An entry for each situation.
    offsets: Table<{ 2 * OFFSETS }>,
    opposites: Vec<usize>,
    /// Both colours' halves of each input side by side, and their gradients. It halves the look-ups.
    paired: Vec<Aligned>,
    paired_gradients: Vec<Aligned>,
    /// The points' rows and the moves' logits in the sample at hand.
    rows: Vec<Aligned>,
    logits: Vec<f32>,
}

/// What the network makes of a position.
pub struct Thought {
    pool: Row,
    hidden: Row,
    second: Row,
    query: Row,
    pub logit: f32,
}

#[inline(always)]
fn clipped(mut row: Row, most: f32) -> Row {
    row.iter_mut().for_each(|number| *number = number.clamp(0.0, most));
    row
}

/// No slope passes where a row was clipped.
#[inline(always)]
fn gated(mut slopes: Row, row: &Row, most: f32) -> Row {
    for (slope, &number) in slopes.iter_mut().zip(row) {
        *slope = if (number > 0.0) & (number < most) { *slope } else { 0.0 };
    }
    slopes
}

impl Net {
    pub fn zero() -> Self {
        let opposites: Vec<usize> = Input::all().map(|input| input.opposite().number()).collect();
        Self {
            inputs: Table::new(sharing::inputs()),
            hidden: Table::plain(WIDTH),
            contexts: Table::plain(CONTEXTS),
            second: Table::plain(WIDTH),
            score: Table::plain(2),
            query: Table::plain(WIDTH),
            biases: Table::plain(2),
            links: Table::new(sharing::links()),
            offsets: Table::plain(SITUATIONS),
            paired: vec![Aligned([0.0; WIDTH]); opposites.len()],
            paired_gradients: vec![Aligned([0.0; WIDTH]); opposites.len()],
            opposites,
            rows: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Goes on from these layers. If they are all zero, no gradient would reach them, so it starts at random.
    pub fn new(mut layers: Layers, rng: &mut ChaCha8Rng) -> Self {
        let mut net = Self::zero();
        if layers == Layers::zero() {
            net.inputs.scatter(0.03, rng);
            net.second.scatter(0.2, rng);
            let spreads = [0.2, 0.05, 0.1, 0.05, 0.05, 0.0];
            net.wide_tables().into_iter().zip(spreads).for_each(|(table, spread)| table.scatter(spread, rng));
        }
        let mut numbers = layers.numbers();
        let mut take = |count, one| Vec::from_iter(numbers.by_ref().take(count).map(|n| f32::from(*n) / one));
        net.inputs.start_at(take(INPUTS * LANES, ONE));
        net.hidden.start_at(parted::<WIDTH>(&take(WIDTH * WIDTH, FACTOR_ONE)));
        net.contexts.start_at(take(CONTEXTS * WIDTH, ONE));
        net.second.start_at(parted::<LANES>(&take(WIDTH * LANES, FACTOR_ONE)));
        net.score.start_at(take(2 * WIDTH, FACTOR_ONE));
        net.query.start_at(parted::<WIDTH>(&take(WIDTH * WIDTH, FACTOR_ONE)));
        net.biases.start_at(take(2 * WIDTH, ONE));
        net.links.start_at(take(LINKS * WIDTH, ONE));
        net.offsets.start_at(take(SITUATIONS * 2 * OFFSETS, PROMISE_SCALE));
        net.pair_up();
        net
    }

    fn wide_tables(&mut self) -> [&mut Table<WIDTH>; 6] {
        [
            &mut self.hidden,
            &mut self.contexts,
            &mut self.score,
            &mut self.query,
            &mut self.biases,
            &mut self.links,
        ]
    }

    fn pair_up(&mut self) {
        for (own, (paired, &other)) in self.paired.iter_mut().zip(&self.opposites).enumerate() {
            paired.0.copy_from_slice([*self.inputs.row(own), *self.inputs.row(other)].as_flattened());
        }
    }

    pub fn memories(&mut self) -> Vec<Memory> {
        let narrow = [self.inputs.memory(), self.second.memory(), self.offsets.memory()];
        narrow.into_iter().chain(self.wide_tables().map(|table| table.memory())).collect()
    }

    /// `None` if they are of a network of another shape.
    pub fn recall(&mut self, memories: Vec<Memory>) -> Option<()> {
        let mut memories = memories.into_iter();
        self.inputs.recall(memories.next()?)?;
        self.second.recall(memories.next()?)?;
        self.offsets.recall(memories.next()?)?;
        self.pair_up();
        self.wide_tables().into_iter().try_for_each(|table| table.recall(memories.next()?))
    }

    pub fn quantised(&self) -> Layers {
        let tables = [
            (self.inputs.values.clone(), ONE),
            (interleaved(&self.hidden), FACTOR_ONE),
            (self.contexts.values.clone(), ONE),
            (interleaved(&self.second), FACTOR_ONE),
            (self.score.values.clone(), FACTOR_ONE),
            (interleaved(&self.query), FACTOR_ONE),
            (self.biases.values.clone(), ONE),
            (self.links.values.clone(), ONE),
            (self.offsets.values.clone(), PROMISE_SCALE),
        ];
        let numbers =
            tables.iter().flat_map(|(values, one)| values.iter().map(|&number| quantised(number, *one)));
        let mut layers = Layers::zero();
        layers.numbers().zip(numbers).for_each(|(slot, number)| *slot = number);
        layers
    }

    /// Also leaves the moves' logits in [`Self::logits`].
    pub fn think(&mut self, sample: &Sample) -> Thought {
        let mut sum = [0.0; WIDTH];
        self.rows.resize(sample.points.len(), Aligned(sum));
        let mut links = &sample.links[..];
        for (at, (row, inputs)) in self.rows.iter_mut().zip(&sample.points).enumerate() {
            let mut total = [0.0; WIDTH];
            inputs.iter().for_each(|&input| add(&mut total, 1.0, &self.paired[usize::from(input)].0));
            take_links(&mut links, at).for_each(|link| add(&mut total, 1.0, self.links.row(link)));
            row.0 = clipped(total, POINT_MOST);
            add(&mut sum, POOL_SHARE, &row.0);
        }
        let pool = clipped(sum, LAYER_MOST);
        let mut hidden = self.hidden.weigh(&pool);
        sample.contexts.iter().for_each(|&context| add(&mut hidden, 1.0, self.contexts.row(context.into())));
        let hidden = clipped(hidden, LAYER_MOST);
        let mut second = [0.0; WIDTH];
        for ((output, sum), bias) in second.iter_mut().zip(self.second.weigh(&hidden)).zip(self.biases.row(0))
        {
            *output = (sum + bias).clamp(0.0, LAYER_MOST);
        }
        let mut query = self.query.weigh(&hidden);
        add(&mut query, 1.0, self.biases.row(1));
        self.logits.clear();
        let offsets = self.offsets.row(sample.situation.into());
        for (row, &kinds) in self.rows.iter().zip(&sample.moves) {
            let [own, other] = offset_places(kinds);
            self.logits.push(dot(&row.0, &query) + offsets[own] + offsets[other]);
        }
        let logit = dot(self.score.row(0), &hidden) + dot(self.score.row(1), &second);
        Thought { pool, hidden, second, query, logit }
    }

    #[cfg(test)]
    pub fn logits(&self) -> &[f32] {
        &self.logits
    }

    /// The losses on the result and on any best move. Their gradients are added to the batch's.
    pub fn study(&mut self, sample: &Sample) -> (f32, Option<f32>) {
        let Thought { pool, hidden, second, query, logit } = self.think(sample);
        let (loss, slope) = result_loss(logit, sample.result);
        let move_loss = sample.best.map(|best| move_loss(&mut self.logits, best.into()));
        self.logits.truncate(move_loss.map_or(0, |_| usize::MAX));

        let (mut query_slopes, mut offset_slopes) = ([0.0; WIDTH], [0.0; 2 * OFFSETS]);
        for ((slope, row), &kinds) in self.logits.iter().zip(&self.rows).zip(&sample.moves) {
            add(&mut query_slopes, MOVE_SHARE * slope, &row.0);
            offset_places(kinds).into_iter().for_each(|place| offset_slopes[place] += slope);
        }
        self.offsets.blame(sample.situation.into(), MOVE_SHARE, &offset_slopes);
        let second_slopes = gated(self.score.row(1).map(|factor| slope * factor), &second, LAYER_MOST);
        self.score.blame(0, slope, &hidden);
        self.score.blame(1, slope, &second);
        self.biases.blame(0, 1.0, &second_slopes);
        self.biases.blame(1, 1.0, &query_slopes);
        let mut hidden_slopes = self.query.blame_weighing(&hidden, &query_slopes);
        add(
            &mut hidden_slopes,
            1.0,
            &self.second.blame_weighing(&hidden, &from_fn(|lane| second_slopes[lane])),
        );
        add(&mut hidden_slopes, slope, self.score.row(0));
        let hidden_slopes = gated(hidden_slopes, &hidden, LAYER_MOST);
        sample.contexts.iter().for_each(|&context| self.contexts.blame(context.into(), 1.0, &hidden_slopes));
        let pool_slopes = gated(self.hidden.blame_weighing(&pool, &hidden_slopes), &pool, LAYER_MOST);
        let pool_slopes = pool_slopes.map(|slope| POOL_SHARE * slope);
        let mut links = &sample.links[..];
        for (at, (inputs, row)) in sample.points.iter().zip(&self.rows).enumerate() {
            let mut slopes = pool_slopes;
            add(&mut slopes, self.logits.get(at).map_or(0.0, |slope| MOVE_SHARE * slope), &query);
            let slopes = gated(slopes, &row.0, POINT_MOST);
            inputs
                .iter()
                .for_each(|&input| add(&mut self.paired_gradients[usize::from(input)].0, 1.0, &slopes));
            take_links(&mut links, at).for_each(|link| self.links.blame(link, 1.0, &slopes));
        }
        (loss, move_loss)
    }

    /// Learns from the batch, and starts the next.
    pub fn step(&mut self, rate: f32) {
        for (own, Aligned(gradients)) in self.paired_gradients.iter_mut().enumerate() {
            let halves = [own, self.opposites[own]].into_iter().zip(gradients.as_chunks().0);
            halves.for_each(|(input, half)| self.inputs.blame(input, 1.0, half));
            gradients.fill(0.0);
        }
        self.inputs.step(rate, DAMPING);
        self.pair_up();
        self.second.step(rate, DAMPING);
        self.offsets.step(OFFSET_HASTE * rate, DAMPING);
        self.wide_tables().into_iter().for_each(|table| table.step(rate, DAMPING));
    }
}

/// The links of a point, from the front of those that are left.
#[inline(always)]
fn take_links<'s>(links: &mut &'s [[u16; 2]], point: usize) -> impl Iterator<Item = usize> + use<'s> {
    let own;
    (own, *links) = links.split_at(links.iter().take_while(|&&[at, _]| usize::from(at) == point).count());
    own.iter().map(|&[_, link]| link.into())
}

fn offset_places([own, other]: [u8; 2]) -> [usize; 2] {
    [own.into(), OFFSETS + usize::from(other)]
}

/// A layer's factors as the engine lays them out: those of two inputs take turns.
fn interleaved<const OUTPUTS: usize>(layer: &Table<OUTPUTS>) -> Vec<f32> {
    let factor = |at: usize| layer.row(at / (2 * OUTPUTS) * 2 + at % 2)[at / 2 % OUTPUTS];
    (0..layer.values.len()).map(factor).collect()
}

/// The reverse.
fn parted<const OUTPUTS: usize>(factors: &[f32]) -> impl Iterator<Item = f32> {
    factors
        .chunks(2 * OUTPUTS)
        .flat_map(|pair| pair.iter().step_by(2).chain(pair[1..].iter().step_by(2)))
        .copied()
}
