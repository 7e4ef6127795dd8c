//! Named work that only one node may do at a time.

use crate::{Result, Store, values};

impl Store {
    /// Takes or renews a lease until `until`, and says whether `holder` has it.
    pub async fn lease(&self, name: String, holder: String, now: i64, until: i64) -> Result<bool> {
        let upsert =
            "INSERT INTO leases (name, holder, expires) VALUES (?1, ?2, ?4) ON CONFLICT (name) DO UPDATE
                      SET holder = ?2, expires = ?4 WHERE leases.holder = ?2 OR leases.expires <= ?3";
        self.write(move |db| Ok(db.execute(upsert, values![&name, &holder, now, until])? > 0)).await
    }

    /// Gives a lease up, if `holder` has it. This is queued at once, and done even if nobody waits for it.
    pub fn release(&self, name: String, holder: String) -> impl Future<Output = Result<()>> + use<> {
        let delete = "DELETE FROM leases WHERE name = ?1 AND holder = ?2";
        let queued = self.queue_write(move |db| db.execute(delete, values![&name, &holder]).map(drop));
        async { queued?.await }
    }
}
