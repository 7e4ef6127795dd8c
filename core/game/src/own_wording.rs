//! The messages of this crate itself.

use crate::{Wording, wording};

pub(crate) static WORDING: Wording = wording!();

#[test]
fn own_messages_are_complete() {
    assert_eq!(WORDING.problems(), [""; 0]);
}
