//! Strengths of play: five levels, and the adaptive opponent's finer steps between them.
//!
//! None errs by playing at random. The weak ones overlook a threat or move without reading ahead, and the stronger
//! ones misjudge positions and read less far.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::scramble;
pub use crate::habits::Habits;
use crate::{Engine, Limits, Point, Position, Weights};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    habits: Habits,
    /// The share of moves that it searches for. The others come from its habits.
    thought: f64,
    /// The first depth is finished whatever this is. With `None`, only time ends a search.
    nodes: Option<u64>,
    blur: u16,
}

const CAREFUL: Habits = Habits { sees_four: 1.0, sees_three: 0.9, temperature: 1.0 };

const fn by_habit(sees_four: f64, sees_three: f64, temperature: f64) -> Skill {
    Skill { habits: Habits { sees_four, sees_three, temperature }, ..now_and_then(0.0) }
}

const fn now_and_then(thought: f64) -> Skill {
    Skill { thought, ..by_search(0, 360) }
}

const fn by_search(nodes: u64, blur: u16) -> Skill {
    Skill { habits: CAREFUL, thought: 1.0, nodes: Some(nodes), blur }
}

const BEST: Skill = Skill { nodes: None, ..by_search(0, 8) };
const LEVELS: [Skill; 5] =
    [by_habit(0.8, 0.5, 1.4), now_and_then(0.0), now_and_then(1.0), by_search(800, 40), BEST];
/// `lab ladder --steps` measures how far apart they are.
const STEPS: [Skill; 25] = [
    LEVELS[0],
    by_habit(0.88, 0.66, 1.25),
    by_habit(0.95, 0.79, 1.11),
    LEVELS[1],
    now_and_then(0.3),
    now_and_then(0.55),
    now_and_then(0.77),
    now_and_then(0.94),
    by_search(0, 200),
    by_search(0, 95),
    by_search(140, 75),
    by_search(220, 60),
    by_search(350, 50),
    by_search(600, 40),
    by_search(950, 40),
    by_search(1_600, 30),
    by_search(2_800, 25),
    by_search(5_200, 20),
    by_search(10_000, 16),
    by_search(20_000, 12),
    by_search(42_000, 8),
    by_search(90_000, 8),
    by_search(200_000, 8),
    by_search(450_000, 8),
    BEST,
];

impl Skill {
    /// From 1 to 5.
    pub fn of_level(level: u8) -> Self {
        LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1]
    }

    /// From 1, which is level 1, to 25, which is level 5.
    pub fn of_step(step: u8) -> Self {
        STEPS[usize::from(step).clamp(1, STEPS.len()) - 1]
    }

    /// What it may spend on a search, given `time` at most.
    pub fn limits(self, seed: u64, time: Duration) -> Limits {
        Limits { nodes: self.nodes, blur: self.blur, seed, score_forced_move: false, ..Limits::time(time) }
    }

    /// `None` if no move is legal. `stop` ends a search early.
    pub fn choose(self, position: &Position, seed: u64, time: Duration, stop: &AtomicBool) -> Option<Point> {
        let seed = scramble(seed) ^ position.stones().len() as u64;
        if ChaCha8Rng::seed_from_u64(!seed).random_bool(self.thought) {
            let limits = self.limits(seed, time);
            engine_for(&limits).search_with(position, &limits, stop, |_| {}).best()
        } else {
            self.habits.choose(position, &Weights::built_in(), &mut ChaCha8Rng::seed_from_u64(seed))
        }
    }
}

/// An engine that is cheap to make, with a hash table to suit the limits.
pub fn engine_for(limits: &Limits) -> Engine {
    const BYTES_A_MILLISECOND: u128 = 4 << 10;
    const NODES_A_MILLISECOND: u64 = 1_000;
    let milliseconds = match (limits.depth, limits.nodes) {
        (Some(_), _) => 0,
        (None, Some(nodes)) => (nodes / NODES_A_MILLISECOND).into(),
        (None, None) => limits.time.map_or(u128::MAX, |time| time.as_millis()),
    };
    Engine::new(milliseconds.saturating_mul(BYTES_A_MILLISECOND).clamp(64 << 10, 16 << 20) as usize)
}
