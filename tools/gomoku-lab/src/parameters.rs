//! Tables of weights that learn by Adam. An entry is a sum of shared parts, so that a rare entry learns from
//! the common ones that resemble it.

use parlor_gomoku_engine::training::{SHAPES, shapes_by_code};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The pull toward the start, as a share of the learning rate.
const DECAY: f32 = 0.02;
/// The same for an entry's own part, where it has shared ones to fall back on.
const OWN_DECAY: f32 = 0.3;
/// How quickly the gradient's mean and its variance forget.
const FORGETTING: [f32; 2] = [0.1, 0.005];

/// All that a table has learnt, from which it can go on.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Memory {
    /// The values with all parts at zero, toward which they decay.
    start: Vec<f32>,
    parts: Vec<f32>,
    momenta: Vec<f32>,
    variances: Vec<f32>,
    steps: i32,
}

/// Each entry is `WIDTH` numbers, and the entries lie end to end.
pub struct Table<const WIDTH: usize = 1> {
    pub values: Vec<f32>,
    /// Summed over a batch.
    pub gradients: Vec<f32>,
    /// For each entry, the parts that it is the sum of.
    recipes: Vec<Vec<usize>>,
    memory: Memory,
}

/// Codes share a part for each of their shapes, and for each pair of them.
pub fn parts_of_code(shapes: [usize; 4]) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |a| (0..a).map(move |b| (shapes[a] + 1) * SHAPES + shapes[b])).chain(shapes)
}

impl Table {
    pub fn by_code() -> Self {
        Self::new(shapes_by_code().into_iter().map(|shapes| Some(parts_of_code(shapes).collect())).collect())
    }
}

impl<const WIDTH: usize> Table<WIDTH> {
    /// Each entry has a part of its own beside the shared ones that are given, or stays zero if it is `None`.
    pub fn new(shared: Vec<Option<Vec<usize>>>) -> Self {
        let entries = shared.len();
        let recipe = |(entry, shared): (usize, Option<Vec<usize>>)| {
            shared
                .map_or(Vec::new(), |parts| parts.iter().map(|part| entries + part).chain([entry]).collect())
        };
        let recipes: Vec<Vec<usize>> = shared.into_iter().enumerate().map(recipe).collect();
        let parts = vec![0.0; WIDTH * recipes.iter().flatten().max().map_or(0, |last| last + 1)];
        let start = vec![0.0; WIDTH * entries];
        let memory = Memory { start, momenta: parts.clone(), variances: parts.clone(), parts, steps: 0 };
        Self { values: vec![0.0; WIDTH * entries], gradients: vec![0.0; WIDTH * entries], recipes, memory }
    }

    /// Entries that share nothing.
    pub fn plain(entries: usize) -> Self {
        Self::new(vec![Some(Vec::new()); entries])
    }

    /// Takes as many values as it holds.
    pub fn start_at(&mut self, values: impl IntoIterator<Item = f32>) {
        self.memory.start.iter_mut().zip(values).for_each(|(start, value)| *start = value);
        self.add_up();
    }

    /// Draws the shared parts at random, or the entries' own if there are none.
    pub fn scatter(&mut self, spread: f32, rng: &mut ChaCha8Rng) {
        let first = self.first_shared();
        self.memory.parts[first..].fill_with(|| rng.random_range(-spread..=spread));
        self.add_up();
    }

    /// Where the shared parts begin, or 0 if there are none.
    fn first_shared(&self) -> usize {
        if self.memory.parts.len() > self.values.len() { self.values.len() } else { 0 }
    }

    pub fn row(&self, entry: usize) -> &[f32; WIDTH] {
        &self.values.as_chunks().0[entry]
    }

    /// Adds a multiple of a row to an entry's gradient.
    pub fn blame(&mut self, entry: usize, factor: f32, row: &[f32; WIDTH]) {
        add(&mut self.gradients.as_chunks_mut().0[entry], factor, row);
    }

    /// As a layer: the sum of the entries, each times its input.
    pub fn weigh(&self, inputs: &[f32]) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        inputs.iter().zip(self.values.as_chunks().0).for_each(|(&input, row)| add(&mut sums, input, row));
        sums
    }

    /// Takes the slopes of those sums into the gradient, and gives the inputs' slopes.
    pub fn blame_weighing<const INPUTS: usize>(
        &mut self,
        inputs: &[f32; INPUTS],
        slopes: &[f32; WIDTH],
    ) -> [f32; INPUTS] {
        std::array::from_fn(|entry| {
            self.blame(entry, inputs[entry], slopes);
            dot(self.row(entry), slopes)
        })
    }

    pub fn memory(&self) -> Memory {
        self.memory.clone()
    }

    /// `None` if the memory is of a table of another size.
    pub fn recall(&mut self, memory: Memory) -> Option<()> {
        let lists = [&memory.parts, &memory.momenta, &memory.variances];
        let fits = lists.iter().all(|list| list.len() == self.memory.parts.len());
        (fits && memory.start.len() == self.values.len()).then(|| {
            self.memory = memory;
            self.add_up();
        })
    }

    /// `damping` keeps a part that was seen once from moving as far as one that is seen always.
    pub fn step(&mut self, rate: f32, damping: f32) {
        let own_parts = self.first_shared();
        let Memory { parts, momenta, variances, steps, .. } = &mut self.memory;
        // Not quite zero, or an unused part's moments would fade into the slow subnormal numbers.
        let mut sums = vec![[1e-9; WIDTH]; parts.len() / WIDTH];
        for (recipe, gradient) in self.recipes.iter().zip(self.gradients.as_chunks().0) {
            recipe.iter().for_each(|&part| add(&mut sums[part], 1.0, gradient));
        }
        self.gradients.fill(0.0);
        *steps += 1;
        let warmth = 1.0 / (1.0 - (1.0 - FORGETTING[1]).powi(*steps));
        let moments = momenta.iter_mut().zip(variances);
        for (at, ((part, gradient), (momentum, variance))) in
            parts.iter_mut().zip(sums.as_flattened()).zip(moments).enumerate()
        {
            *momentum += FORGETTING[0] * (gradient - *momentum);
            *variance += FORGETTING[1] * (gradient * gradient - *variance);
            let decay = if at < own_parts { OWN_DECAY } else { DECAY };
            *part -= rate * (*momentum / ((*variance * warmth).sqrt() + damping) + decay * *part);
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        let parts = self.memory.parts.as_chunks::<WIDTH>().0;
        let entries = self.memory.start.as_chunks().0.iter().zip(&self.recipes);
        for (value, (start, recipe)) in self.values.as_chunks_mut().0.iter_mut().zip(entries) {
            let mut sum = *start;
            recipe.iter().for_each(|&part| add(&mut sum, 1.0, &parts[part]));
            *value = sum;
        }
    }
}

#[inline(always)]
pub fn add<const WIDTH: usize>(sum: &mut [f32; WIDTH], factor: f32, row: &[f32; WIDTH]) {
    sum.iter_mut().zip(row).for_each(|(sum, number)| *sum += factor * number);
}

/// In strands, which the compiler can run side by side. `WIDTH` is a multiple of their number.
#[inline(always)]
pub fn dot<const WIDTH: usize>(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    let mut strands = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|strand| strands[strand] += a[strand] * b[strand]);
    }
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|strand| strands[strand] += strands[strand + half]);
    }
    strands[0]
}

pub fn quantised(number: f32, scale: f32) -> i16 {
    (number * scale).round() as i16
}
