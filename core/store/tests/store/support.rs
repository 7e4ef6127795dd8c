//! A fresh database for each test, and streams to put into it.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use parlor_store::Store;
use parlor_store::streams::{self, Cursor, Head, StoredEvent};
use tempfile::TempDir;

pub enum Database {
    File(TempDir),
    /// A URL that leads to a schema of its own.
    Postgres(String),
}

impl Database {
    pub async fn fresh() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let Ok(url) = std::env::var("PARLOR_TEST_POSTGRES") else {
            return Self::File(tempfile::tempdir().unwrap());
        };
        let schema = format!("test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let (client, connection) = tokio_postgres::connect(&url, tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(connection);
        client.batch_execute(&format!("CREATE SCHEMA {schema}")).await.unwrap();
        Self::Postgres(format!("{url}?options=-csearch_path%3D{schema}"))
    }

    /// Each call stands for another process.
    pub fn open(&self) -> Store {
        match self {
            Self::File(folder) => Store::open_file(&folder.path().join("parlor.db")).unwrap(),
            Self::Postgres(url) => Store::open_postgres(url).unwrap(),
        }
    }
}

pub async fn fresh() -> (Database, Store) {
    let database = Database::fresh().await;
    let store = database.open();
    (database, store)
}

pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), work).await.expect("it did not happen")
}

pub fn event(body: &str) -> StoredEvent {
    StoredEvent { at: 1_800_000_000_001, body: body.into() }
}

/// A stream of the kind `test`, with one event.
pub async fn create(store: &Store, name: &'static str) -> Cursor {
    store
        .write(move |db| streams::create(db, ("test", name), &[event("first")], Head::default(), 0))
        .await
        .unwrap()
}

pub async fn append(store: &Store, after: Cursor, body: &str, head: Head) -> Option<Cursor> {
    let event = event(body);
    store.write(move |db| streams::append(db, after, &event, head)).await.unwrap()
}

pub async fn bodies(store: &Store, name: &'static str) -> Vec<String> {
    let loaded = store.read(move |db| streams::load(db, ("test", name))).await.unwrap();
    loaded.into_iter().flat_map(|(events, _)| events).map(|event| event.body).collect()
}

/// Each row of a query whose one column is text.
pub async fn texts(store: &Store, query: impl Into<String>) -> Vec<String> {
    let query = query.into();
    store.read(move |db| db.all(&query, &[], |row| row.get(0))).await.unwrap()
}
