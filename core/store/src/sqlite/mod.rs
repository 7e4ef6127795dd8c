//! SQLite: one file, which several processes may share.

mod connection;
mod files;
mod opening;

pub(crate) use connection::Sqlite;
pub(crate) use files::Partial;
#[cfg(feature = "faults")]
pub(crate) use opening::open;
