//! How the search saves effort: which nodes and moves it skips, and which it looks at more or less deeply.

use super::Worker;
use super::table::Entry;
use super::window::{PLY, Window};
use crate::score::PROVEN;

/// Without a hash move, a node at least this deep is searched a ply less: it is probably unimportant.
pub const UNGUIDED_DEPTH: i32 = 3 * PLY;
const NULL_MOVE_DEPTH: i32 = 5 * PLY;
const SINGULAR_DEPTH: i32 = 8 * PLY;

/// Sixteen times the binary logarithm, linear between the powers of two.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number.max(1) << 4) >> whole) - 16
}

/// When a node gives up on the rest of its moves.
#[derive(Debug)]
pub struct Patience {
    pub most_moves: i32,
    pub most_shortfall: i32,
    /// Whether it is so far behind that only threats are worth trying.
    pub needs_threat: bool,
}

impl Worker<'_> {
    /// How much less deeply a move is searched at first, after `tried` others and `shortfall` behind the most
    /// promising one.
    pub(super) fn reduction(&self, depth: i32, tried: i32, shortfall: i32) -> i32 {
        log(depth / PLY + 1) * log(tried + 1) * self.margins.late_reduction / 4096
            + shortfall.min(400) * self.margins.shortfall_reduction / 1024
    }

    pub(super) fn patience(
        &self,
        Window { alpha, depth, .. }: Window,
        guess: i32,
        is_principal: bool,
    ) -> Patience {
        let (margins, principal) = (&self.margins, i32::from(is_principal));
        Patience {
            most_moves: (margins.moves + depth * margins.moves_a_ply / PLY) / 16 + 4 * principal,
            most_shortfall: margins.shortfall + depth * margins.shortfall_a_ply / PLY + 64 * principal,
            needs_threat: !is_principal && guess + margins.quiet + margins.quiet_a_ply * depth / PLY <= alpha,
        }
    }

    /// The depth that a move uses up. A forced block uses none.
    pub(super) fn cost_of_move(&self) -> i32 {
        [PLY, self.margins.cost_under_fork, self.margins.cost_under_three][self.board.situation()]
    }

    /// Reasons to settle a node off the principal variation without trying its moves.
    pub(super) fn cut_short(&mut self, window: Window, guess: i32, entry: Option<Entry>) -> Option<i32> {
        let (Window { alpha, beta, depth }, margins) = (window, self.margins);
        let is_guessing = alpha.abs() < PROVEN && beta.abs() < PROVEN;
        let knows_better = |entry: &Entry| {
            entry.score.abs() < PROVEN && if entry.score > guess { entry.is_floor } else { entry.is_ceiling }
        };
        let guess = entry.filter(knows_better).map_or(guess, |entry| entry.score);
        let is_threatened = self.board.situation() > 0;
        // Scores swing more widely in lopsided positions.
        let swing = beta.abs() * margins.swing / 64;

        // Futility: so far ahead that the remaining depth will not undo it.
        let lead =
            margins.futility_a_ply * depth / PLY + margins.futility_under_threat * i32::from(is_threatened);
        if is_guessing && guess - swing - lead >= beta {
            return Some(guess);
        }
        if (entry.is_none() || beta >= PROVEN)
            && let Some(win) = self.win_by_fours(beta).filter(|&win| win >= beta)
        {
            return Some(win);
        }
        // Razoring: so far behind that only the fours could have helped.
        if is_guessing && guess + swing + margins.razor + margins.razor_a_ply * depth / PLY <= alpha {
            return Some(guess);
        }
        // Null move: still ahead after a pass.
        if is_guessing && !is_threatened && depth >= NULL_MOVE_DEPTH && guess >= beta + 50 && !self.has_passed
        {
            self.board.pass();
            self.has_passed = true;
            let score = -self.node::<false>(Window::above(alpha, depth * 2 / 3 - 3 * PLY).flipped());
            self.has_passed = false;
            self.board.pass();
            return (score >= beta).then_some(beta);
        }
        None
    }

    /// Whether every move but the hash move falls well short of it, so that it deserves a deeper look.
    pub(super) fn is_singular(&mut self, depth: i32, guess: i32, entry: Entry) -> bool {
        let is_trusted = entry.is_floor && entry.depth >= depth - 3 * PLY && entry.score.abs() < PROVEN;
        depth >= SINGULAR_DEPTH && is_trusted && (self.board.ply() as i32) < 2 * self.root_depth && {
            let bar = entry.score - self.margins.singular_a_ply * depth / PLY;
            self.try_moves::<false>(Window::above(bar, depth / 2), guess, None, entry.best) <= bar
        }
    }
}
