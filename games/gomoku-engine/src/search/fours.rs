//! The search for a win by fours alone, in which every reply is forced.

use super::{Glance, Worker};
use crate::board::MAX_PLY;
use crate::cell::Cell;
use crate::code::Threat;
use crate::tactics::Standing;
use crate::{Colour, Rule};

/// The most fours in a row that one leaf tries.
const MOST_FOURS: u32 = 12;
/// The most that it tries in all. A crowded board holds too many orders of the same fours.
const MOST_TRIES: u32 = 48;

impl Worker<'_> {
    /// The score of such a win, in a position whose standing is open. It looks for shorter ones until it reaches
    /// `beta`, or a win that was claimed could be drawn out by idle fours.
    pub(super) fn win_by_fours(&mut self, beta: i32) -> Option<i32> {
        let (hash, glances) = (self.board.hash(), &self.shared.table.glances);
        let glance = glances.get(hash);
        if glance.is_some_and(|glance| glance.lacks_win) {
            return None;
        }
        let Some(mut win) = self.attack(None, 0, MOST_FOURS, &mut { MOST_TRIES }) else {
            glances.put(hash, Glance { lacks_win: true, ..glance? });
            return None;
        };
        while win < beta
            && let Some(shorter) = self.attack(None, win, MOST_FOURS, &mut { MOST_TRIES })
        {
            win = shorter;
        }
        Some(win)
    }

    /// A win that scores more than `known`. After the first four, only those that use the one before are tried.
    fn attack(
        &mut self,
        previous: Option<Cell>,
        known: i32,
        fours_left: u32,
        tries_left: &mut u32,
    ) -> Option<i32> {
        let me = self.board.turn();
        // A bare four leads nowhere, unless its block is a foul.
        let sets_traps = self.board.rule == Rule::Renju && me == Colour::White;
        let weakest = if sets_traps { Threat::Four } else { Threat::FourPlus };
        if !self.board.tally(me).has_at_least(weakest) || self.board.proven(3) <= known {
            return None;
        }
        self.board.fours(me).iter().find_map(|cell| {
            let follows = previous.is_none_or(|previous| previous.is_in_line_with(cell));
            let is_worth_trying = follows && self.board.code(cell, me).is_at_least(weakest);
            is_worth_trying.then(|| self.try_four(cell, known, fours_left, tries_left))?
        })
    }

    fn try_four(&mut self, four: Cell, known: i32, fours_left: u32, tries_left: &mut u32) -> Option<i32> {
        if fours_left == 0 || *tries_left == 0 || self.board.ply() + 2 >= MAX_PLY || self.board.is_foul(four)
        {
            return None;
        }
        *tries_left -= 1;
        self.play(four);
        let win = match self.board.standing() {
            Standing::Decided(plies) if plies < 0 => Some(-self.board.proven(plies)),
            Standing::MustBlock(block) => {
                self.play(block);
                let me = self.board.turn();
                let win = match self.board.standing() {
                    Standing::Decided(plies) => (plies > 0).then(|| self.board.proven(plies)),
                    Standing::MustBlock(cell) if self.board.code(cell, me).is_at_least(Threat::Four) => {
                        self.try_four(cell, known, fours_left - 1, tries_left)
                    }
                    Standing::MustBlock(_) => None,
                    Standing::Open => self.attack(Some(four), known, fours_left - 1, tries_left),
                };
                self.take_back();
                win
            }
            _ => None,
        };
        self.take_back();
        win.filter(|&win| win > known)
    }
}
