//! One stream in memory. It is only a cache of the store.

use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, Ordering};

use parlor_store::streams::Cursor;

use super::{Room, Subject};

#[expect(missing_debug_implementations, reason = "a subject's types may hold secrets")]
pub struct Table<S: Subject> {
    pub room: Room<S>,
    /// Held from checking a request until its event is on disk, so one append is in flight at most.
    pub(super) loaded: tokio::sync::Mutex<Option<Loaded<S>>>,
    /// The store may hold events that memory lacks.
    pub(super) doubtful: AtomicBool,
    /// Something outside the log may have changed in the store.
    pub(super) outdated: AtomicBool,
    /// How many events have been applied.
    pub(super) seq: AtomicU32,
    pub(super) timed: AtomicBool,
    pub(super) used: AtomicI64,
}

pub(super) struct Loaded<S: Subject> {
    pub state: S::State,
    pub cursor: Cursor,
}

impl<S: Subject> Table<S> {
    pub(super) fn new(room: Room<S>, loaded: Option<Loaded<S>>, now: i64) -> Self {
        Self {
            room,
            seq: loaded.as_ref().map_or(0, |loaded| loaded.cursor.seq()).into(),
            loaded: tokio::sync::Mutex::new(loaded),
            doubtful: false.into(),
            outdated: false.into(),
            timed: false.into(),
            used: now.into(),
        }
    }

    /// Keeps it in memory for another while.
    pub fn touch(&self, now: i64) {
        self.used.store(now, Ordering::Relaxed);
    }

    /// Has whoever sits down next read again what is not in the log.
    pub fn outdate(&self) {
        self.outdated.store(true, Ordering::Relaxed);
    }

    /// A table whose append is merely in flight is not.
    pub(super) fn is_in_doubt(&self) -> bool {
        (self.doubtful.load(Ordering::Relaxed) || self.outdated.load(Ordering::Relaxed))
            && self.loaded.try_lock().is_ok()
    }
}
