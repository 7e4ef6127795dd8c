//! Players: a name, and revocable secret tokens in place of a password.

mod key;
mod likeness;
mod names;
mod rows;
mod service;
mod signing_in;
pub mod wards;
mod ways_in;

pub use likeness::likeness;
pub use names::{
    MAX_NAME_CHARS, TITLE_CHARS, check_name, check_title, fit_name, printable, shown_name, suggest_name,
};
pub(crate) use names::{name_of_level, name_of_step};
pub(crate) use rows::{Ladder, Standing, StoredPlayer, TOPIC, check_welcome, find as find_player, ladder_of};
pub use service::{Found, Player, Players};
pub use signing_in::{Safety, Session};
pub use ways_in::Device;
