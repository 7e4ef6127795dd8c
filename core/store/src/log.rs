//! A match as its header and its events.

use crate::ratings::Settlement;
use crate::sql::{Connection, Row, values};
use crate::{Result, Store};

/// What never changes about a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub id: String,
    pub game: String,
    pub version: u32,
    pub options: String,
    pub terms: String,
    /// The names of two people at one device, kept apart so that they can be erased.
    pub labels: Option<String>,
    pub created: i64,
}

impl Header {
    pub(crate) const COLUMNS: &str = "public_id, game, version, options, terms, labels, created";

    pub(crate) fn read(row: &dyn Row) -> Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            game: row.get(1)?,
            version: row.get(2)?,
            options: row.get(3)?,
            terms: row.get(4)?,
            labels: row.get(5)?,
            created: row.get(6)?,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredEvent {
    pub at: i64,
    pub body: String,
}

/// How far a match's log has been read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    row: i64,
    seq: u32,
    last_event: i64,
}

impl Cursor {
    /// The number of events before it.
    pub fn seq(self) -> u32 {
        self.seq
    }
}

/// The part of a summary that any event may change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Head {
    pub turn: Option<u32>,
    /// When some node should next look at the match.
    pub due: Option<i64>,
    /// Whether a clock runs.
    pub ticking: bool,
}

/// The part of a summary that changes when somebody sits down or the match ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub status: &'static str,
    pub running: bool,
    /// Whether it appears in public lists.
    pub listed: bool,
    pub summary: String,
    /// Those whose own lists show it.
    pub players: Vec<String>,
}

/// One event with all that it changes.
#[derive(Clone, Debug)]
pub struct Append {
    pub event: StoredEvent,
    pub head: Head,
    pub phase: Option<Phase>,
    pub settlement: Option<Settlement>,
}

#[derive(Debug)]
pub struct StoredMatch {
    pub header: Header,
    pub setup: String,
    pub events: Vec<StoredEvent>,
    pub cursor: Cursor,
}

impl Store {
    /// Stores a new match with its first events, or gives `None` if its id is taken.
    pub async fn create(
        &self,
        header: Header,
        setup: String,
        events: Vec<StoredEvent>,
        head: Head,
        phase: Phase,
    ) -> Result<Option<Cursor>> {
        self.write(move |db| {
            let Header { id, game, version, options, terms, labels, created } = &header;
            if db.one("SELECT id FROM matches WHERE public_id = ?1", values![id], |_| Ok(()))?.is_some() {
                return Ok(None);
            }
            let row = db.insert(
                "INSERT INTO matches
                     (public_id, game, version, options, terms, labels, created, status, listed, summary, setup)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
                values![
                    id, game, *version, options, terms, labels.as_ref(), *created,
                    phase.status, phase.listed, &phase.summary, &setup
                ],
            )?;
            let start = Cursor { row, seq: 0, last_event: 0 };
            let cursor = events.iter().try_fold(start, |cursor, event| insert_event(db, cursor, event))?;
            db.execute(
                "INSERT INTO heads VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                values![row, cursor.seq, cursor.last_event, head.turn, *created, head.due, head.ticking],
            )?;
            write_participants(db, row, &phase)?;
            Ok(Some(cursor))
        })
        .await
    }

    /// Appends an event if the log still ends at `after`, and gives `None` if it does not.
    pub async fn append(&self, after: Cursor, append: Append) -> Result<Option<Cursor>> {
        self.write(move |db| {
            let Append { event, head, phase, settlement } = &append;
            let next = insert_event(db, after, event)?;
            let advanced = db.execute(
                "UPDATE heads SET seq = ?3, last_event = ?4, turn = ?5, updated = ?6, due = ?7, ticking = ?8
                 WHERE match_id = ?1 AND seq = ?2",
                values![
                    next.row,
                    after.seq,
                    next.seq,
                    next.last_event,
                    head.turn,
                    event.at,
                    head.due,
                    head.ticking
                ],
            )?;
            if advanced == 0 {
                db.execute("DELETE FROM events WHERE id = ?1", values![next.last_event])?;
                return Ok(None);
            }
            if let Some(phase) = phase {
                db.execute(
                    "UPDATE matches SET status = ?2, listed = ?3, summary = ?4 WHERE id = ?1",
                    values![next.row, phase.status, phase.listed, &phase.summary],
                )?;
                write_participants(db, next.row, phase)?;
            }
            if let Some(settlement) = settlement {
                settlement.apply(db, next.row, event.at)?;
            }
            Ok(Some(next))
        })
        .await
    }

    pub async fn load(&self, id: String) -> Result<Option<StoredMatch>> {
        self.read(move |db| {
            let query = format!("SELECT {}, setup, id FROM matches WHERE public_id = ?1", Header::COLUMNS);
            let found =
                db.one(&query, values![&id], |row| Ok((Header::read(row)?, row.get(7)?, row.get(8)?)))?;
            let Some((header, setup, row)) = found else { return Ok(None) };
            let (events, cursor) = read_events(db, Cursor { row, seq: 0, last_event: 0 })?;
            Ok(Some(StoredMatch { header, setup, events, cursor }))
        })
        .await
    }

    /// The events behind `after`, and the cursor behind those.
    pub async fn events_after(&self, after: Cursor) -> Result<(Vec<StoredEvent>, Cursor)> {
        let query = "SELECT seq FROM heads WHERE match_id = ?1 AND seq > ?2";
        // Nearly always there are none.
        match self.glance(move |db| db.one(query, values![after.row, after.seq], |_| Ok(()))).await? {
            Some(()) => self.read(move |db| read_events(db, after)).await,
            None => Ok((Vec::new(), after)),
        }
    }

    /// Moves the time when a match is due, unless it has gone on since `at`.
    pub async fn postpone(&self, at: Cursor, due: Option<i64>) -> Result<()> {
        let update = "UPDATE heads SET due = ?3 WHERE match_id = ?1 AND seq = ?2";
        self.write(move |db| db.execute(update, values![at.row, at.seq, due]).map(drop)).await
    }

    /// Moves a match that is due by `now` to `later`, for a node that cannot read it.
    pub async fn put_off(&self, id: String, now: i64, later: i64) -> Result<()> {
        let update = "UPDATE heads SET due = ?3
                      WHERE match_id = (SELECT id FROM matches WHERE public_id = ?1) AND due <= ?2";
        self.write(move |db| db.execute(update, values![&id, now, later]).map(drop)).await
    }
}

fn insert_event(db: &mut dyn Connection, after: Cursor, event: &StoredEvent) -> Result<Cursor> {
    let seq = after.seq + 1;
    let last_event = db.insert(
        "INSERT INTO events (match_id, seq, previous, at, body) VALUES (?1, ?2, ?3, ?4, ?5)",
        values![after.row, seq, after.last_event, event.at, &event.body],
    )?;
    Ok(Cursor { seq, last_event, ..after })
}

fn write_participants(db: &mut dyn Connection, row: i64, phase: &Phase) -> Result<()> {
    phase.players.iter().try_for_each(|player| {
        let upsert = "INSERT INTO participants (player, match_id, running) VALUES (?1, ?2, ?3)
                      ON CONFLICT (player, match_id) DO UPDATE SET running = ?3 WHERE participants.running <> ?3";
        db.execute(upsert, values![player, row, phase.running]).map(drop)
    })
}

fn read_events(db: &mut dyn Connection, after: Cursor) -> Result<(Vec<StoredEvent>, Cursor)> {
    let mut chain = db.all(
        "WITH RECURSIVE chain (id, seq, previous, at, body) AS (
             SELECT e.id, e.seq, e.previous, e.at, e.body FROM heads h JOIN events e ON e.id = h.last_event
             WHERE h.match_id = ?1 AND h.seq > ?2
             UNION ALL
             SELECT e.id, e.seq, e.previous, e.at, e.body FROM chain c JOIN events e ON e.id = c.previous
             WHERE e.seq > ?2
         ) SELECT id, seq, at, body FROM chain",
        values![after.row, after.seq],
        |row| {
            let cursor = Cursor { last_event: row.get(0)?, seq: row.get(1)?, ..after };
            Ok((cursor, StoredEvent { at: row.get(2)?, body: row.get(3)? }))
        },
    )?;
    chain.sort_by_key(|(cursor, _)| cursor.seq);
    let cursor = chain.last().map_or(after, |(cursor, _)| *cursor);
    Ok((chain.into_iter().map(|(_, event)| event).collect(), cursor))
}
