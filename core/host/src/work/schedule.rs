//! Which job starts next, and how long one with a deadline may think. Times are since the queue was made.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::PlayerId;

/// More jobs of one class than this are refused.
const LONGEST_QUEUE: usize = 1_024;
/// Even a job that is late gets this long.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(2);

/// The most urgent first. Each has threads of its own, so none starves.
/// A core that is left idle goes to the most urgent class that can use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A computer player's move.
    Move,
    /// A hint or an analysis.
    Advice,
    /// The puzzles of a match that is starting.
    SetUp,
    /// One position of a review.
    Review,
    Sheet,
}

impl Class {
    const ALL: [Self; 5] = [Self::Move, Self::Advice, Self::SetUp, Self::Review, Self::Sheet];
}

/// Within a class, the earliest deadline goes first. Jobs without one go in rounds, one an owner in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Deadline(Duration),
    Round(u64),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    By(Duration),
    /// Visitors count as one owner.
    For(Option<PlayerId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(Rank, u64);

struct Line<J> {
    waiting: BTreeMap<Ticket, (Claim, J)>,
    running: usize,
    round: u64,
}

pub(super) struct Schedule<J> {
    cores: usize,
    lines: [Line<J>; Class::ALL.len()],
    tickets: u64,
}

impl<J> Schedule<J> {
    pub(super) fn new(cores: usize) -> Self {
        let lines = Class::ALL.map(|_| Line { waiting: BTreeMap::new(), running: 0, round: 0 });
        Self { cores: cores.max(1), lines, tickets: 0 }
    }

    fn share(&self, class: Class) -> usize {
        match class {
            Class::Move => self.cores,
            // Unlike a search with a deadline, a review cannot do less when it gets less.
            Class::Review => self.cores.min(2),
            Class::Advice | Class::SetUp | Class::Sheet => 1,
        }
    }

    pub(super) fn join(&mut self, class: Class, claim: Claim, job: J) -> Option<Ticket> {
        let line = Some(&mut self.lines[class as usize]).filter(|line| line.waiting.len() < LONGEST_QUEUE)?;
        let rank = match claim {
            Claim::By(deadline) => Rank::Deadline(deadline),
            Claim::For(owner) => {
                let own =
                    line.waiting.iter().rev().find_map(|(Ticket(rank, _), (claim, _))| match (rank, claim) {
                        (Rank::Round(round), Claim::For(other)) if *other == owner => Some(*round),
                        _ => None,
                    });
                Rank::Round(own.unwrap_or(line.round) + 1)
            }
        };
        self.tickets += 1;
        line.waiting.insert(Ticket(rank, self.tickets), (claim, job));
        Some(Ticket(rank, self.tickets))
    }

    pub(super) fn leave(&mut self, class: Class, ticket: Ticket) {
        self.lines[class as usize].waiting.remove(&ticket);
    }

    /// A job that may start now. It counts as running until [`Self::finish`].
    pub(super) fn start_next(&mut self) -> Option<(Class, J)> {
        let is_a_core_idle = self.lines.iter().map(|line| line.running).sum::<usize>() < self.cores;
        let class = Class::ALL.into_iter().find(|&class| {
            let line = &self.lines[class as usize];
            !line.waiting.is_empty() && (is_a_core_idle || line.running < self.share(class))
        })?;
        let line = &mut self.lines[class as usize];
        let (Ticket(rank, _), (_, job)) = line.waiting.pop_first()?;
        if let Rank::Round(round) = rank {
            line.round = round;
        }
        line.running += 1;
        Some((class, job))
    }

    pub(super) fn finish(&mut self, class: Class) {
        self.lines[class as usize].running -= 1;
    }

    /// How long a job that started then may take, so that it and all who wait are in time if each takes as long.
    pub(super) fn allowance(&self, class: Class, started: Duration, deadline: Duration) -> Duration {
        let waiting = self.lines[class as usize].waiting.keys().enumerate();
        let shares = waiting.filter_map(|(ahead, Ticket(rank, _))| match rank {
            Rank::Deadline(theirs) => {
                Some(theirs.saturating_sub(started) / (2 + ahead / self.share(class)) as u32)
            }
            Rank::Round(_) => None,
        });
        shares.fold(deadline.saturating_sub(started), Duration::min).max(SHORTEST_THOUGHT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by(ms: u64) -> Claim {
        Claim::By(Duration::from_millis(ms))
    }

    fn started<J>(schedule: &mut Schedule<J>) -> Vec<J> {
        std::iter::from_fn(|| schedule.start_next()).map(|(_, job)| job).collect()
    }

    #[test]
    fn every_class_has_its_share_however_many_wait_and_idle_cores_go_to_the_most_urgent() {
        let mut schedule = Schedule::new(3);
        for class in [Class::Sheet, Class::Advice].repeat(30) {
            schedule.join(class, Claim::For(None), class);
        }
        assert_eq!(started(&mut schedule), [Class::Advice, Class::Advice, Class::Advice, Class::Sheet]);
        for class in [Class::Review, Class::Move].repeat(30) {
            schedule.join(class, Claim::For(None), class);
        }
        assert_eq!(
            started(&mut schedule),
            [Class::Move, Class::Move, Class::Move, Class::Review, Class::Review]
        );
        schedule.finish(Class::Advice);
        schedule.finish(Class::Sheet);
        assert_eq!(started(&mut schedule), [Class::Sheet]);
    }

    #[test]
    fn owners_take_turns_and_whoever_left_gets_none() {
        let (mut schedule, ann) = (Schedule::new(1), Claim::For(Some(PlayerId::fresh())));
        let tickets = ["v1", "v2", "v3", "v4"].map(|job| schedule.join(Class::Sheet, Claim::For(None), job));
        schedule.leave(Class::Sheet, tickets[2].unwrap());
        schedule.join(Class::Sheet, ann, "a1");
        let mut order = Vec::new();
        while let Some((class, job)) = schedule.start_next() {
            order.push(job);
            if job == "a1" {
                schedule.join(class, ann, "a2");
            }
            schedule.finish(class);
        }
        assert_eq!(order, ["v1", "a1", "v2", "a2", "v4"]);
    }

    #[test]
    fn a_crowd_shares_the_time_until_its_deadline_and_a_near_one_goes_first() {
        let (mut schedule, deadline) = (Schedule::new(2), Duration::from_millis(1_500));
        assert_eq!(schedule.allowance(Class::Move, Duration::ZERO, deadline), deadline);
        for job in 0..30 {
            schedule.join(Class::Move, by(1_500), job);
        }
        let mut now = Duration::ZERO;
        while !started(&mut schedule).is_empty() {
            let allowed = schedule.allowance(Class::Move, now, deadline);
            assert_eq!(allowed, Duration::from_millis(100));
            now += allowed;
            (0..2).for_each(|_| schedule.finish(Class::Move));
        }
        assert_eq!(now, deadline);

        schedule.join(Class::Move, by(3_000), 0);
        schedule.join(Class::Move, by(1_600), 1);
        assert_eq!(schedule.allowance(Class::Move, now, 2 * deadline), Duration::from_millis(50));
        assert_eq!(started(&mut schedule), [1, 0]);
    }

    #[test]
    fn a_full_class_refuses_only_its_own() {
        let mut schedule = Schedule::new(1);
        assert!((0..LONGEST_QUEUE).all(|_| schedule.join(Class::Sheet, Claim::For(None), ()).is_some()));
        assert!(schedule.join(Class::Sheet, Claim::For(None), ()).is_none());
        assert!(schedule.join(Class::Move, by(1), ()).is_some());
    }
}
