//! This process as one of the nodes on a database: its duties, heartbeat and leases, and who is connected to it.

mod heartbeat;
mod lease;
mod roll;
mod service;
mod shelf;

pub use heartbeat::Now;
pub use lease::Lease;
pub(crate) use roll::{Roll, Sighting};
pub use service::Cluster;
pub(crate) use service::repeat;
pub use shelf::Shelf;
