//! What is due with no request behind it: deadlines, and computer players whose process has gone.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::summary::COMPUTER_GRACE_MS;
use crate::table::Table;
use crate::{Error, ErrorKind, Host, Result};

pub(crate) const ROUND: Duration = Duration::from_millis(500);
const DUE_AT_ONCE: u32 = 500;
/// A match that this node cannot read waits this long. A node of another release may do better.
const UNREADABLE_WAITS_MS: i64 = 60_000;

impl Host {
    /// From now on this process judges clocks, lets invitations expire and moves for computer players
    /// whose process has gone, in every match of the database.
    pub fn take_on_duties(&self) {
        if self.on_duty.swap(true, Ordering::Relaxed) {
            return;
        }
        let host = Arc::downgrade(&self.0);
        tokio::spawn(async move {
            // Whoever was thinking before a restart is not any more.
            let mut ahead = COMPUTER_GRACE_MS;
            while let Some(host) = host.upgrade().map(Host) {
                if let Err(error) = host.see_to_due(std::mem::take(&mut ahead)).await {
                    tracing::debug!(%error, "cannot see to the matches that are due");
                }
                drop(host);
                tokio::time::sleep(ROUND).await;
            }
        });
    }

    /// One round of the duties, for the matches that are due within `ahead_ms`.
    pub async fn see_to_due(&self, ahead_ms: i64) -> Result<()> {
        let any_clock_runs = self.store.any_clock_runs().await;
        let now = (self.settings.time)();
        let since = self.last_round.swap(now, Ordering::Relaxed);
        if any_clock_runs.is_err() {
            // Nobody can connect while the store cannot be read, so nobody counts as away.
            self.tables().values().for_each(|table| table.attendance().excuse(since, now));
        }
        if any_clock_runs? {
            self.beat().await?;
        }
        let time = (self.settings.time)() + ahead_ms;
        let mut tasks = JoinSet::new();
        for id in self.store.due(time, DUE_AT_ONCE).await? {
            let host = self.clone();
            tasks.spawn(async move {
                let seen_to = async { tokio::spawn(see_to(host.clone(), host.table(&id)?)).await? };
                match seen_to.await {
                    Err(Error { kind, .. }) if kind != ErrorKind::Unavailable => {
                        Ok(host.store.put_off(id, time, time + UNREADABLE_WAITS_MS).await?)
                    }
                    result => result,
                }
            });
        }
        let mut result = Ok(());
        while let Some(done) = tasks.join_next().await {
            result = result.and(done.map_err(Into::into).flatten());
        }
        result
    }

    /// A process without duties, such as a terminal's, still keeps the clocks of the matches that it follows.
    pub(crate) fn keep_own_clocks(&self) {
        if self.on_duty.load(Ordering::Relaxed) {
            return;
        }
        for table in self.tables().values().filter(|table| table.is_followed() && table.is_ticking()) {
            let (host, table) = (self.clone(), Arc::clone(table));
            tokio::spawn(async move { table.sit(&host).await?.enforce_deadline().await });
        }
    }
}

async fn see_to(host: Host, table: Arc<Table>) -> Result<()> {
    let mut sitting = table.sit(&host).await?;
    sitting.catch_up().await?;
    let found = sitting.loaded.cursor;
    let now = sitting.enforce_deadline().await?;
    sitting.wake_computer();
    if sitting.loaded.cursor != found {
        return Ok(());
    }
    let due = sitting.moment().head(&now).due;
    drop(sitting);
    Ok(host.store.postpone(found, due).await?)
}
