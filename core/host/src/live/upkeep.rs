//! Keeps the tables in memory true to the store, and lets idle ones leave.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use parlor_store::{News, Store, streams};
use tokio::sync::broadcast::error::RecvError;

use super::{Live, Outbox, Subject, Table, Update, see_to_due};
use crate::cluster::repeat;
use crate::time::MINUTE_MS;
use crate::{Cluster, ErrorKind};

pub(crate) const ROUND: Duration = Duration::from_millis(500);
const ROUNDS_TO_A_SWEEP: u64 = 4;
/// A table that nobody has used for this long leaves memory.
const IDLE_MS: i64 = MINUTE_MS;

/// Keeps the streams of one kind for as long as the result lives.
pub fn start<S: Subject>(subject: S, store: &Store, cluster: &Cluster, outbox: &Outbox) -> Arc<Live<S>> {
    let live = Arc::new(Live::new(subject, store, cluster, outbox));
    let (weak, mut news) = (Arc::downgrade(&live), store.news());
    tokio::spawn(async move {
        loop {
            let heard = match news.recv().await {
                Ok(heard) => heard,
                Err(RecvError::Lagged(_)) => Arc::from([News::Missed]),
                Err(RecvError::Closed) => return,
            };
            let Some(live) = weak.upgrade() else { return };
            take_in(&live, &heard);
        }
    });
    let mut round = 0_u64;
    tokio::spawn(repeat(Arc::downgrade(&live), ROUND, move |live| {
        round += 1;
        if round.is_multiple_of(ROUNDS_TO_A_SWEEP) {
            sweep(&live);
        }
        keep_own_time(&live);
        async { Ok(()) }
    }));
    let mut ahead = S::TAKEOVER_MS;
    cluster.add_duty(&live, ROUND, move |live| {
        let ahead = std::mem::take(&mut ahead);
        async move { see_to_due(&live, ahead).await }
    });
    live
}

/// Lets idle tables leave memory, and reads again those that are in doubt. This also happens by itself.
pub fn sweep<S: Subject>(live: &Arc<Live<S>>) {
    live.evict(live.now() - IDLE_MS);
    live.tables().values().filter(|table| table.is_in_doubt()).for_each(|table| refresh(live, table));
}

/// A process without duties, such as a terminal's, still keeps the time of what it follows.
fn keep_own_time<S: Subject>(live: &Arc<Live<S>>) {
    if live.stage.cluster.is_on_duty() {
        return;
    }
    for table in live.tables().values().filter(|table| table.room.is_followed() && table.timed.load(Relaxed))
    {
        let (live, table) = (Arc::clone(live), Arc::clone(table));
        tokio::spawn(async move { live.sit(&table).await?.enforce_deadline().await });
    }
}

fn take_in<S: Subject>(live: &Arc<Live<S>>, heard: &[News]) {
    let (tables, mut bulletins) = (live.tables(), HashMap::<&str, HashSet<&str>>::new());
    let named = |name: &str| tables.get(&name.parse().ok()?);
    let outdate = |table: &Arc<Table<S>>| {
        table.outdate();
        refresh(live, table);
    };
    for news in heard {
        match news {
            News::Appended { name, seq } => {
                named(name)
                    .into_iter()
                    .filter(|it| it.seq.load(Relaxed) < *seq)
                    .for_each(|it| refresh(live, it));
            }
            News::Bulletin { topic, subject } if topic == streams::TOPIC => {
                named(subject).into_iter().for_each(outdate)
            }
            News::Bulletin { topic, subject } => drop(bulletins.entry(topic).or_default().insert(subject)),
            News::Missed => tables.values().for_each(outdate),
        }
    }
    for (topic, subjects) in bulletins {
        tables
            .values()
            .filter(|table| live.subject().concerns(&table.room, topic, &subjects))
            .for_each(outdate);
    }
}

fn refresh<S: Subject>(live: &Arc<Live<S>>, table: &Arc<Table<S>>) {
    let (live, table) = (Arc::clone(live), Arc::clone(table));
    tokio::spawn(async move {
        if let Err(error) = async { live.sit(&table).await?.catch_up().await }.await {
            // The next sweep tries again.
            table.doubtful.store(true, Relaxed);
            if error.kind == ErrorKind::NotFound {
                table.room.tell(Update::Redraw);
            }
        }
    });
}
