//! Parlor's games in Discord channels. Internal to Parlor: this API may change in any release.
//!
//! `gateway` receives what users do, and `requests` turns that into calls to the host. Each match in a
//! channel is listed in `boards` and has one task, its `keeper`, which alone writes its message, in the form
//! that `draw` gives it.

mod boards;
mod bot;
mod clock;
mod config;
mod definitions;
mod draw;
mod gateway;
mod ids;
mod keeper;
mod lanes;
mod lock;
mod markdown;
mod message;
mod pause;
mod press;
mod reply;
mod requests;
mod rest;
mod service;
mod token;
mod wording;

pub use bot::VIA;
pub use config::Config;
pub use service::run;
pub use token::{BadToken, Token};
