//! The result of a fight.

use crate::battle::{Battle, End};

#[derive(Clone, Debug)]
pub struct Report {
    pub battle: Battle,
    pub end: End,
    pub level_before: u32,
    /// Won, or after a defeat lost.
    pub gold: u32,
    pub experience: u32,
    pub potion: bool,
    pub healed: u32,
}

impl Report {
    /// The HP with which a defeated hero wakes in town.
    pub fn waking(&self) -> Option<u32> {
        (self.end == End::Defeat).then_some((self.battle.tally.hp_before / 2).max(1))
    }
}
