//! Principal-variation search below the root.
//!
//! Pruning may miss a win but never invents one: no legal move is skipped while all those tried so far lose, not
//! even a pass, and no guess is returned as a proof.

use super::picker::Picker;
use super::pruning::UNGUIDED_DEPTH;
use super::table::Entry;
use super::window::{PLY, Window};
use super::{INFINITE, Worker};
use crate::board::MAX_PLY;
use crate::cell::Cell;
use crate::code::Threat;
use crate::score::{MAX_GUESS, PROVEN};
use crate::tactics::Standing;

impl Worker<'_> {
    /// Plays a move and scores it: with a reduced null window first, unless it is the node's first.
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        cell: Cell,
        window: Window,
        reduction: Option<i32>,
    ) -> i32 {
        let Window { alpha, beta, depth } = window;
        // Making the move takes about as long as the table's memory does to answer.
        let hash = self.board.hash_after(cell);
        self.shared.table.glances.prefetch(hash);
        if depth > 0 {
            self.shared.table.prefetch(hash);
        }
        self.play(cell);
        let mut score = INFINITE;
        if let Some(reduction) = reduction {
            score = -self.node::<false>(Window::above(alpha, depth - reduction).flipped());
            if score > alpha && score < PROVEN && reduction > 0 && depth > 0 {
                score = -self.node::<false>(Window::above(alpha, depth).flipped());
            }
        }
        if reduction.is_none() || (PV && score > alpha && score < beta) {
            score = -self.node::<PV>(window.flipped());
        } else if PV {
            self.lines[self.board.ply()].1 = 0;
        }
        self.take_back();
        score
    }

    /// Scores a pass, which holds where any stone would be in its own way.
    pub(super) fn try_pass<const PV: bool>(&mut self, window: Window) -> i32 {
        let (ply, had_passed) = (self.board.ply(), std::mem::replace(&mut self.has_passed, true));
        let line = self.lines[ply];
        // A pass is a ply too, though the board does not count it.
        let sooner = |score: i32| if score <= -PROVEN { score - 1 } else { score };
        self.board.pass();
        let score = -self.node::<PV>(
            Window { alpha: sooner(window.alpha), beta: sooner(window.beta), ..window }.flipped(),
        );
        self.board.pass();
        (self.lines[ply], self.has_passed) = (line, had_passed);
        if score <= -PROVEN { score + 1 } else { score.min(MAX_GUESS) }
    }

    pub(super) fn node<const PV: bool>(&mut self, mut window: Window) -> i32 {
        let ply = self.board.ply();
        if PV {
            self.lines[ply].1 = 0;
        }
        match self.board.standing() {
            Standing::Decided(plies) => return self.board.proven(plies),
            _ if ply + 1 >= MAX_PLY || self.stopped => return self.evaluate(),
            Standing::MustBlock(cell) => {
                let score = self.try_move::<PV>(cell, window, None);
                if PV {
                    self.extend_line(cell);
                }
                return score;
            }
            Standing::Open => {}
        }
        // On the principal variation even a leaf looks for a proof that an earlier search left.
        if window.depth <= 0 {
            if PV && let Some(proof) = self.shared.table.get(self.board.hash(), ply).filter(Entry::is_proof) {
                return proof.score;
            }
            let guess = self.evaluate();
            return if guess >= window.beta {
                guess
            } else {
                self.win_by_fours(window.beta).unwrap_or(guess)
            };
        }
        // A shorter win is known already.
        if self.board.proven(3) <= window.alpha {
            return self.board.proven(3);
        }
        if self.board.proven(-4) >= window.beta {
            return self.board.proven(-4);
        }

        let mut entry = self.shared.table.get(self.board.hash(), ply);
        // The first four of such a win may look too poor to be tried. Off this line, `cut_short` sees to that.
        if PV
            && let Some(score) = self.win_by_fours(window.beta)
            && !entry.is_some_and(|entry| entry.proves_win() && entry.score >= score)
        {
            let best = entry.map_or(Cell::NONE, |entry| entry.best);
            entry = Some(Entry { best, score, depth: 0, is_floor: true, is_ceiling: false });
        }
        if let Some(entry) = entry {
            let is_deep = !PV && entry.depth >= window.depth;
            if (entry.is_floor && entry.score >= window.beta && (is_deep || entry.proves_win()))
                || (entry.is_ceiling && entry.score <= window.alpha && (is_deep || entry.proves_loss()))
            {
                return entry.score;
            }
        }
        let guess = self.evaluate();
        if !PV && let Some(score) = self.cut_short(window, guess, entry) {
            return score;
        }
        if entry.is_none() && window.depth >= UNGUIDED_DEPTH {
            window.depth -= PLY;
        }
        self.try_moves::<PV>(window, guess, entry, Cell::NONE)
    }

    /// Tries the moves other than `except`, until one is good enough or the rest are not worth it.
    pub(super) fn try_moves<const PV: bool>(
        &mut self,
        window: Window,
        guess: i32,
        entry: Option<Entry>,
        except: Cell,
    ) -> i32 {
        let Window { mut alpha, beta, depth } = window;
        let (me, is_defending) = (self.board.turn(), self.board.faces_open_three());
        let hash_move = entry.map_or(except, |entry| entry.best);
        let is_singular = entry.is_some_and(|entry| self.is_singular(depth, guess, entry));
        let (cost, patience) = (self.cost_of_move(), self.patience(window, guess, PV));

        let mut picker = Picker::new(self, hash_move);
        let (mut best, mut best_move) = (-INFINITE, hash_move);
        // A proof outlasts a search that is too shallow to find it again.
        if let Some(proof) = entry.filter(Entry::proves_win) {
            (best, alpha) = (proof.score, alpha.max(proof.score));
        }
        // Moves that lose by force do not count as tried: a defence may come late in the order. The
        // allowance is the shortfall of the first that holds.
        let (mut tried, mut failed, mut allowance) = (0, [Cell::NONE; 8], 0);
        while let Some((cell, shortfall)) = picker.next(self, best <= -PROVEN) {
            if cell == except || self.board.is_foul(cell) || self.is_barred(cell) {
                continue;
            }
            if best > -PROVEN {
                if tried >= patience.most_moves || shortfall - allowance > patience.most_shortfall {
                    break;
                }
                if patience.needs_threat
                    && !is_defending
                    && !self.board.code(cell, me).is_at_least(Threat::Three)
                {
                    continue;
                }
            } else {
                allowance = shortfall;
            }
            let depth = depth - cost + if is_singular && cell == hash_move { PLY } else { 0 };
            let reduction = (best > -INFINITE).then(|| {
                (self.reduction(depth, tried, shortfall - allowance) - if PV { PLY / 2 } else { 0 }).max(0)
            });
            let score = self.try_move::<PV>(cell, Window { alpha, beta, depth }, reduction);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, cell);
                if PV {
                    self.extend_line(cell);
                }
                if score >= beta {
                    let bonus = (100 + 6 * window.depth).min(1500);
                    self.reward(cell, bonus);
                    failed.iter().take(tried as usize).for_each(|&cell| self.reward(cell, -bonus / 2));
                    break;
                }
            }
            if score > -PROVEN {
                failed[tried as usize % failed.len()] = cell;
                tried += 1;
            }
        }
        picker.finish(self);

        if best == -INFINITE {
            // No defence to an open three, or no point left to play.
            return if is_defending { self.board.proven(-4) } else { 0 };
        }
        if best <= -PROVEN && best < beta && !is_defending {
            best = best.max(self.try_pass::<PV>(Window { alpha, beta, depth: depth - cost }));
        }
        if let Some(proof) = entry.filter(Entry::proves_loss) {
            best = best.min(proof.score);
        }
        let found = Entry {
            best: best_move,
            score: best,
            depth,
            is_floor: best > window.alpha,
            is_ceiling: best < beta,
        };
        let keeps_proof = found.is_proof() || !entry.is_some_and(|entry| entry.is_proof());
        if except == Cell::NONE && !self.stopped && keeps_proof {
            self.shared.table.put(self.board.hash(), self.board.ply(), found);
        }
        best
    }
}
