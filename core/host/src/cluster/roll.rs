//! Who is at which table, as the nodes of one database tell each other.

use std::collections::HashMap;

use parlor_store::{Db, Store, news, streams, values};

use crate::secrets::Entropy;
use crate::{MatchId, Result};

const RENEWAL_MS: i64 = 3_000;
/// How long the players of a node that has died still count as connected.
const LASTS_MS: i64 = 10_000;

/// What one node knows of the player in one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub seat: u32,
    pub connected: bool,
    /// When they were last there.
    pub seen: i64,
}

type Sightings = HashMap<MatchId, Vec<Sighting>>;

#[derive(Debug)]
pub(crate) struct Roll {
    store: Store,
    /// What this process is called among the nodes.
    node: String,
    /// What the other nodes have been told, and when.
    reported: tokio::sync::Mutex<(Sightings, i64)>,
}

impl Roll {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, node: Entropy::fresh().token(), reported: tokio::sync::Mutex::default() }
    }

    /// Reports what has changed. `look` gives who is here, and whether anybody is known to be elsewhere. A
    /// process that has its database to itself says nothing.
    pub(crate) async fn call(&self, now: i64, look: impl FnOnce() -> (Sightings, bool)) -> Result<()> {
        if !self.store.is_shared() {
            return Ok(());
        }
        let (reported, renewed) = &mut *self.reported.lock().await;
        let (mut present, hears_of_others) = look();
        let gone = reported.keys().filter(|id| !present.contains_key(*id)).map(|&id| (id, Vec::new()));
        let new = present.iter().filter(|(id, sightings)| reported.get(*id) != Some(sightings));
        let mut changed: Sightings =
            new.map(|(&id, sightings)| (id, sightings.clone())).chain(gone).collect();

        // A report also clears away what dead nodes have left.
        let must_renew = (hears_of_others || !present.is_empty()) && now - *renewed >= RENEWAL_MS;
        if changed.is_empty() && !must_renew {
            return Ok(());
        }
        // Until the store has answered, these may or may not stand. No report is empty, so all will differ.
        reported.extend(changed.keys().map(|&id| (id, Vec::new())));
        let (node, told) = (self.node.clone(), changed.clone());
        if !self.store.write(move |db| report(db, &node, &told, now)).await? {
            changed.retain(|_, sightings| !sightings.is_empty());
            present = changed;
        }
        (*reported, *renewed) = (present, now);
        Ok(())
    }

    /// What the other living nodes have seen in a match.
    pub(crate) async fn hear(&self, id: MatchId, now: i64) -> Result<Vec<Sighting>> {
        let query = "SELECT seat, connected, seen FROM sightings JOIN nodes ON nodes.id = node
                     WHERE public_id = ?1 AND node <> ?2 AND expires > ?3";
        let node = self.node.clone();
        let read = self.store.read(move |db| {
            db.all(query, values![&id, &node, now], |row| {
                Ok(Sighting { seat: row.get(0)?, connected: row.get(1)?, seen: row.get(2)? })
            })
        });
        Ok(read.await?)
    }
}

/// False if the node had expired, so that its earlier sightings are gone.
fn report(db: &mut dyn Db, node: &str, changed: &Sightings, now: i64) -> parlor_store::Result<bool> {
    let known = db.execute("UPDATE nodes SET expires = ?2 WHERE id = ?1", values![node, now + LASTS_MS])? > 0;
    if !known {
        db.execute("INSERT INTO nodes (id, expires) VALUES (?1, ?2)", values![node, now + LASTS_MS])?;
    }
    for (id, sightings) in changed {
        db.execute("DELETE FROM sightings WHERE public_id = ?1 AND node = ?2", values![id, node])?;
        for &Sighting { seat, connected, seen } in sightings {
            let insert =
                "INSERT INTO sightings (public_id, seat, node, connected, seen) VALUES (?1, ?2, ?3, ?4, ?5)";
            db.execute(insert, values![id, seat, node, connected, seen])?;
        }
        news::publish(db, streams::TOPIC, id.as_str())?;
    }
    for dead in
        db.all("SELECT id FROM nodes WHERE expires <= ?1", values![now], |row| row.get::<String>(0))?
    {
        let query = "SELECT DISTINCT public_id FROM sightings WHERE node = ?1";
        for id in db.all(query, values![&dead], |row| row.get::<String>(0))? {
            news::publish(db, streams::TOPIC, &id)?;
        }
        db.execute("DELETE FROM sightings WHERE node = ?1", values![&dead])?;
        db.execute("DELETE FROM nodes WHERE id = ?1", values![&dead])?;
    }
    Ok(known)
}
