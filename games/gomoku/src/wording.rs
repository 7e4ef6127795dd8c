//! This crate's messages.

use parlor_game::{Wording, wording};

pub static WORDING: Wording = wording!();
