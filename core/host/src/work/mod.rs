//! The queue for all that makes the computer search, on threads away from the async runtime.

mod schedule;
mod service;

pub use schedule::Class;
pub use service::{Budget, Work};
