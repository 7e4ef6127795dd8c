//! What finished matches count for: ratings, records against the computer, and daily scores.

mod pools;
mod rows;
mod service;
mod settlement;

pub use pools::Pool;
pub use rows::{DailyScore, LevelRecord, Rating};
pub use service::Ratings;
