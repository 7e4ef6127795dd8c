//! Letters that one subject leaves for others, such as "this match has ended".
//!
//! A letter is posted in the transaction of what it tells. A consumer takes it in the transaction of its own
//! effect, so each consumer acts on it once, through crashes and on any node.

use crate::{Db, Result, values};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The key of the stream that posted it.
    pub stream: i64,
    pub topic: String,
    pub body: String,
}

pub fn post(db: &mut dyn Db, stream: i64, topic: &str, body: &str) -> Result<()> {
    let insert = "INSERT INTO outbox (stream, topic, body) VALUES (?1, ?2, ?3)";
    db.execute(insert, values![stream, topic, body]).map(drop)
}

pub fn is_enrolled(db: &mut dyn Db, consumer: &str) -> Result<bool> {
    db.any("SELECT name FROM consumers WHERE name = ?1", values![consumer])
}

/// From now on letters are kept until this consumer has taken them. It is harmless to repeat.
pub fn enrol(db: &mut dyn Db, consumer: &str) -> Result<()> {
    let insert = "INSERT INTO consumers (name, taken) VALUES (?1, coalesce((SELECT max(id) FROM outbox), 0))
                  ON CONFLICT DO NOTHING";
    db.execute(insert, values![consumer]).map(drop)
}

const UNTAKEN: &str = "FROM outbox WHERE id > (SELECT taken FROM consumers WHERE name = ?1)";

pub fn has_letters(db: &mut dyn Db, consumer: &str) -> Result<bool> {
    db.any(&format!("SELECT id {UNTAKEN} LIMIT 1"), values![consumer])
}

/// A consumer's next letters, the oldest first, each with its place in the outbox.
pub fn untaken(db: &mut dyn Db, consumer: &str, limit: u32) -> Result<Vec<(i64, Letter)>> {
    let query = format!("SELECT id, stream, topic, body {UNTAKEN} ORDER BY id LIMIT ?2");
    db.all(&query, values![consumer, limit], |row| {
        Ok((row.get(0)?, Letter { stream: row.get(1)?, topic: row.get(2)?, body: row.get(3)? }))
    })
}

pub fn take_up_to(db: &mut dyn Db, consumer: &str, place: i64) -> Result<()> {
    db.execute("UPDATE consumers SET taken = ?2 WHERE name = ?1 AND taken < ?2", values![consumer, place])?;
    db.execute("DELETE FROM outbox WHERE id <= (SELECT min(taken) FROM consumers)", &[]).map(drop)
}

/// A consumer's next letters, the oldest first. They count as taken if the transaction stands.
pub fn take(db: &mut dyn Db, consumer: &str, limit: u32) -> Result<Vec<Letter>> {
    let found = untaken(db, consumer, limit)?;
    found.last().iter().try_for_each(|(last, _)| take_up_to(db, consumer, *last))?;
    Ok(found.into_iter().map(|(_, letter)| letter).collect())
}
