//! A move with a button of its own.

use serde::{Deserialize, Serialize};

use crate::{Name, Text};

/// A labelled move that belongs to no part of the scene, such as `pass`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Action {
    /// The move's text.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "_openapi", schema(value_type = String))]
    pub play: Name,
    /// What its button says.
    pub label: Text,
}

impl Action {
    /// An action that plays `play`.
    pub fn new(play: impl Into<Name>, label: Text) -> Self {
        Self { play: play.into(), label }
    }
}
