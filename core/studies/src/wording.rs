//! This crate's words.

use parlor_game::{Wording, wording};
use parlor_host::{Error, ErrorKind};

static WORDING: Wording = wording!();

pub(crate) fn no_analysis() -> Error {
    Error::new(ErrorKind::Invalid, "no_analysis", WORDING.text("error-no_analysis"))
}

#[test]
fn the_wording_is_complete() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
