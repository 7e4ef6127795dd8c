//! Named texts that a front end keeps for itself, across restarts and nodes.

use parlor_store::Store;

use crate::Result;

/// Erasing a player does not look here, so a note may hold their id and nothing else of them.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub(super) store: Store,
    pub(super) name: &'static str,
}

impl Shelf {
    /// Every name and body, by name.
    pub async fn all(&self) -> Result<Vec<(String, String)>> {
        Ok(self.store.notes(self.name).await?)
    }

    pub async fn put(&self, name: String, body: String) -> Result<()> {
        Ok(self.store.put_note(self.name, name, body).await?)
    }

    pub async fn remove(&self, name: String) -> Result<()> {
        Ok(self.store.remove_note(self.name, name).await?)
    }
}
