//! Five strengths of play. The lowest two do not search: like beginners, they go by the look of the board and
//! are sometimes too busy with their own plans to see a threat.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, scramble};
use crate::cell::Cell;
use crate::code::Threat;
use crate::weights::ORDER_SCALE;
use crate::{Engine, Limits, Point, Position, Weights};

/// How a player who does not search errs.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// The chance of noticing that the opponent is about to make five.
    pub sees_four: f64,
    /// The chance of looking at the opponent's stones at any other time.
    pub sees_three: f64,
    /// At 1, moves are played as often as the move order expects them to be best; higher is more erratic.
    pub temperature: f64,
}

impl Habits {
    pub const ATTENTIVE: Self = Self { sees_four: 1.0, sees_three: 1.0, temperature: 1.0 };

    /// `None` only if no move is legal.
    pub fn choose(self, position: &Position, weights: &Weights, rng: &mut ChaCha8Rng) -> Option<Point> {
        if position.stones().is_empty() {
            return Some(position.centre());
        }
        let (mut board, me) = (Board::new(position, weights), position.turn);
        let chance = if board.tally(me.other()).has(Threat::Five) { self.sees_four } else { self.sees_three };
        let mut cells: Vec<Cell> = board.candidates().iter().filter(|&cell| !board.is_foul(cell)).collect();
        let looks = rng.random_bool(chance) || board.tally(me).has(Threat::Five) || cells.is_empty();
        if looks {
            cells = board.root_moves();
        }
        // Anyone sees an open four of their own, and the move order is fitted only where there is none.
        let is_open_four = |cell: &Cell| board.code(*cell, me).is(Threat::OpenFour);
        if cells.iter().any(is_open_four) {
            cells.retain(is_open_four);
        }
        let promise = |cell: Cell| {
            let traits = board.traits(cell);
            if looks { board.order().rate(traits) } else { weights.order[0].rate_for(0, traits) }
        };
        let top = cells.iter().map(|&cell| promise(cell)).max()?;
        let odds =
            |&cell: &Cell| (f64::from(promise(cell) - top) / f64::from(ORDER_SCALE) / self.temperature).exp();
        cells.choose_weighted(rng, odds).ok().map(|&cell| cell.into())
    }
}

/// What a level from 1 to 5 may spend on a search, given `time` at most.
pub fn limits(level: u8, seed: u64, time: Duration) -> Limits {
    let (depth, nodes, blur) = match level {
        ..=3 => (Some(1), None, 200),
        4 => (None, Some(3_000), 40),
        _ => (None, None, 8),
    };
    Limits { depth, nodes, blur, seed, score_forced_move: false, ..Limits::time(time) }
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

/// The move of a level from 1 to 5, or `None` if no move is legal. `stop` ends a search early.
pub fn choose(position: &Position, level: u8, seed: u64, time: Duration, stop: &AtomicBool) -> Option<Point> {
    let seed = scramble(seed) ^ position.stones().len() as u64;
    let habits = match level {
        ..=1 => Habits { sees_four: 0.8, sees_three: 0.5, temperature: 1.4 },
        2 => Habits { sees_four: 1.0, sees_three: 0.9, temperature: 1.0 },
        _ => {
            let limits = limits(level, seed, time);
            return engine_for(&limits).search_with(position, &limits, stop, |_| {}).best();
        }
    };
    habits.choose(position, &Weights::built_in(), &mut ChaCha8Rng::seed_from_u64(seed))
}
