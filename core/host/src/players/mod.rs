//! Players: a name, and revocable secret tokens in place of a password.

mod names;
mod rows;
mod service;

pub use names::{MAX_NAME_CHARS, fit_name, suggest_name};
pub(crate) use names::{check_name, printable};
pub(crate) use rows::{Standing, StoredPlayer, TOPIC, check_welcome, find as find_player};
pub use service::{Player, Players, Session};
