//! A match in memory: a cache of its log, and the one path by which events are committed and then told.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_game::Setup;
use parlor_store::{Cursor, StoredEvent, StoredPlayer};
use tokio::sync::{MappedMutexGuard, broadcast};

use crate::change::SceneChange;
use crate::clock::Now;
use crate::event::Event;
use crate::players::check_welcome;
use crate::presence::Attendance;
use crate::state::{MAX_EVENTS, Match, Moment};
use crate::terms::{Header, from_json};
use crate::{Error, Host, Result, Snapshot};

/// A subscriber that falls further behind gets a fresh view.
const BACKLOG: usize = 16;

pub(crate) struct Table {
    pub id: String,
    /// Held from checking a request until its event is on disk, so one append is in flight at most.
    loaded: tokio::sync::Mutex<Option<Loaded>>,
    pub updates: broadcast::Sender<Update>,
    attendance: Mutex<Attendance>,
    /// The store may hold events that memory lacks.
    pub doubtful: AtomicBool,
    /// Something outside the log may have changed in the store: a player, or who is at other nodes.
    pub outdated: AtomicBool,
    /// What can be asked without waiting for the lock.
    seq: AtomicU32,
    ticking: AtomicBool,
    pub thinking: AtomicBool,
    pub used: AtomicI64,
}

pub(crate) struct Loaded {
    pub log: Match,
    pub cursor: Cursor,
    pub players: Arc<[StoredPlayer]>,
}

#[derive(Clone)]
pub(crate) enum Update {
    Event(Arc<Told>),
    /// Somebody came or went.
    Attendance,
    /// Something outside the log has changed, such as a name.
    Redraw,
}

pub(crate) struct Told {
    pub snapshot: Snapshot,
    pub was_move: bool,
    pub scene: SceneChange,
}

/// A table that is locked and loaded.
pub(crate) struct Sitting<'a> {
    pub host: &'a Host,
    pub table: &'a Arc<Table>,
    pub loaded: MappedMutexGuard<'a, Loaded>,
    /// Whether the store has been asked since the lock was taken.
    fresh: bool,
}

impl Table {
    pub(crate) fn new(id: String, loaded: Option<Loaded>, now: i64) -> Self {
        let mut table = Self {
            id,
            loaded: tokio::sync::Mutex::new(None),
            updates: broadcast::Sender::new(BACKLOG),
            attendance: Mutex::new(Attendance::since(now)),
            doubtful: AtomicBool::new(false),
            outdated: AtomicBool::new(false),
            seq: AtomicU32::new(0),
            ticking: AtomicBool::new(false),
            thinking: AtomicBool::new(false),
            used: AtomicI64::new(now),
        };
        loaded.iter().for_each(|loaded| table.show(&loaded.log.now));
        *table.loaded.get_mut() = loaded;
        table
    }

    fn show(&self, moment: &Moment) {
        self.seq.store(moment.seq, Ordering::Relaxed);
        self.ticking.store(moment.is_ticking(), Ordering::Relaxed);
        self.attendance().note_seats(moment);
    }

    pub(crate) fn seq(&self) -> u32 {
        self.seq.load(Ordering::Relaxed)
    }

    pub(crate) fn is_ticking(&self) -> bool {
        self.ticking.load(Ordering::Relaxed)
    }

    pub(crate) fn is_followed(&self) -> bool {
        self.updates.receiver_count() > 0
    }

    /// A table whose append is merely in flight is not.
    pub(crate) fn is_in_doubt(&self) -> bool {
        (self.doubtful.load(Ordering::Relaxed) || self.outdated.load(Ordering::Relaxed))
            && self.loaded.try_lock().is_ok()
    }

    pub(crate) fn attendance(&self) -> MutexGuard<'_, Attendance> {
        self.attendance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn tell(&self, update: Update) {
        // Nobody may be listening.
        let _ = self.updates.send(update);
    }

    pub(crate) async fn sit<'a>(self: &'a Arc<Self>, host: &'a Host) -> Result<Sitting<'a>> {
        let mut slot = self.loaded.lock().await;
        let fresh = slot.is_none();
        if fresh {
            let loaded = Box::pin(load(host, self)).await.inspect_err(|_| host.forget(self))?;
            self.show(&loaded.log.now);
            *slot = Some(loaded);
        }
        let loaded = tokio::sync::MutexGuard::map(slot, |slot| slot.as_mut().expect("it was just loaded"));
        let mut sitting = Sitting { host, table: self, loaded, fresh };
        self.used.store((host.settings.time)(), Ordering::Relaxed);
        if self.doubtful.load(Ordering::Relaxed) {
            Box::pin(sitting.catch_up()).await?;
        }
        if self.outdated.load(Ordering::Relaxed) {
            Box::pin(sitting.look_around()).await?;
        }
        if sitting.moment().is_ticking() {
            // Unable to write, the host still shows the match. It cannot commit a judgement either.
            let _ = host.beat().await;
        }
        if fresh {
            sitting.wake_computer();
        }
        Ok(sitting)
    }
}

/// Sets a flag again if the work that cleared it fails or is cancelled.
struct Unfinished<'a>(&'a AtomicBool);

impl Drop for Unfinished<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn load(host: &Host, table: &Table) -> Result<Loaded> {
    let id = &table.id;
    let stored = host.store.load(id.to_owned()).await?.ok_or_else(Error::not_found)?;
    let header = Header::from_stored(stored.header, &host.catalog)?;
    let broken = |error: Error| Error::logged(format!("match {id} cannot be replayed: {}", error.code()));
    let replay = || {
        let mut log = Match::new(header, &Setup::from_stored(stored.setup)).map_err(broken)?;
        for event in &stored.events {
            let next = log.after(&mut from_json(&event.body)?, event.at).map_err(broken)?;
            log.advance(next);
        }
        Ok::<_, Error>(log)
    };
    // Not every front end runs a request as a task of its own, which would contain a panic.
    let log = catch_unwind(AssertUnwindSafe(replay)).map_err(|_| broken(Error::internal()))??;
    let players = host.players_at(&log.now).await?;
    if log.now.header.is_between_people() {
        host.hear_roll(table).await?;
    }
    Ok(Loaded { log, cursor: stored.cursor, players })
}

impl Sitting<'_> {
    pub(crate) fn moment(&self) -> &Moment {
        &self.loaded.log.now
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            moment: self.moment().clone(),
            players: Arc::clone(&self.loaded.players),
            now: self.host.now(),
        }
    }

    /// Reads again what is not in the log, and tells of any change.
    async fn look_around(&mut self) -> Result<()> {
        self.table.outdated.store(false, Ordering::Relaxed);
        let unfinished = Unfinished(&self.table.outdated);
        self.host.hear_roll(self.table).await?;
        let players = self.host.players_at(self.moment()).await?;
        if players != self.loaded.players {
            self.loaded.players = players;
            self.table.tell(Update::Redraw);
        }
        std::mem::forget(unfinished);
        Ok(())
    }

    /// Takes in what other processes have appended, and says whether there was anything.
    pub(crate) async fn catch_up(&mut self) -> Result<bool> {
        if self.fresh {
            return Ok(false);
        }
        // Stays set if this is cancelled or fails half-way.
        self.table.doubtful.store(true, Ordering::Relaxed);
        let (events, cursor) = self.host.store.events_after(self.loaded.cursor).await?;
        let known = (self.moment().seq - self.loaded.cursor.seq()) as usize;
        for StoredEvent { at, body } in events.iter().skip(known) {
            let prepared = self.prepare(&mut from_json(body)?, *at).await?;
            self.advance(prepared);
        }
        (self.loaded.cursor, self.fresh) = (cursor, true);
        self.table.doubtful.store(false, Ordering::Relaxed);
        Ok(!events.is_empty())
    }

    /// Stores an event and then tells of it. False if another process got in first, whose events have
    /// then been taken in.
    pub(crate) async fn commit(&mut self, mut event: Event, now: &Now) -> Result<bool> {
        if self.moment().seq >= MAX_EVENTS && !matches!(event, Event::End { .. } | Event::Rematch { .. }) {
            return Err(Error::match_too_long());
        }
        let prepared = self.prepare(&mut event, now.ms).await?;
        if let Event::Join { who, .. } = &event {
            let seated = prepared.players.iter().flat_map(|players| players.iter());
            seated.filter(|player| who.player() == Some(&player.id)).try_for_each(check_welcome)?;
        }
        let append = prepared.moment.append(self.moment(), &event, now);
        // Until the store has answered, the event may or may not stand.
        self.table.doubtful.store(true, Ordering::Relaxed);
        self.fresh = false;
        let Some(cursor) = self.host.store.append(self.loaded.cursor, append).await? else {
            return Box::pin(self.catch_up()).await.and(Ok(false));
        };
        (self.loaded.cursor, self.fresh) = (cursor, true);
        self.table.doubtful.store(false, Ordering::Relaxed);
        self.advance(prepared);
        Ok(true)
    }

    /// Ends the match if its time is up, and gives the time at which it was not, or no longer, so.
    pub(crate) async fn enforce_deadline(&mut self) -> Result<Now> {
        loop {
            // Also before the move that starts the clocks, or their first moments would pass for an outage.
            let timed = self.moment().clock.is_some() && self.moment().turn().is_some();
            let now = if timed { self.host.beat().await? } else { self.host.now() };
            let Some((_, why)) = self.moment().deadline(&now).filter(|(time, _)| *time <= now.ms) else {
                return Ok(now);
            };
            let spent = self.moment().clock.and_then(|clock| clock.spent(&now));
            Box::pin(self.commit(Event::End { why, spent }, &now)).await?;
        }
    }

    /// Does all that can fail, a game's own code included, so that nothing fails after the commit.
    async fn prepare(&mut self, event: &mut Event, at: i64) -> Result<Prepared> {
        let moment = self.loaded.log.after(event, at)?;
        let (players, scene) = match event {
            Event::Join { .. } => (Some(self.host.players_at(&moment).await?), SceneChange::Same),
            Event::Move { .. } | Event::Takeback { .. } => {
                // Nobody can start to follow while the table is locked.
                (
                    None,
                    SceneChange::of_move(&self.moment().position, &moment.position, self.table.is_followed()),
                )
            }
            _ => (None, SceneChange::Same),
        };
        Ok(Prepared { moment, players, scene, was_move: matches!(event, Event::Move { .. }) })
    }

    fn advance(&mut self, Prepared { moment, players, scene, was_move }: Prepared) {
        self.table.show(&moment);
        self.loaded.log.advance(moment);
        if let Some(players) = players {
            self.loaded.players = players;
        }
        if self.table.is_followed() {
            self.table.tell(Update::Event(Arc::new(Told { snapshot: self.snapshot(), was_move, scene })));
        }
        self.wake_computer();
    }
}

struct Prepared {
    moment: Moment,
    players: Option<Arc<[StoredPlayer]>>,
    scene: SceneChange,
    was_move: bool,
}
