//! What a node is asked.

/// Depth is counted in fractions, since a forced move costs less than a free one.
pub const PLY: i32 = 16;

/// The scores that a node has to tell apart, and how deep it looks.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: i32, depth: i32) -> Self {
        Self { alpha, beta: alpha + 1, depth }
    }

    /// The same question, as the opponent sees it.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }
}
