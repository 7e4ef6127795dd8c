//! Runs the `parlor` binary as a user would. Each subcommand has a module here.

mod api;
mod classes;
mod dungeon;
mod engine;
mod format_1;
mod fuzz;
mod gomoku;
mod help;
mod limits;
mod matchsticks;
mod privacy;
mod server;
mod sessions;
mod structure;
mod tcpcom;
mod terminal;
mod topics;
