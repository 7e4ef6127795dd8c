//! The computer's moves, as a player and as a hint.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parlor_game::{Level, Search};
use tokio::sync::mpsc;

use super::event::Event;
use super::state::Moment;
use super::stream::{MatchStream, MatchTable};
use crate::live::Live;
use crate::secrets::Entropy;
use crate::{Budget, Class, Error, MatchId, Now, Result, Work};

/// The computer thinks for at most this share of its clock, and answers within twice that.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// How much later than usual an answer may come in a crowd.
const LEEWAY: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub(super) struct Computer {
    pub work: Work,
    pub think: Duration,
}

impl Computer {
    pub(super) async fn choose(
        &self,
        class: Class,
        moment: &Moment,
        level: Level,
        now: &Now,
    ) -> Result<String> {
        let chance = moment.header.conditions.chance.to_string();
        let seed = Entropy::derived(&[&chance, &moment.step.to_string()]).number();
        let mut budget = Budget { most: self.think, within: self.think + LEEWAY };
        if let (Some(clock), Some(seat)) = (moment.clock, moment.turn()) {
            let share = Duration::from_millis(clock.left_now(seat, now).unsigned_abs()) / MOVES_TO_PLAN_FOR;
            budget = Budget { most: budget.most.min(share), within: budget.within.min(2 * share) };
        }
        let position = moment.position.clone();
        let search = move |time, stop| position.choose(&Search::new(level, seed, time).until(stop));
        self.work.think(class, budget, search).await?.ok_or_else(Error::no_computer)
    }

    /// Moves in each match that comes through `turns`. After a failure, it does when the match is next due.
    pub(super) async fn play(
        self,
        live: Weak<Live<MatchStream>>,
        mut turns: mpsc::UnboundedReceiver<MatchId>,
    ) {
        while let Some((id, live)) = turns.recv().await.zip(live.upgrade()) {
            let (computer, table) = (self.clone(), live.table(id));
            tokio::spawn(async move {
                let turns = tokio::spawn(computer.take_turns(live, Arc::clone(&table)));
                if let Err(error) = turns.await.map_err(Error::from).flatten() {
                    tracing::warn!(%error, %id, "the computer could not move, and will try again");
                    table.room.beside.thinking.store(false, Ordering::Relaxed);
                }
            });
        }
    }

    async fn take_turns(self, live: Arc<Live<MatchStream>>, table: Arc<MatchTable>) -> Result<()> {
        let beside = &table.room.beside;
        loop {
            let sitting = live.sit(&table).await?;
            let (asked, now) = (sitting.state().log.now.clone(), sitting.now());
            let Some((seat, level)) = asked.computer_to_move() else {
                // Cleared under the lock, so that no turn can begin unnoticed.
                beside.thinking.store(false, Ordering::Relaxed);
                return Ok(());
            };
            let moved_on = beside.moved_on.notified();
            drop(sitting);
            let text = tokio::select! {
                chosen = self.choose(Class::Move, &asked, level, &now) => chosen?,
                () = moved_on => continue,
            };
            let mut sitting = live.sit(&table).await?;
            let played = sitting.decide(|_, state, now| {
                let moment = &state.log.now;
                let is_still_wanted = moment.step == asked.step && moment.turn() == Some(seat);
                Ok(is_still_wanted.then(|| Event::Move {
                    seat,
                    text: text.clone(),
                    spent: moment.spent(now),
                }))
            });
            played.await?;
        }
    }
}
