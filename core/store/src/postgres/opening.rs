//! Opening a schema: making its tables, or bringing them up to date.

use std::sync::Arc;
use std::time::Duration;

use super::connection::Postgres;
use super::{Address, bell, pooler};
use crate::sql::{Connection, Db, Row};
use crate::workers::Database;
use crate::{Error, FORMAT, Result, Store, migrations};

const READERS: usize = 4;
/// Only a safety net, as the bell rings at once.
const POLL: Duration = Duration::from_secs(5);

impl Store {
    /// Opens the PostgreSQL database at a URL. An empty schema gets the tables, and an older one is upgraded.
    pub fn open_postgres(url: &str) -> Result<Self> {
        // A connection has a runtime of its own, which cannot be driven from within another.
        let open = || Self::start(open(Address::read(url)?)?);
        std::thread::scope(|scope| scope.spawn(open).join())
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn open(address: Address) -> Result<Database> {
    let address = Arc::new(address);
    let writer = prepared(&address)?;
    let readers = (0..READERS).map(|_| Box::new(Postgres::new(&address)) as Box<dyn Connection>).collect();
    let own = writer.signature.clone();
    let bell = Box::new(move |ring: &dyn Fn(), closed| bell::listen(&address, &own, ring, closed));
    Ok(Database { writer: Box::new(writer), readers, nearby: None, poll: POLL, bell: Some(bell) })
}

/// A connection to a schema of the present format. One that is not ours is left untouched.
pub(crate) fn prepared(address: &Arc<Address>) -> Result<Postgres> {
    // The readers, the writer and the bell.
    pooler::check_sessions(address, READERS + 2)?;
    let mut postgres = Postgres::new(address);
    if format(&mut postgres)? == FORMAT {
        return Ok(postgres);
    }
    postgres.begin_long()?;
    // Another node may have been first.
    let found = format(&mut postgres)?;
    if found == 0 {
        postgres.run(
            "CREATE TABLE parlor_format (format BIGINT NOT NULL); INSERT INTO parlor_format VALUES (0)",
        )?;
    }
    if found < FORMAT {
        migrations::apply(&mut postgres, found)?;
        postgres.advance_counters()?;
        postgres.run(&format!("UPDATE parlor_format SET format = {FORMAT}"))?;
    }
    postgres.commit()?;
    Ok(Postgres::new(address))
}

/// The schema's format, or 0 if it is empty.
fn format(db: &mut dyn Db) -> Result<i64> {
    let text = |row: &dyn Row| row.get::<String>(0);
    if db.one("SELECT current_setting('server_encoding')", &[], text)?.as_deref() != Some("UTF8") {
        return Err(Error::Unavailable("its encoding must be UTF8".into()));
    }
    let tables = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
    let tables = db.all(tables, &[], text)?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "parlor_format") {
        return Err(Error::Foreign);
    }
    let stored = db.one("SELECT format FROM parlor_format", &[], |row| row.get(0))?;
    migrations::check(stored.ok_or(Error::Foreign)?)
}
