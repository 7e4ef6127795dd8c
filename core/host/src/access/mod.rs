//! The one place that says who may see and do what. What a seat may do in its match is a rule of the match.

mod caller;
mod rules;
mod service;

pub use caller::{Actor, Caller, Via};
pub use rules::{Audience, Deed, Role};
pub use service::{Access, Viewer};
