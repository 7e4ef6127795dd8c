//! This front end's own words.

use parlor_game::{Text, Wording, wording};

pub static WORDING: Wording = wording!();

pub fn text(key: &'static str) -> Text {
    WORDING.text(key)
}

#[test]
fn the_wording_is_complete() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
