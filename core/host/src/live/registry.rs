//! The streams of one kind that are in memory.

use std::collections::HashMap;
use std::fmt;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_store::Store;
use parlor_store::streams::{self, StoredEvent};

use super::sitting::Stage;
use super::table::Loaded;
use super::{Effect, Guard, Outbox, Record, Room, Sitting, Subject, Table};
use crate::{Cluster, ErrorKind, Result};

/// Beyond this many in memory, those that nobody follows leave at once.
const MOST_IN_MEMORY: usize = 30_000;

type Tables<S> = HashMap<<S as Subject>::Id, Arc<Table<S>>>;

pub struct Live<S: Subject> {
    pub(super) stage: Stage<S>,
    tables: Mutex<Tables<S>>,
    /// When the duties last asked the store.
    pub(super) last_round: AtomicI64,
    /// Every table that was used after this time is still in memory.
    whole_since: AtomicI64,
    /// How many tables there may be before the next is admitted.
    crowded_at: AtomicUsize,
}

impl<S: Subject> Live<S> {
    pub(super) fn new(subject: S, store: &Store, cluster: &Cluster, outbox: &Outbox) -> Self {
        let stage = Stage { subject, store: store.clone(), cluster: cluster.clone(), outbox: outbox.clone() };
        let now = cluster.time().now();
        let (last_round, whole_since, crowded_at) = (now.into(), now.into(), MOST_IN_MEMORY.into());
        Self { stage, tables: Mutex::default(), last_round, whole_since, crowded_at }
    }

    pub fn subject(&self) -> &S {
        &self.stage.subject
    }

    pub(super) fn now(&self) -> i64 {
        self.stage.cluster.time().now()
    }

    pub(crate) fn tables(&self) -> MutexGuard<'_, Tables<S>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table of a stream, which is loaded when somebody first sits down at it.
    pub fn table(&self, id: S::Id) -> Arc<Table<S>> {
        if let Some(table) = self.tables().get(&id) {
            return Arc::clone(table);
        }
        self.admit(Table::new(self.room(id), None, self.now()))
    }

    fn room(&self, id: S::Id) -> Room<S> {
        Room::new(id, self.subject().beside(self.whole_since.load(Ordering::Relaxed)))
    }

    /// Locks a table, and loads it if need be.
    pub async fn sit<'a>(&'a self, table: &'a Arc<Table<S>>) -> Result<Sitting<'a, S>> {
        let sitting = self.stage.sit(table).await;
        if sitting.as_ref().is_err_and(|error| error.kind != ErrorKind::Unavailable) {
            self.forget(table);
        }
        sitting
    }

    /// Starts a stream whose first events led to `state`. If its id is taken, nothing changes.
    pub async fn create(
        &self,
        id: S::Id,
        (state, events): (S::State, Vec<StoredEvent>),
        (guard, effect): (Option<Guard>, Effect),
    ) -> Result<Arc<Table<S>>> {
        let (room, now) = (self.room(id), self.stage.cluster.now());
        let (name, head) = (id.as_ref().to_owned(), self.subject().head(&room, &state, &now));
        let mut record = Record { head, guard, effect: Some(effect), post: None };
        let at = now.ms;
        let written = self.stage.store.write(move |db| match streams::find(db, (S::KIND, &name))? {
            Some(_) => Ok(Ok(None)),
            None => record.write(db, |db| streams::create(db, (S::KIND, &name), &events, head, at).map(Some)),
        });
        let loaded = written.await??.map(|cursor| Loaded { state, cursor });
        let table = self.admit(Table::new(room, loaded, at));
        self.sit(&table).await?.attend();
        Ok(table)
    }

    /// Puts a table into memory, unless its stream has one there.
    fn admit(&self, table: Table<S>) -> Arc<Table<S>> {
        if self.tables().len() >= self.crowded_at.load(Ordering::Relaxed) {
            self.evict(self.now());
        }
        Arc::clone(self.tables().entry(table.room.id).or_insert_with(|| Arc::new(table)))
    }

    /// Drops the tables that nobody follows or has used since `time`.
    pub(super) fn evict(&self, time: i64) {
        self.whole_since.fetch_max(time, Ordering::Relaxed);
        let mut tables = self.tables();
        tables.retain(|_, table| Arc::strong_count(table) > 1 || table.used.load(Ordering::Relaxed) > time);
        // If most are followed, looking through all of them for each new one would free nothing.
        self.crowded_at.store(MOST_IN_MEMORY.max(tables.len() + MOST_IN_MEMORY / 8), Ordering::Relaxed);
    }

    /// Drops a table whose stream is gone or unreadable, unless somebody else still holds it.
    pub(super) fn forget(&self, table: &Arc<Table<S>>) {
        let mut tables = self.tables();
        if Arc::strong_count(table) <= 2
            && tables.get(&table.room.id).is_some_and(|it| Arc::ptr_eq(it, table))
        {
            tables.remove(&table.room.id);
        }
    }
}

impl<S: Subject> fmt::Debug for Live<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} streams of kind {}", self.tables().len(), S::KIND)
    }
}
