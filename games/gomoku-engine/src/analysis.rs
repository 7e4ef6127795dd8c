//! What a search finds.

use std::time::Duration;

use crate::{Point, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// There is at least one.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The best first. Empty only if no move is legal.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
    pub time: Duration,
}

impl Analysis {
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }
}
