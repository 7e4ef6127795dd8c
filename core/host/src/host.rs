//! The host itself: its settings, its matches in memory, and acting in one.

use std::collections::HashMap;
use std::fmt;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlor_game::{AnyGame, Catalog, Language, Record, tidy};
use parlor_store::{Standing, Store, StoredPlayer};

use crate::analysis::AnalysisThread;
use crate::clock::Heartbeat;
use crate::command::Decision;
use crate::computer::Searches;
use crate::event::{Event, OfferKind, Via};
use crate::players::check_welcome;
use crate::rankings::day_of;
use crate::review::Reviews;
use crate::roll_call::Roll;
use crate::secrets::{Entropy, is_id};
use crate::state::Moment;
use crate::table::{Sitting, Table};
use crate::{Command, Error, Result, Snapshot, View};

/// Beyond this many matches in memory, those that nobody follows leave at once.
const MOST_IN_MEMORY: usize = 30_000;

#[derive(Clone)]
pub struct Settings {
    /// Milliseconds since 1970.
    pub time: Arc<dyn Fn() -> i64 + Send + Sync>,
    /// The longest that the computer thinks about a move.
    pub think: Duration,
    /// The games that can be started, or all.
    pub offered: Option<Vec<String>>,
    /// How many unfinished matches a player may have, or any number.
    pub running_per_player: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time: Arc::new(|| jiff::Timestamp::now().as_millisecond()),
            think: Duration::from_secs(1),
            offered: None,
            running_per_player: None,
        }
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings").field("think", &self.think).finish_non_exhaustive()
    }
}

/// Who asks. A front end vouches for `player`.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Option<String>,
    pub language: Language,
    pub via: Via,
}

impl Caller {
    pub fn id(&self) -> Result<&str> {
        self.player.as_deref().ok_or_else(Error::unauthenticated)
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Host(pub(crate) Arc<Shared>);

pub struct Shared {
    pub(crate) store: Store,
    pub(crate) catalog: Catalog,
    pub(crate) settings: Settings,
    /// Seeds the daily matches and names rematches. It never leaves the database and this process.
    pub(crate) secret: String,
    /// What this process is called among the nodes.
    pub(crate) node: String,
    pub(crate) on_duty: AtomicBool,
    /// When the duties last asked the store.
    pub(crate) last_round: AtomicI64,
    pub(crate) roll: tokio::sync::Mutex<Roll>,
    pub(crate) heartbeat: Heartbeat,
    pub(crate) searches: Searches,
    pub(crate) analysis_thread: AnalysisThread,
    pub(crate) reviews: Reviews,
    /// Keeps two players who look for each other at the same instant from both waiting.
    pub(crate) pairing: tokio::sync::Mutex<()>,
    tables: Mutex<HashMap<String, Arc<Table>>>,
}

impl Deref for Host {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// The id that was meant by one as people type it: `Tic-Tac-Toe` will do.
pub fn game_id(typed: &str) -> String {
    tidy(typed).replace(['-', '_', ' '], "")
}

impl Host {
    /// A host that follows other processes' writes. A server also calls [`Host::take_on_duties`].
    pub async fn start(store: Store, catalog: Catalog, settings: Settings) -> Result<Self> {
        let secret = match store.note("host", "secret".into()).await? {
            Some(secret) => secret,
            None => store.note_or("host", "secret".into(), Entropy::fresh().token()).await?,
        };
        let host = Self(Arc::new(Shared {
            store,
            catalog,
            last_round: (settings.time)().into(),
            settings,
            secret,
            node: Entropy::fresh().id(),
            on_duty: AtomicBool::new(false),
            roll: tokio::sync::Mutex::default(),
            heartbeat: Heartbeat::default(),
            searches: Searches::new(),
            analysis_thread: AnalysisThread::default(),
            reviews: Reviews::default(),
            pairing: tokio::sync::Mutex::new(()),
            tables: Mutex::default(),
        }));
        host.start_upkeep();
        Ok(host)
    }

    /// For a front end's own notes, on a shelf named after it.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The games that can be started.
    pub fn games(&self) -> impl Iterator<Item = &AnyGame> {
        let offered =
            |id: &str| self.settings.offered.as_ref().is_none_or(|ids| ids.iter().any(|it| it == id));
        self.catalog.games().filter(move |game| offered(game.info().id))
    }

    /// A game that can be started, by its id as typed.
    pub fn game(&self, typed: &str) -> Result<&AnyGame> {
        let id = game_id(typed);
        self.games().find(|game| game.info().id == id).ok_or_else(|| {
            let known: Vec<_> = self.games().map(|game| game.info().id).collect();
            Error::unknown_game().with("known", known.join(", "))
        })
    }

    pub async fn view(&self, caller: &Caller, id: &str) -> Result<View> {
        Ok(self.snapshot(caller, id).await?.view(caller))
    }

    /// The match as the store has it now.
    pub async fn snapshot(&self, caller: &Caller, id: &str) -> Result<Snapshot> {
        self.inspect(caller, id, |sitting| sitting.snapshot()).await
    }

    /// Up to `limit` moves of the line as it stands, and the length of the whole line.
    pub async fn moves(
        &self,
        caller: &Caller,
        id: &str,
        from: usize,
        limit: usize,
    ) -> Result<(Vec<String>, usize)> {
        self.inspect(caller, id, |sitting| {
            let line = &sitting.loaded.log.line;
            (line.iter().skip(from).take(limit).map(|ply| ply.text.to_string()).collect(), line.len())
        })
        .await
    }

    /// The match with its game, for writing in one of that game's formats.
    pub async fn record(&self, caller: &Caller, id: &str) -> Result<(AnyGame, Record)> {
        self.inspect(caller, id, |sitting| {
            let moves = sitting.loaded.log.line.iter().map(|ply| ply.text.to_string()).collect();
            let mut record = Record::new(sitting.moment().header.options.clone(), moves);
            let state = sitting.snapshot().view(caller).state;
            record.names =
                state.seats.into_iter().map(|seat| seat.map(|it| it.name).unwrap_or_default()).collect();
            record.outcome = state.outcome;
            (sitting.moment().header.game.clone(), record)
        })
        .await
    }

    /// Returns once what the command did is on disk.
    pub async fn act(&self, caller: &Caller, id: &str, command: Command) -> Result<Snapshot> {
        caller.id()?;
        self.act_at(self.table(id)?, caller, command, |sitting, _| sitting.snapshot()).await
    }

    /// `answer` is also told whether the command was a repeat. It runs as a task of its own, so that a caller
    /// who hangs up cannot come between the commit and the telling, and a panic ends only this request.
    pub(crate) async fn act_at<T: Send + 'static>(
        &self,
        table: Arc<Table>,
        caller: &Caller,
        command: Command,
        answer: fn(&Sitting, bool) -> T,
    ) -> Result<T> {
        let (host, player, via) = (self.clone(), caller.id()?.to_owned(), caller.via);
        tokio::spawn(async move {
            let mut sitting = table.sit(&host).await?;
            let repeated = sitting.obey(&command, &player, via).await?;
            Ok(answer(&sitting, repeated))
        })
        .await?
    }

    pub(crate) async fn inspect<T>(
        &self,
        caller: &Caller,
        id: &str,
        look: impl FnOnce(&Sitting) -> T,
    ) -> Result<T> {
        let table = self.table(id)?;
        let mut sitting = table.sit(self).await?;
        sitting.catch_up().await?;
        let (moment, now) = (sitting.moment(), (self.settings.time)());
        let seat = caller.player.as_deref().and_then(|player| moment.seat_of(player));
        if seat.is_none() && moment.header.terms.day.as_ref().is_some_and(|day| *day >= day_of(now)) {
            return Err(Error::daily_private());
        }
        // A program that polls is there, although it has no socket.
        table.attendance().see(seat, now);
        Ok(look(&sitting))
    }

    pub(crate) fn tables(&self) -> MutexGuard<'_, HashMap<String, Arc<Table>>> {
        self.0.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn table(&self, id: &str) -> Result<Arc<Table>> {
        if let Some(table) = self.tables().get(id) {
            return Ok(Arc::clone(table));
        }
        let id = Some(tidy(id)).filter(|id| is_id(id)).ok_or_else(Error::not_found)?;
        Ok(self.admit(Table::new(id, None, (self.settings.time)())))
    }

    /// Puts a table into memory, unless its match has one there.
    pub(crate) fn admit(&self, table: Table) -> Arc<Table> {
        if self.tables().len() >= MOST_IN_MEMORY {
            self.evict(i64::MAX);
        }
        Arc::clone(self.tables().entry(table.id.clone()).or_insert_with(|| Arc::new(table)))
    }

    /// Drops the matches that nobody follows or has used since `time`.
    pub(crate) fn evict(&self, time: i64) {
        self.tables()
            .retain(|_, table| Arc::strong_count(table) > 1 || table.used.load(Ordering::Relaxed) > time);
    }

    /// Drops a table that could not be loaded, unless another request is about to try.
    pub(crate) fn forget(&self, table: &Arc<Table>) {
        let mut tables = self.tables();
        if Arc::strong_count(table) <= 2 {
            tables.remove(&table.id);
        }
    }

    pub(crate) async fn players_at(&self, moment: &Moment) -> Result<Arc<[StoredPlayer]>> {
        Ok(self.store.players(moment.players().map(str::to_owned).collect()).await?.into())
    }
}

impl Sitting<'_> {
    /// Carries a command out, and says whether it had been already. Here and below, the rare branches are boxed,
    /// as every move would otherwise allocate and copy the room that they take.
    async fn obey(&mut self, command: &Command, player: &str, via: Via) -> Result<bool> {
        if *command == Command::Claim {
            Box::pin(self.host.hear_roll(self.table)).await?;
        }
        loop {
            let now = self.enforce_deadline().await?;
            let decision = self.check_standing(command, player).and_then(|()| {
                self.loaded.log.decide(command, (player, via), &self.table.attendance(), &now)
            });
            let verdict = match decision {
                Ok(Decision::Repeat) => Ok(true),
                Ok(Decision::Rematch) => {
                    let id = Box::pin(self.host.create_rematch(self.moment())).await?;
                    if self.commit(Event::Rematch { id }, &now).await? {
                        return Ok(false);
                    }
                    continue;
                }
                Ok(Decision::Append(event)) => match self.commit(event, &now).await {
                    Ok(true) => return Ok(false),
                    Ok(false) => continue,
                    Err(error) if error.kind == crate::ErrorKind::Unavailable => return Err(error),
                    Err(error) => Err(error),
                },
                Err(error) => Err(error),
            };
            // Memory is only a cache: an answer that writes nothing stands once the store agrees.
            if !Box::pin(self.catch_up()).await? {
                return verdict;
            }
        }
    }

    /// A front end vouches for a caller once, and its socket may outlast a ban. Leaving stays possible.
    fn check_standing(&self, command: &Command, player: &str) -> Result<()> {
        let mut unwelcome = self.loaded.players.iter().filter(|it| it.standing != Standing::Active);
        match command {
            Command::Resign | Command::Abort | Command::Leave | Command::CallOff => Ok(()),
            _ if let Some(own) = unwelcome.clone().find(|it| it.id == player) => check_welcome(own),
            Command::Offer(OfferKind::Rematch) if unwelcome.next().is_some() => Err(Error::not_possible()),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("settings", &self.settings).finish_non_exhaustive()
    }
}
