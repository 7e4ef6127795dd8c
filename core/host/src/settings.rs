//! What the program that starts a host decides.

use std::time::Duration;

use crate::{Time, Via};

#[derive(Clone, Debug)]
pub struct Settings {
    pub time: Time,
    /// The longest that the computer thinks about a move.
    pub think: Duration,
    /// How many searches can run at full speed at once.
    pub cores: usize,
    /// The games that can be started, or all.
    pub offered: Option<Vec<String>>,
    /// In how many unfinished matches with other people a player may sit, or in any number.
    pub duels_per_player: Option<u32>,
    /// The front ends whose players hold no connection, and may come back hours later.
    pub unconnected: Vec<Via>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time: Time::default(),
            think: Duration::from_secs(1),
            cores: std::thread::available_parallelism().map_or(2, usize::from),
            offered: None,
            duels_per_player: None,
            unconnected: Vec::new(),
        }
    }
}
