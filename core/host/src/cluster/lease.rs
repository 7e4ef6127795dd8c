//! Work that exactly one node does, such as running a bot.

use std::time::Duration;

use parlor_store::Store;
use tokio::time::{Instant, sleep, timeout_at};

use crate::secrets::Entropy;
use crate::{Result, Time};

/// How long the others wait for a node that has died.
const LASTS: Duration = Duration::from_secs(8);
/// The holder stops this much earlier, which is also how far the nodes' clocks may differ.
const MARGIN: Duration = Duration::from_secs(2);
const RENEWAL: Duration = Duration::from_secs(2);
pub(super) const RETRY: Duration = Duration::from_millis(500);

/// Dropping it lets another node take over at once.
#[derive(Debug)]
pub struct Lease {
    store: Store,
    time: Time,
    name: String,
    holder: String,
    safe_until: Instant,
}

impl Lease {
    /// The lease, unless another process holds it now.
    pub(super) async fn take(store: &Store, time: &Time, name: &str) -> Result<Option<Self>> {
        let mut lease = Self {
            store: store.clone(),
            time: time.clone(),
            name: name.to_owned(),
            holder: Entropy::fresh().token(),
            safe_until: Instant::now(),
        };
        Ok(lease.renew().await?.then_some(lease))
    }

    /// Keeps the lease alive, and returns when the work must stop. Select on it beside that work.
    pub async fn lost(&mut self) {
        let mut pause =
            RENEWAL.saturating_sub((LASTS - MARGIN).saturating_sub(self.safe_until - Instant::now()));
        loop {
            let renewal = timeout_at(self.safe_until, async {
                sleep(pause).await;
                self.renew().await
            });
            pause = match renewal.await {
                Ok(Ok(true)) => RENEWAL,
                Ok(Err(_)) => RETRY,
                Ok(Ok(false)) | Err(_) => return,
            };
        }
    }

    async fn renew(&mut self) -> Result<bool> {
        let (asked, now) = (Instant::now(), self.time.now());
        let until = now + LASTS.as_millis() as i64;
        let held = self.store.lease(self.name.clone(), self.holder.clone(), now, until).await?;
        if held {
            self.safe_until = asked + LASTS - MARGIN;
        }
        Ok(held)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.store.release(std::mem::take(&mut self.name), std::mem::take(&mut self.holder)));
    }
}
