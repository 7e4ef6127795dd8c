//! This front end's own words.

use parlor_game::{Wording, wording};

pub static WORDING: Wording = wording!();

#[test]
fn the_wording_is_complete() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
