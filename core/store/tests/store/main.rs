//! The store's suite. It runs on SQLite, or on the PostgreSQL at `PARLOR_TEST_POSTGRES`, a URL without
//! parameters, where it leaves a schema for each test.

mod file;
mod nodes;
mod outbox;
mod streams;
mod support;
mod tables;
mod upgrade;
