//! Parlor's database. Internal to Parlor: this API may change in any release.
//!
//! A write returns once it is synced to disk. The store has the tables of every subject, and the queries of
//! none: each writes its own against [`Db`], beside the [`streams`] and the [`outbox`] that they share.

mod bulk;
mod copy;
mod error;
#[cfg(feature = "faults")]
mod faults;
mod leases;
mod migrations;
pub mod news;
mod notes;
pub mod outbox;
mod postgres;
mod signals;
mod sql;
mod sqlite;
pub mod streams;
pub mod tables;
mod workers;
mod writer;

pub use copy::Original;
pub use error::{Error, Result};
#[cfg(feature = "faults")]
pub use faults::Fault;
pub use migrations::FORMAT;
pub use news::News;
pub use sql::{Db, FromValue, Row, Value};
pub use workers::Store;
