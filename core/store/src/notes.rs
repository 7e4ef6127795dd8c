//! Named texts that the host and the front ends keep for themselves, each on a shelf of its own.

use crate::{Db, Result, Store, values};

impl Store {
    pub async fn note(&self, shelf: &'static str, name: String) -> Result<Option<String>> {
        self.read(move |db| read_note(db, shelf, &name)).await
    }

    /// Every name and body on a shelf, by name.
    pub async fn notes(&self, shelf: &'static str) -> Result<Vec<(String, String)>> {
        let query = "SELECT name, body FROM notes WHERE shelf = ?1 ORDER BY name";
        self.read(move |db| db.all(query, values![shelf], |row| Ok((row.get(0)?, row.get(1)?)))).await
    }

    pub async fn put_note(&self, shelf: &'static str, name: String, body: String) -> Result<()> {
        let upsert = "INSERT INTO notes (shelf, name, body) VALUES (?1, ?2, ?3) ON CONFLICT (shelf, name) DO UPDATE SET body = ?3";
        self.write(move |db| db.execute(upsert, values![shelf, &name, &body]).map(drop)).await
    }

    /// Stores the note unless it exists, and gives the one that stands.
    pub async fn note_or(&self, shelf: &'static str, name: String, body: String) -> Result<String> {
        self.write(move |db| {
            db.execute(
                "INSERT INTO notes (shelf, name, body) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
                values![shelf, &name, &body],
            )?;
            Ok(read_note(db, shelf, &name)?.unwrap_or_else(|| body.clone()))
        })
        .await
    }

    pub async fn remove_note(&self, shelf: &'static str, name: String) -> Result<()> {
        let delete = "DELETE FROM notes WHERE shelf = ?1 AND name = ?2";
        self.write(move |db| db.execute(delete, values![shelf, &name]).map(drop)).await
    }
}

fn read_note(db: &mut dyn Db, shelf: &str, name: &str) -> Result<Option<String>> {
    db.one("SELECT body FROM notes WHERE shelf = ?1 AND name = ?2", values![shelf, name], |row| row.get(0))
}
