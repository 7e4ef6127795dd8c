//! Lists of matches. They are made from summaries, and never read a log.

mod entry;
mod service;

pub use entry::{Entry, EntrySeat};
pub use service::{List, Lists, Page};
