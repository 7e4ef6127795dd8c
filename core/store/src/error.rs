//! What can be wrong with a database. The words follow its name, as in "cannot open parlor.db: …".

use std::path::PathBuf;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("it is not a Parlor database")]
    Foreign,
    #[error("it was written by a newer Parlor (format {found}; this one reads up to {known})")]
    Newer { found: i64, known: i64 },
    #[error("its URL is wrong: {0}")]
    BadUrl(String),
    #[error("it already has players")]
    Occupied,
    #[error("another process has it open, such as a running server; stop that first")]
    InUse,
    #[error("this user may not write to {}", .0.display())]
    ReadOnly(PathBuf),
    /// Trying again will not help.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// After this a write may or may not stand.
    #[error("{0}")]
    Unavailable(String),
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

pub type Result<T> = std::result::Result<T, Error>;
