//! How well the computer plays in a match.

use std::time::Duration;

use parlor_game::{Level, Search, Step, Text};

use super::Opponent;
use crate::players::{name_of_level, name_of_step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Level(Level),
    Step(Step),
}

impl Strength {
    pub(super) fn opponent(self) -> Opponent {
        match self {
            Self::Level(level) => Opponent::Computer(level),
            Self::Step(_) => Opponent::Adaptive,
        }
    }

    pub(super) fn name(self) -> Text {
        match self {
            Self::Level(level) => name_of_level(level),
            Self::Step(step) => name_of_step(step),
        }
    }

    pub(super) fn search(self, seed: u64, time: Duration) -> Search {
        match self {
            Self::Level(level) => Search::new(level, seed, time),
            Self::Step(step) => Search::at_step(step, seed, time),
        }
    }
}
