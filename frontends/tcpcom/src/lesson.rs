//! The lesson's game in the host's terms.

use parlor_game::{Language, Options, Seat};
use parlor_host::{Caller, NewMatch, Opponent, SeatChoice, Via};

/// The one game that the protocol can carry.
pub const GAME: &str = "tictactoe";
/// The port in the lesson's programs.
pub const DEFAULT_PORT: u16 = 5000;

/// A match as the lesson has it: the connecting side is O and moves first.
pub fn lesson_match(opponent: Opponent) -> NewMatch {
    NewMatch {
        options: Options::from_iter([("first", "o")]),
        seat: SeatChoice::Seat(Seat::FIRST),
        // A chosen seed keeps the match out of the ratings, where an address would pass for a person.
        seed: Some(getrandom::u64().unwrap_or_default()),
        ..NewMatch::of(GAME, opponent)
    }
}

pub fn acting_for(player: String, language: Language) -> Caller {
    Caller { player: Some(player), language, via: Via::Tcpcom }
}
