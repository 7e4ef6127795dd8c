//! PostgreSQL: one schema, which any number of nodes share. Their writers take turns under an advisory
//! lock, so that every query means what it does in SQLite.

mod address;
mod bell;
mod session;
mod tls;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use address::Address;
use session::Session;

use crate::sql::{Connection, Row, Value};
use crate::workers::Database;
use crate::{APPLICATION_ID, Error, FORMAT, Result};

const READERS: usize = 4;
/// Only a safety net, as the bell rings at once.
const POLL: Duration = Duration::from_secs(5);
/// For this long after a failure to connect, requests fail without waiting for another.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);
const CHANNEL: &str = "parlor";

pub(crate) fn open(address: Address) -> Result<Database> {
    let address = Arc::new(address);
    let writer = Postgres::prepared(&address)?;
    let readers = (0..READERS).map(|_| Box::new(Postgres::new(&address)) as Box<dyn Connection>).collect();
    let own = writer.signature.clone();
    let bell = Box::new(move |ring: &dyn Fn(), closed| bell::listen(&address, &own, ring, closed));
    Ok(Database { writer: Box::new(writer), readers, nearby: None, poll: POLL, bell: Some(bell) })
}

/// A connection that is made when it is needed, and made anew after any error.
pub(crate) struct Postgres {
    address: Arc<Address>,
    session: Option<Session>,
    in_transaction: bool,
    unreachable: Option<(Instant, Error)>,
    /// Lets a node ignore its own notifications.
    signature: String,
}

impl Postgres {
    fn new(address: &Arc<Address>) -> Self {
        let signature = RandomState::new().hash_one(()).to_string();
        Self {
            address: Arc::clone(address),
            session: None,
            in_transaction: false,
            unreachable: None,
            signature,
        }
    }

    /// Connects, and creates the tables in an empty schema. Any other that is not ours is left untouched.
    pub(crate) fn prepared(address: &Arc<Address>) -> Result<Self> {
        let mut postgres = Self::new(address);
        postgres.begin()?;
        let db: &mut dyn Connection = &mut postgres;
        let text = |row: &dyn Row| row.get::<String>(0);
        if db.one("SELECT current_setting('server_encoding')", &[], text)?.as_deref() != Some("UTF8") {
            return Err(Error::Unavailable("its encoding must be UTF8".into()));
        }
        let tables = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
        let tables = db.all(tables, &[], text)?;
        if tables.is_empty() {
            postgres.run(&schema())?;
        } else if !tables.iter().any(|table| table == "parlor_format") {
            return Err(Error::Foreign);
        } else if let Some(format) = db.one("SELECT format FROM parlor_format", &[], |row| row.get(0))?
            && format > FORMAT
        {
            return Err(Error::Newer(format));
        }
        postgres.commit()?;
        Ok(postgres)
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

/// Text sorts by its bytes, as in SQLite, whatever the server's locale.
fn schema() -> String {
    let tables = include_str!("../schema-1.sql")
        .replace("SERIAL_KEY", "BIGSERIAL PRIMARY KEY")
        .replace("BIGINT_KEY", "BIGINT PRIMARY KEY")
        .replace(" TEXT", " TEXT COLLATE \"C\"")
        .replace(" WITHOUT ROWID", "");
    tables + "CREATE TABLE parlor_format (format BIGINT NOT NULL); INSERT INTO parlor_format VALUES (1)"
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

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.with_session(|session| session.execute(sql, values))
    }

    fn insert(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        let id =
            (self as &mut dyn Connection).one(&format!("{sql} RETURNING id"), values, |row| row.get(0))?;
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
