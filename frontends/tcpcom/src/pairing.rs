//! Pairing two clients, each of which believes that it moves first.
//!
//! A stock client draws any move that arrives and then takes its turn. So the first to move keeps its match,
//! and one that has not moved yet comes over and is sent that move.

use parlor_host::MatchId;
use tokio::sync::{Mutex, mpsc};

/// The matches whose first move waits for an opponent. Some may have been taken or given up since.
pub(crate) struct Openings {
    // Every client empties this before it can add to it, so it is no longer than the list of connections.
    offered: mpsc::UnboundedSender<MatchId>,
    waiting: Mutex<mpsc::UnboundedReceiver<MatchId>>,
}

impl Openings {
    pub(crate) fn new() -> Self {
        let (offered, waiting) = mpsc::unbounded_channel();
        Self { offered, waiting: Mutex::new(waiting) }
    }

    pub(crate) fn offer(&self, id: MatchId) {
        self.offered.send(id).expect("the receiver lives as long as the sender");
    }

    /// Clients get their turn in the order that they asked. It is safe to cancel.
    pub(crate) async fn take(&self) -> MatchId {
        self.waiting.lock().await.recv().await.expect("the sender lives as long as the receiver")
    }

    /// One that no other client is already asking for.
    pub(crate) fn take_now(&self) -> Option<MatchId> {
        self.waiting.try_lock().ok()?.try_recv().ok()
    }
}
