//! The stored form of a round.

use serde::{Deserialize, Serialize};

use crate::equation::Equation;
use crate::rules::Rules;

/// All that a round starts from.
#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) moves: u8,
    /// Each puzzle with the answer that hints lead to and that `reveal` shows.
    pub(crate) puzzles: Vec<(Equation, Equation)>,
}
