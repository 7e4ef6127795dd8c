//! PostgreSQL: one schema, which any number of nodes share. Their writers take turns under an advisory
//! lock, so that every query means what it does in SQLite.

mod address;
mod bell;
mod certificates;
mod connection;
mod opening;
mod parameters;
mod pooler;
mod session;
mod tls;
mod user_files;

pub(crate) use address::Address;
pub(crate) use opening::prepared;
