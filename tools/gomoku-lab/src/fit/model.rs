//! What is fitted, and to what.

use parlor_gomoku_engine::Weights;
use parlor_gomoku_engine::training::Features;

pub const DAMPING: f32 = 0.3;

pub struct Sample {
    pub features: Features,
    /// The mover's expected result.
    pub result: f32,
    /// The index of the best move, unless every move loses.
    pub best: Option<usize>,
}

pub trait Model {
    /// The loss on a sample that has something to teach. Its gradient is added to the batch's.
    fn study(&mut self, sample: &Sample) -> Option<f32>;
    /// Learns from the batch, and starts the next.
    fn step(&mut self, rate: f32);
    fn write(&self, weights: &mut Weights);
}
