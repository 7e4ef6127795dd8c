//! A run with its seed, from which all chance comes.

use crate::dice::{Dice, Purpose};
use crate::view::View;

/// A run at one moment.
#[derive(Clone)]
pub struct Position {
    pub(crate) seed: u64,
    pub(crate) view: View,
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position in {:?}", self.view.delve)
    }
}

impl Position {
    pub(crate) fn dice(&self, purpose: Purpose, [first, second]: [u32; 2]) -> Dice {
        Dice::new(self.seed, purpose, [self.view.delve.floor as u32, first, second])
    }
}
