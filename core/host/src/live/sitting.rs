//! A table that is locked and loaded: the one path by which events are committed and then told.
//!
//! The rare branches here are boxed, as every event would otherwise allocate and copy the room that they take.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parlor_store::streams::{self, Cursor, StoredEvent};
use parlor_store::{Db, Store, outbox};
use tokio::sync::{MappedMutexGuard, MutexGuard};

use super::table::Loaded;
use super::{Outbox, Record, Room, Subject, Table, Update};
use crate::json::{from_json, to_json};
use crate::{Cluster, Error, ErrorKind, Now, Result};

/// What every sitting of one kind of stream works with.
pub(super) struct Stage<S> {
    pub subject: S,
    pub store: Store,
    pub cluster: Cluster,
    pub outbox: Outbox,
}

#[expect(missing_debug_implementations, reason = "a subject's types may hold secrets")]
pub struct Sitting<'a, S: Subject> {
    stage: &'a Stage<S>,
    pub table: &'a Arc<Table<S>>,
    loaded: MappedMutexGuard<'a, Loaded<S>>,
    /// Whether the store has been asked since the lock was taken.
    fresh: bool,
}

/// Sets a flag again if the work that cleared it fails or is cancelled.
struct Unfinished<'a>(&'a AtomicBool);

impl Drop for Unfinished<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Record {
    /// `place` writes the events, and gives `None` if another process got in first.
    pub(super) fn write(
        &mut self,
        db: &mut dyn Db,
        place: impl FnOnce(&mut dyn Db) -> parlor_store::Result<Option<Cursor>>,
    ) -> parlor_store::Result<Result<Option<Cursor>>> {
        if let Some(Err(refusal)) = self.guard.as_mut().map(|guard| guard(db)).transpose()? {
            return Ok(Err(refusal));
        }
        let Some(cursor) = place(db)? else { return Ok(Ok(None)) };
        self.effect.iter_mut().try_for_each(|effect| effect(db, cursor.key()))?;
        self.post.iter().try_for_each(|post| outbox::post(db, cursor.key(), post.topic, &post.body))?;
        Ok(Ok(Some(cursor)))
    }
}

impl<S: Subject> Stage<S> {
    pub(super) async fn sit<'a>(&'a self, table: &'a Arc<Table<S>>) -> Result<Sitting<'a, S>> {
        let mut slot = table.loaded.lock().await;
        let fresh = slot.is_none();
        if fresh {
            let loaded = slot.insert(Box::pin(self.load(&table.room)).await?);
            table.seq.store(loaded.cursor.seq(), Relaxed);
            table.doubtful.store(false, Relaxed);
        }
        let loaded = MutexGuard::map(slot, |slot| slot.as_mut().expect("it was just loaded"));
        let mut sitting = Sitting { stage: self, table, loaded, fresh };
        if fresh {
            sitting.attend();
        }
        table.touch(self.cluster.time().now());
        if table.doubtful.load(Relaxed) {
            Box::pin(sitting.catch_up()).await?;
        }
        if table.outdated.load(Relaxed) {
            Box::pin(sitting.look_around()).await?;
        }
        if table.timed.load(Relaxed) {
            // Unable to write, the host still shows the stream. It cannot commit a judgement either.
            let _ = self.cluster.beat().await;
        }
        Ok(sitting)
    }

    async fn load(&self, room: &Room<S>) -> Result<Loaded<S>> {
        let name = room.id.as_ref().to_owned();
        let read = self.store.read(move |db| streams::load(db, (S::KIND, &name)));
        let (events, cursor) = read.await?.ok_or_else(Error::not_found)?;
        Ok(Loaded { state: self.subject.load(room, cursor.key(), &events).await?, cursor })
    }
}

impl<S: Subject> Sitting<'_, S> {
    pub fn state(&self) -> &S::State {
        &self.loaded.state
    }

    pub fn room(&self) -> &Room<S> {
        &self.table.room
    }

    pub fn now(&self) -> Now {
        self.stage.cluster.now()
    }

    pub(super) fn cursor(&self) -> Cursor {
        self.loaded.cursor
    }

    /// Commits the event that `decide` gives, and says whether there was one. Memory is only a cache, so it is
    /// asked again whenever the store turns out to know more: after a lost race, and before any answer that
    /// writes nothing.
    pub async fn decide(
        &mut self,
        mut decide: impl FnMut(&Room<S>, &S::State, &Now) -> Result<Option<S::Event>>,
    ) -> Result<bool> {
        loop {
            let now = self.enforce_deadline().await?;
            let verdict = match decide(self.room(), self.state(), &now) {
                Ok(None) => Ok(false),
                Ok(Some(event)) => match self.commit(event, &now).await {
                    Ok(true) => return Ok(true),
                    Ok(false) => continue,
                    Err(error) if error.kind == ErrorKind::Unavailable => return Err(error),
                    Err(error) => Err(error),
                },
                Err(error) => Err(error),
            };
            if !Box::pin(self.catch_up()).await? {
                return verdict;
            }
        }
    }

    /// Takes in what other processes have appended, and says whether there was anything.
    pub async fn catch_up(&mut self) -> Result<bool> {
        if self.fresh {
            return Ok(false);
        }
        // Stays set if this is cancelled or fails half-way, or the stream is gone.
        self.table.doubtful.store(true, Relaxed);
        let (store, after) = (&self.stage.store, self.loaded.cursor);
        let length =
            store.glance(move |db| streams::length(db, after)).await?.ok_or_else(Error::not_found)?;
        if length > after.seq() {
            let (events, cursor) = store.read(move |db| streams::events_after(db, after)).await?;
            let known = (self.table.seq.load(Relaxed) - after.seq()) as usize;
            for StoredEvent { at, body } in events.iter().skip(known) {
                let (subject, mut event) = (&self.stage.subject, from_json(body)?);
                let next = subject.prepare(&self.table.room, &mut self.loaded.state, &mut event, *at).await?;
                self.advance(next);
            }
            self.loaded.cursor = cursor;
        }
        self.fresh = true;
        self.table.doubtful.store(false, Relaxed);
        Ok(length > after.seq())
    }

    /// Commits what deadlines have brought, and gives the time at which nothing more was overdue.
    pub async fn enforce_deadline(&mut self) -> Result<Now> {
        let Stage { subject, cluster, .. } = self.stage;
        loop {
            let now = if subject.is_timed(self.state()) { cluster.beat().await? } else { cluster.now() };
            let Some(event) = subject.overdue(self.room(), self.state(), &now) else { return Ok(now) };
            Box::pin(self.commit(event, &now)).await?;
        }
    }

    /// Stores an event and then tells of it. False if another process got in first, whose events have
    /// then been taken in.
    async fn commit(&mut self, mut event: S::Event, now: &Now) -> Result<bool> {
        let (Stage { subject, store, outbox, .. }, room) = (self.stage, &self.table.room);
        let next = subject.prepare(room, &mut self.loaded.state, &mut event, now.ms).await?;
        let mut record = subject.record(room, self.state(), (&event, &next), now)?;
        let (after, head, posts) = (self.loaded.cursor, record.head, record.post.is_some());
        let stored = StoredEvent { at: now.ms, body: to_json(&event) };
        // Until the store has answered, the event may or may not stand.
        self.table.doubtful.store(true, Relaxed);
        self.fresh = false;
        let written = store.write(move |db| record.write(db, |db| streams::append(db, after, &stored, head)));
        let Some(cursor) = written.await?? else {
            return Box::pin(self.catch_up()).await.and(Ok(false));
        };
        (self.loaded.cursor, self.fresh) = (cursor, true);
        self.table.doubtful.store(false, Relaxed);
        self.advance(next);
        if posts {
            outbox.ring();
        }
        Ok(true)
    }

    fn advance(&mut self, next: S::Next) {
        self.stage.subject.apply(&self.table.room, &mut self.loaded.state, next);
        self.table.seq.fetch_add(1, Relaxed);
        self.attend();
    }

    pub(super) fn attend(&self) {
        self.table.timed.store(self.stage.subject.is_timed(self.state()), Relaxed);
        self.stage.subject.attend(self.room(), self.state());
    }

    /// Reads again what is not in the log.
    pub async fn look_around(&mut self) -> Result<()> {
        self.table.outdated.store(false, Relaxed);
        let unfinished = Unfinished(&self.table.outdated);
        self.stage.subject.look_around(&self.table.room, &mut self.loaded.state).await?;
        std::mem::forget(unfinished);
        Ok(())
    }

    /// Deletes the stream if its subject says that it is litter and nobody follows it, and says whether it did.
    pub(super) async fn clear_away(&mut self, now: &Now) -> Result<bool> {
        let litter = self.stage.subject.litter(self.state(), now).filter(|_| !self.room().is_followed());
        let Some(mut effect) = litter else { return Ok(false) };
        let (name, at) = (self.room().id.as_ref().to_owned(), self.cursor());
        self.table.doubtful.store(true, Relaxed);
        self.fresh = false;
        let removal = self.stage.store.write(move |db| match streams::remove(db, &name, at)? {
            true => effect(db, at.key()).and(Ok(true)),
            false => Ok(false),
        });
        let is_gone = removal.await?;
        self.room().tell(Update::Redraw);
        Ok(is_gone)
    }
}
