//! A lesson as the network sees it.

use parlor_gomoku_engine::training::Sight;
use parlor_gomoku_engine::{Position, Weights};

use crate::lessons::Lesson;

pub struct Sample {
    pub sight: Sight,
    pub result: f32,
    /// An index into the moves.
    pub best: Option<usize>,
}

impl Sample {
    pub fn new(position: &Position, lesson: Lesson, classical: &Weights) -> Option<Self> {
        let mut sight = Sight::of(position, classical)?;
        sight.points.shrink_to_fit();
        let best = sight.moves.iter().position(|&(point, _)| Some(point) == lesson.best);
        Some(Self { sight, result: lesson.result, best })
    }
}
