//! Lists and timers, which read summaries and never a log.

use crate::log::Header;
use crate::sql::values;
use crate::{Result, Store};

#[derive(Clone, Debug)]
pub enum Selection {
    /// Publicly listed, with this status.
    Public(&'static str),
    /// Those of a player that are not over.
    RunningOf(String),
    AllOf(String),
    All,
}

#[derive(Debug)]
pub struct Listed {
    pub header: Header,
    pub summary: String,
    pub turn: Option<u32>,
    pub updated: i64,
    /// For the player whose list it is.
    pub rating_change: Option<f64>,
    /// Asking for what is before this gives the next page.
    pub position: i64,
}

impl Store {
    /// Up to `limit` matches, the newest first.
    pub async fn list(&self, selection: Selection, before: Option<i64>, limit: u32) -> Result<Vec<Listed>> {
        self.read(move |db| {
            let unrated = "CAST(NULL AS DOUBLE PRECISION) AS rating_change";
            let public = format!("SELECT id AS found, {unrated} FROM matches");
            let own =
                |change| format!("SELECT match_id AS found, {change} FROM participants WHERE player = ?1");
            let (page, subject) = match &selection {
                Selection::Public(status) => {
                    (format!("{public} WHERE listed = 1 AND status = ?1 AND id"), *status)
                }
                // Asked for a column that its index lacks, SQLite would walk the player's whole history.
                Selection::RunningOf(player) => {
                    (own(unrated) + " AND running = 1 AND match_id", player.as_str())
                }
                Selection::AllOf(player) => (own("rating_change") + " AND match_id", player.as_str()),
                Selection::All => (format!("{public} WHERE ?1 = '' AND id"), ""),
            };
            let query = format!(
                "SELECT {}, summary, turn, updated, rating_change, found
                 FROM ({page} < ?2 ORDER BY found DESC LIMIT ?3) AS page
                 JOIN matches ON matches.id = found JOIN heads ON heads.match_id = found ORDER BY found DESC",
                Header::COLUMNS
            );
            db.all(&query, values![subject, before.unwrap_or(i64::MAX), limit], |row| {
                Ok(Listed {
                    header: Header::read(row)?,
                    summary: row.get(7)?,
                    turn: row.get(8)?,
                    updated: row.get(9)?,
                    rating_change: row.get(10)?,
                    position: row.get(11)?,
                })
            })
        })
        .await
    }

    /// The ids of up to `limit` matches that are due by `time`, the most overdue first.
    pub async fn due(&self, time: i64, limit: u32) -> Result<Vec<String>> {
        let query = "SELECT public_id FROM heads JOIN matches ON matches.id = match_id
                     WHERE due IS NOT NULL AND due <= ?1 ORDER BY due LIMIT ?2";
        self.glance(move |db| db.all(query, values![time, limit], |row| row.get(0))).await
    }
}
