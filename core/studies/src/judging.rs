//! What the analyst makes of one position of a finished match.

use std::time::Duration;

use parlor_game::{AnyPosition, Level, Progress, Search, Seat, Stop};
use parlor_host::Ply;
use serde::{Deserialize, Serialize};

/// A review is kept, so it is budgeted in positions looked at and not by a busy machine's clock.
const NODES: u64 = 150_000;
/// About as much, for an analyst that does not count them.
const TIME: Duration = Duration::from_millis(150);

/// One position, for seat 0. A stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub chance: f64,
    /// Who wins by force.
    pub forced: Option<Seat>,
    pub best: Option<String>,
}

impl Judgement {
    pub(crate) fn chance_of(&self, seat: Seat) -> f64 {
        if seat == Seat::FIRST { self.chance } else { 1.0 - self.chance }
    }

    /// `followed` is the move that was played here, and the judgement of where it led. A match is judged from its
    /// last position to its first, so that a forced win which a short search misses is known from what followed.
    pub(crate) fn of(position: &AnyPosition, followed: Option<(Ply, Self)>, stop: Stop) -> Option<Self> {
        let seat = match (position.progress(), &followed) {
            (Progress::Turn(seat), Some((ply, next))) if next.forced == Some(seat) => {
                return Some(Self { best: Some(ply.text.to_string()), ..next.clone() });
            }
            (Progress::Turn(seat), _) => seat,
            (over, _) => {
                let forced = over.outcome().and_then(|outcome| outcome.winner);
                return Some(Self {
                    chance: forced.map_or(0.5, |seat| f64::from(seat == Seat::FIRST)),
                    forced,
                    best: None,
                });
            }
        };
        let line = position
            .analyse(&Search::new(Level::BEST, 0, TIME).nodes(NODES).until(stop))
            .into_iter()
            .next()?;
        let (best, forced) =
            (line.moves.into_iter().next(), line.win_in.map(|it| if it > 0 { seat } else { seat.other() }));
        Some(match followed {
            // Where the best move was played, the next position tells the same story from nearer by.
            Some((ply, next)) if best.as_deref() == Some(&ply.text) && forced.is_none() => {
                Self { best, ..next }
            }
            _ => Self {
                chance: if seat == Seat::FIRST { line.chance } else { 1.0 - line.chance },
                forced,
                best,
            },
        })
    }
}
