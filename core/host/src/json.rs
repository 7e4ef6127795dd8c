//! The JSON in which events and other values are stored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

/// The error names the place but not the text, which may hold a seed.
pub fn from_json<T: DeserializeOwned>(stored: &str) -> Result<T> {
    serde_json::from_str(stored).map_err(|error| {
        let kind = std::any::type_name::<T>();
        Error::logged(format!("a stored {kind} is unreadable at column {}", error.column()))
    })
}
