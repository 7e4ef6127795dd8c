//! Whatever lives is a stream: decide, append, apply, tell, and what is next due. A kind of stream implements
//! [`Subject`], and a [`Live`] keeps those of that kind in memory, true to the store and on time.

mod duties;
mod outbox;
mod registry;
mod sitting;
mod subject;
mod table;
mod upkeep;

pub use duties::see_to_due;
pub use outbox::{Consumer, Letter, Outbox};
pub use registry::Live;
pub use sitting::Sitting;
pub use subject::{Effect, Guard, Post, Record, Room, Subject, Update};
pub use table::Table;
pub(crate) use upkeep::ROUND;
pub use upkeep::{start, sweep};
