//! Following a match: the whole view, and then every change, with no gap between them.

use std::fmt;
use std::sync::Arc;

use parlor_game::Seat;
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast;
use utoipa::ToSchema;

use crate::players::check_welcome;
use crate::state::Moment;
use crate::table::{Table, Told, Update};
use crate::{Caller, Change, Command, Error, Host, Presence, Result, State, View};

/// What a socket carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Frame {
    View(Box<View>),
    Change(Box<Change>),
    /// Only for a subscriber that asked for it.
    Presence(Presence),
    /// The answer to a frame that was refused.
    Error {
        seq: u32,
        step: u32,
        code: String,
        detail: String,
    },
}

/// While it lives, its caller counts as connected and the match stays in memory.
pub struct Subscription {
    host: Host,
    table: Arc<Table>,
    caller: Caller,
    updates: broadcast::Receiver<Update>,
    /// What the subscriber has been told so far.
    moment: Moment,
    state: State,
    /// What sentences call each seat; empty until a change needs it.
    names: Vec<String>,
    owes_view: bool,
    wants_presence: bool,
    owes_presence: bool,
}

impl Host {
    /// The view as of now, and all that follows it.
    pub async fn subscribe(&self, caller: &Caller, id: &str) -> Result<(View, Subscription)> {
        let look = self.inspect(caller, id, |sitting| {
            (sitting.snapshot(), Arc::clone(sitting.table), sitting.table.updates.subscribe())
        });
        let (snapshot, table, updates) = look.await?;
        let view = snapshot.view(caller);
        if let Some(player) = &caller.player {
            table.attendance().arrive(player);
        }
        let subscription = Subscription {
            host: self.clone(),
            table,
            caller: caller.clone(),
            updates,
            moment: snapshot.moment,
            state: view.state.clone(),
            names: Vec::new(),
            owes_view: false,
            wants_presence: false,
            owes_presence: false,
        };
        subscription.announce();
        Ok((view, subscription))
    }
}

impl Subscription {
    /// Also gives [`Frame::Presence`], now and whenever it may have changed.
    #[must_use]
    pub fn with_presence(mut self) -> Self {
        self.ask_for_presence();
        self
    }

    /// Like [`Self::with_presence`], for a subscription that is in use.
    pub fn ask_for_presence(&mut self) {
        (self.wants_presence, self.owes_presence) = (true, true);
    }

    /// The next frame. It is safe to cancel. It fails once its seated caller is banned or deleted.
    pub async fn next(&mut self) -> Result<Frame> {
        loop {
            if self.owes_view {
                // Boxed, or every idle subscriber would carry the room that loading a match takes.
                return Box::pin(self.fresh_view()).await;
            }
            if std::mem::take(&mut self.owes_presence) {
                let now = (self.host.settings.time)();
                return Ok(Frame::Presence(self.table.attendance().presence(&self.moment, self.seat(), now)));
            }
            match self.updates.recv().await {
                Ok(Update::Event(told)) => return Ok(self.change(&told)),
                Ok(Update::Attendance) => self.owes_presence = self.wants_presence,
                Ok(Update::Redraw) | Err(_) => self.owes_view = true,
            }
        }
    }

    /// Waits for the next event and brings `view` up to it. It is safe to cancel.
    pub async fn follow(&mut self, view: &mut View) -> Result<()> {
        loop {
            match self.next().await? {
                Frame::View(fresh) => *view = *fresh,
                Frame::Change(change) => view.apply(*change),
                Frame::Presence(_) | Frame::Error { .. } => continue,
            }
            return Ok(());
        }
    }

    /// Acts in the match. What it did comes as the next frames; a repeat brings a fresh view.
    pub async fn act(&mut self, command: Command) -> Result<()> {
        self.owes_view |=
            self.host.act_at(Arc::clone(&self.table), &self.caller, command, |_, repeated| repeated).await?;
        Ok(())
    }

    pub fn error_frame(&self, error: &Error) -> Frame {
        let (code, detail) = (error.code().to_owned(), error.words(self.caller.language));
        Frame::Error { seq: self.moment.seq, step: self.moment.step, code, detail }
    }

    async fn fresh_view(&mut self) -> Result<Frame> {
        let sitting = self.table.sit(&self.host).await?;
        let snapshot = sitting.snapshot();
        self.updates = self.table.updates.subscribe();
        drop(sitting);
        let mut own =
            snapshot.players.iter().filter(|player| Some(&player.id) == self.caller.player.as_ref());
        own.try_for_each(check_welcome)?;
        let view = snapshot.view(&self.caller);
        (self.moment, self.state) = (snapshot.moment, view.state.clone());
        self.names.clear();
        (self.owes_view, self.owes_presence) = (false, self.wants_presence);
        Ok(Frame::View(Box::new(view)))
    }

    fn change(&mut self, Told { snapshot, was_move, scene }: &Told) -> Frame {
        let seats = std::mem::take(&mut self.state.seats);
        let reseated = (!snapshot.keeps(&seats)).then(|| snapshot.seats(self.caller.language));
        if reseated.is_some() || self.names.is_empty() {
            self.names = snapshot.names(self.caller.language);
        }
        let mut state = snapshot.state(&self.caller, &self.names);
        let played = snapshot.moment.last_move.as_ref().filter(|_| *was_move);
        let mut change = Change {
            seq: snapshot.moment.seq,
            step: snapshot.moment.step,
            played: played.map(|ply| ply.text.to_string()),
            by: played.map(|ply| ply.seat),
            seats: reseated.clone().filter(|reseated| *reseated != seats),
            ..Change::of_fields(&self.state, &state)
        };
        change.set_scene(scene.clone(), &state, self.caller.language, &self.names);
        state.seats = reseated.unwrap_or(seats);
        (self.moment, self.state) = (snapshot.moment.clone(), state);
        self.owes_presence = self.wants_presence;
        Frame::Change(Box::new(change))
    }

    fn seat(&self) -> Option<Seat> {
        self.moment.seat_of(self.caller.player.as_deref()?)
    }

    /// Spectators come and go unannounced, or a crowd of them would flood the backlog.
    fn announce(&self) {
        if self.seat().is_some() {
            self.table.tell(Update::Attendance);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Some(player) = &self.caller.player {
            self.table.attendance().leave(player, self.seat(), (self.host.settings.time)());
        }
        self.announce();
    }
}

impl fmt::Debug for Subscription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "subscription to {} at event {}", self.table.id, self.moment.seq)
    }
}
