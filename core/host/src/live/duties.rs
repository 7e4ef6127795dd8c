//! What is due with no request behind it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use parlor_store::streams;
use tokio::task::JoinSet;

use super::{Live, Subject};
use crate::time::{HOUR_MS, MINUTE_MS};
use crate::{Error, ErrorKind, Result};

const DUE_AT_ONCE: u32 = 500;
/// A stream that this node cannot read waits this long. A node of another release may do better.
const UNREADABLE_WAITS_MS: i64 = MINUTE_MS;

/// One round of the duties, for the streams that are due within `ahead_ms`.
pub async fn see_to_due<S: Subject>(live: &Arc<Live<S>>, ahead_ms: i64) -> Result<()> {
    let (store, any_ticks) = (&live.stage.store, live.stage.store.glance(streams::any_ticks).await);
    let now = live.now();
    let since = live.last_round.swap(now, Ordering::Relaxed);
    if any_ticks.is_err() {
        live.tables().values().for_each(|table| live.subject().excuse(&table.room, since, now));
    }
    if any_ticks? {
        live.stage.cluster.beat().await?;
    }
    let (time, mut tasks) = (live.now() + ahead_ms, JoinSet::new());
    for name in store.glance(move |db| streams::due(db, S::KIND, time, DUE_AT_ONCE)).await? {
        let live = Arc::clone(live);
        tasks.spawn(async move {
            let id = name.parse().map_err(|_| Error::not_found());
            match async { tokio::spawn(see_to(Arc::clone(&live), id?)).await? }.await {
                Err(Error { kind, .. }) if kind != ErrorKind::Unavailable => {
                    let later = time + UNREADABLE_WAITS_MS;
                    Ok(live.stage.store.write(move |db| streams::put_off(db, &name, time, later)).await?)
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

async fn see_to<S: Subject>(live: Arc<Live<S>>, id: S::Id) -> Result<()> {
    let table = live.table(id);
    let mut sitting = live.sit(&table).await?;
    sitting.catch_up().await?;
    let found = sitting.cursor();
    let now = sitting.enforce_deadline().await?;
    if sitting.cursor() != found {
        return Ok(());
    }
    if sitting.clear_away(&now).await? {
        drop(sitting);
        live.forget(&table);
        return Ok(());
    }
    sitting.attend();
    let mut head = live.subject().head(sitting.room(), sitting.state(), &now);
    // Only litter that somebody still follows is overdue now.
    head.due = head.due.map(|due| if due <= now.ms { now.ms + HOUR_MS } else { due });
    drop(sitting);
    Ok(live.stage.store.write(move |db| streams::reschedule(db, found, head)).await?)
}
