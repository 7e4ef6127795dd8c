//! This crate's services, started together.

use parlor_host::Host;
use parlor_store::Store;

use crate::{Analysis, Reviews};

#[derive(Clone, Debug)]
pub struct Studies {
    pub analysis: Analysis,
    pub reviews: Reviews,
}

impl Studies {
    pub fn start(store: &Store, host: &Host) -> Self {
        Self { analysis: Analysis::new(host), reviews: Reviews::start(store, host) }
    }
}
