//! Players and matches, for every front end. Internal to Parlor: this API may change in any release.
//!
//! A front end makes a [`Caller`], and with it creates a match ([`Host::create`]), acts in one
//! ([`Host::act`]) or follows one ([`Host::subscribe`]). What it gets back is a [`View`], already in the
//! caller's language, and never anything that is not on disk.

mod analysis;
mod change;
mod clock;
mod command;
mod computer;
mod create;
mod duties;
mod error;
mod event;
mod host;
mod lease;
mod lists;
mod names;
mod players;
mod presence;
mod rankings;
mod review;
mod roll_call;
mod secrets;
mod sheets;
mod state;
mod subscription;
mod summary;
mod table;
mod terms;
mod upkeep;
mod view;

use parlor_game::{Wording, wording};

pub use analysis::{Diagram, Study};
pub use change::{CellChange, Change, GridChange};
pub use clock::{ClockView, TimeControl};
pub use command::Command;
pub use create::{NewMatch, SeatChoice};
pub use error::{Error, ErrorKind, Result};
pub use event::{Offer, OfferKind, Slip, Via};
pub use host::{Caller, Host, Settings, game_id};
pub use lease::Lease;
pub use lists::{Entry, EntrySeat, List, Page};
pub use names::{MAX_NAME_CHARS, fit_name, suggest_name};
pub use parlor_store::Store;
pub use players::{Player, Session};
pub use presence::Presence;
pub use rankings::{DailyScore, Pool, Rating};
pub use review::{RemarkKind, Review, ReviewRemark};
pub use state::{MAX_EVENTS, Status};
pub use subscription::{Frame, Subscription};
pub use terms::Opponent;
pub use view::{Ability, SeatKind, SeatView, Snapshot, State, View};

static WORDING: Wording = wording!();

#[test]
fn the_wording_is_complete() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
