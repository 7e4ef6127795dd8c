//! Tells the time that players spent from the time that no node ran.

use crate::sql::values;
use crate::{Result, Store};

/// How many of the latest outages are kept.
const KEPT: i64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began: i64,
    pub ended: i64,
}

impl Store {
    pub async fn any_clock_runs(&self) -> Result<bool> {
        let query = "SELECT match_id FROM heads WHERE ticking = 1 LIMIT 1";
        self.glance(|db| Ok(db.one(query, &[], |_| Ok(()))?.is_some())).await
    }

    /// Says that a node runs now. If none has for longer than `longest_gap`, that was an outage.
    /// Gives the latest outages.
    pub async fn beat(&self, now: i64, longest_gap: i64) -> Result<Vec<Outage>> {
        self.write(move |db| {
            let last = db.one("SELECT at FROM heartbeat", &[], |row| row.get(0))?.unwrap_or(0);
            if now - last > longest_gap {
                let id =
                    db.insert("INSERT INTO outages (began, ended) VALUES (?1, ?2)", values![last, now])?;
                db.execute("DELETE FROM outages WHERE id <= ?1", values![id - KEPT])?;
            }
            db.execute("UPDATE heartbeat SET at = ?1 WHERE at < ?1", values![now])?;
            db.all("SELECT began, ended FROM outages ORDER BY id", &[], |row| {
                Ok(Outage { began: row.get(0)?, ended: row.get(1)? })
            })
        })
        .await
    }
}
