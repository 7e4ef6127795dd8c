//! What a kind of stream has to say about itself.

use std::collections::HashSet;
use std::hash::Hash;
use std::str::FromStr;

use parlor_store::Db;
use parlor_store::streams::{Head, StoredEvent};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::broadcast;

use super::Letter;
use crate::json::to_json;
use crate::{Now, Result};

/// A follower that falls further behind starts afresh.
const BACKLOG: usize = 16;

/// Runs in an event's transaction before it is written, and may refuse it.
pub type Guard = Box<dyn FnMut(&mut dyn Db) -> parlor_store::Result<Result<()>> + Send>;
/// Writes the subject's own tables in an event's transaction, given the stream's key.
pub type Effect = Box<dyn FnMut(&mut dyn Db, i64) -> parlor_store::Result<()> + Send>;

/// A letter on its way to the outbox.
#[derive(Debug)]
pub struct Post {
    pub(super) topic: &'static str,
    pub(super) body: String,
}

impl Post {
    pub fn of<L: Letter>(letter: &L) -> Self {
        Self { topic: L::TOPIC, body: to_json(letter) }
    }
}

/// All that is stored with an event.
#[derive(Default)]
#[expect(missing_debug_implementations, reason = "it holds closures")]
pub struct Record {
    pub head: Head,
    pub guard: Option<Guard>,
    pub effect: Option<Effect>,
    pub post: Option<Post>,
}

#[derive(Clone, Debug)]
pub enum Update<T> {
    Told(T),
    /// Something outside the log has changed, or the stream is gone. A follower should look again.
    Redraw,
}

/// What can be reached of a stream without waiting for its lock.
#[expect(missing_debug_implementations, reason = "a subject's types may hold secrets")]
pub struct Room<S: Subject> {
    pub id: S::Id,
    pub beside: S::Beside,
    updates: broadcast::Sender<Update<S::Told>>,
}

impl<S: Subject> Room<S> {
    pub(super) fn new(id: S::Id, beside: S::Beside) -> Self {
        Self { id, beside, updates: broadcast::Sender::new(BACKLOG) }
    }

    /// Under the stream's lock, this misses nothing that happens after its present state.
    pub fn follow(&self) -> broadcast::Receiver<Update<S::Told>> {
        self.updates.subscribe()
    }

    pub fn is_followed(&self) -> bool {
        self.updates.receiver_count() > 0
    }

    pub fn tell(&self, update: Update<S::Told>) {
        // Nobody may be listening.
        let _ = self.updates.send(update);
    }
}

pub trait Subject: Sized + Send + Sync + 'static {
    const KIND: &'static str;
    /// A node that takes on its duties sees at once to what is due within this time. For work that a process
    /// does unasked, and that others take over only if it does not.
    const TAKEOVER_MS: i64 = 0;

    type Id: Copy + Eq + Hash + FromStr + AsRef<str> + Send + Sync;
    /// What the events add up to.
    type State: Send + Sync;
    /// A stored format.
    type Event: Serialize + DeserializeOwned + Send + Sync;
    /// What an event would lead to.
    type Next: Send;
    /// What followers are told.
    type Told: Clone + Send;
    /// What is known outside the log, such as who is connected.
    type Beside: Send + Sync;

    /// For a stream that comes into memory. Nobody has come by it on this node since `unvisited_since`.
    fn beside(&self, unvisited_since: i64) -> Self::Beside;

    fn load(
        &self,
        room: &Room<Self>,
        key: i64,
        events: &[StoredEvent],
    ) -> impl Future<Output = Result<Self::State>> + Send;

    /// Does all that can fail, so that nothing fails after the commit. The state must mean the same afterwards.
    fn prepare(
        &self,
        room: &Room<Self>,
        state: &mut Self::State,
        event: &mut Self::Event,
        at: i64,
    ) -> impl Future<Output = Result<Self::Next>> + Send;

    /// What to store with an event of this process's own. It may still refuse it.
    fn record(
        &self,
        room: &Room<Self>,
        state: &Self::State,
        step: (&Self::Event, &Self::Next),
        now: &Now,
    ) -> Result<Record>;

    /// Takes in an event that is on disk, and tells the followers.
    fn apply(&self, room: &Room<Self>, state: &mut Self::State, next: Self::Next);

    /// Sees to what the state asks for by itself. Called once it is loaded, has advanced or is due.
    fn attend(&self, room: &Room<Self>, state: &Self::State);

    fn head(&self, room: &Room<Self>, state: &Self::State, now: &Now) -> Head;

    /// Whether the next decision depends on time that outages do not count against.
    fn is_timed(&self, state: &Self::State) -> bool;

    /// The event that a deadline has brought by now.
    fn overdue(&self, room: &Room<Self>, state: &Self::State, now: &Now) -> Option<Self::Event>;

    /// If the stream is to be deleted by now, what deletes the subject's own rows.
    fn litter(&self, state: &Self::State, now: &Now) -> Option<Effect>;

    /// Reads again what is not in the log, and tells of any change.
    fn look_around(
        &self,
        room: &Room<Self>,
        state: &mut Self::State,
    ) -> impl Future<Output = Result<()>> + Send;

    /// Whether bulletins on a topic are a reason to look around.
    fn concerns(&self, room: &Room<Self>, topic: &str, subjects: &HashSet<&str>) -> bool;

    /// The store could not be read from `since` until `now`.
    fn excuse(&self, _room: &Room<Self>, _since: i64, _now: i64) {}
}
