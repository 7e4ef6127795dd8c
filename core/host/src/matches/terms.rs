//! The one value from which a match is opened.

use parlor_game::{AnyGame, Deal, Options};

use super::{Conditions, Occupant};
use crate::MatchId;

#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "the deal is a secret")]
pub struct Terms {
    /// An id that follows from what the match is for makes opening it harmless to repeat, on any node.
    pub id: MatchId,
    pub game: AnyGame,
    pub options: Options,
    pub deal: Deal,
    /// Who sits where from the start, with a place for each of the game's seats.
    pub seats: Vec<Option<Occupant>>,
    /// By seat, the names of two people who play as one player at one device.
    pub labels: Vec<String>,
    pub conditions: Conditions,
}
