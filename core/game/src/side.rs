//! What a player plays as.

use crate::scene::Mark;
use crate::{Name, Text};

/// What a seat plays as, such as Black or the mage. It may change during a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side {
    /// For programs: `black`.
    pub id: Name,
    /// For people.
    pub name: Text,
    /// What it puts on a grid.
    pub mark: Option<Mark>,
}

impl Side {
    /// A side with no mark.
    pub fn new(id: impl Into<Name>, name: Text) -> Self {
        Self { id: id.into(), name, mark: None }
    }
}

/// The side that is known by its mark.
impl From<Mark> for Side {
    fn from(mark: Mark) -> Self {
        Self { id: mark.id().into(), name: mark.name(), mark: Some(mark) }
    }
}
