//! A connection to the server that outlives any one session.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Address;
use super::bell::CHANNEL;
use super::session::Session;
use crate::migrations::{APPLICATION_ID, Migrating};
use crate::sql::{Connection, Db, Row, Value};
use crate::{Error, Result};

/// For this long after a failure to connect, requests fail without waiting for another.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);

/// A connection that is made when it is needed, and made anew after any error.
pub(crate) struct Postgres {
    address: Arc<Address>,
    session: Option<Session>,
    in_transaction: bool,
    unreachable: Option<(Instant, Error)>,
    /// Lets a node ignore its own notifications.
    pub(super) signature: String,
}

impl Postgres {
    pub(super) fn new(address: &Arc<Address>) -> Self {
        let signature = RandomState::new().hash_one(()).to_string();
        Self {
            address: Arc::clone(address),
            session: None,
            in_transaction: false,
            unreachable: None,
            signature,
        }
    }

    /// Starts a transaction that may take as long as it needs, and that reads whole tables.
    pub(crate) fn begin_long(&mut self) -> Result<()> {
        self.run("SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0")?;
        self.run("RESET enable_seqscan; RESET enable_hashjoin; RESET enable_mergejoin")?;
        self.session.iter_mut().for_each(Session::wait_for_ever);
        self.begin()
    }

    /// Has each table that counts its ids go on after the highest, once rows were put in with theirs.
    pub(crate) fn advance_counters(&mut self) -> Result<()> {
        let counted = "SELECT CAST(table_name AS TEXT) FROM information_schema.columns
                       WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'";
        for table in (self as &mut dyn Db).all(counted, &[], |row| row.get::<String>(0))? {
            // Never back, or the key of a row that was deleted would be given out again.
            let counter = format!("pg_get_serial_sequence('{table}', 'id')");
            self.run(&format!(
                "SELECT setval({counter}, greatest(max(id), pg_sequence_last_value({counter}))) FROM {table}"
            ))?;
        }
        Ok(())
    }

    pub(crate) fn run(&mut self, statements: &str) -> Result<()> {
        self.with_session(|session| session.run(statements))
    }

    fn with_session<T>(&mut self, work: impl Fn(&mut Session) -> Result<T>) -> Result<T> {
        if let Some(session) = &mut self.session {
            let result = work(session);
            if result.is_ok() {
                return result;
            }
            // Outside a transaction nothing is lost by asking again, as after a restart of the server.
            let lost = self.session.take().is_some_and(|session| !session.timed_out());
            if self.in_transaction || !lost {
                return result;
            }
        }
        if self.in_transaction {
            return Err(Error::Unavailable("the transaction was lost".into()));
        }
        let mut session = self.connect()?;
        let result = work(&mut session)?;
        self.session = Some(session);
        Ok(result)
    }

    fn connect(&mut self) -> Result<Session> {
        match &self.unreachable {
            Some((when, error)) if when.elapsed() < RECONNECT_PAUSE => Err(error.clone()),
            _ => Session::open(&self.address)
                .inspect_err(|error| self.unreachable = Some((Instant::now(), error.clone()))),
        }
    }
}

impl Migrating for Postgres {
    /// Text sorts by its bytes, as in SQLite, whatever the server's locale.
    fn run_script(&mut self, script: &str) -> Result<()> {
        let script = script
            .replace("SERIAL_KEY", "BIGSERIAL PRIMARY KEY")
            .replace("LASTING_KEY", "BIGSERIAL PRIMARY KEY")
            .replace("BIGINT_KEY", "BIGINT PRIMARY KEY")
            .replace(" TEXT", " TEXT COLLATE \"C\"")
            .replace(" WITHOUT ROWID", "");
        self.run(&script)
    }
}

impl Connection for Postgres {
    fn begin(&mut self) -> Result<()> {
        self.run(&format!(
            "BEGIN ISOLATION LEVEL READ COMMITTED;
             SELECT pg_advisory_xact_lock({APPLICATION_ID}, hashtext(current_schema()))"
        ))?;
        self.in_transaction = true;
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        self.run(&format!("NOTIFY {CHANNEL}, '{}'; COMMIT", self.signature))?;
        self.in_transaction = false;
        Ok(())
    }

    fn roll_back(&mut self) {
        // If this fails the connection is closed, which rolls back as well.
        if self.in_transaction {
            let _ = self.run("ROLLBACK");
        }
        self.in_transaction = false;
    }
}

impl Db for Postgres {
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.with_session(|session| session.execute(sql, values))
    }

    fn insert(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        let id = (self as &mut dyn Db).one(&format!("{sql} RETURNING id"), values, |row| row.get(0))?;
        id.ok_or_else(|| Error::Unavailable("no row was inserted".into()))
    }

    fn each_row(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(&dyn Row) -> Result<()>,
    ) -> Result<()> {
        self.with_session(|session| session.query(sql, values))?.iter().try_for_each(|row| visit(row))
    }
}
