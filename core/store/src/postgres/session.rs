//! One connection to the server, driven by the thread that asks, with a limit on every wait.

use std::collections::HashMap;
use std::time::Duration;

use bytes::BytesMut;
use tokio::runtime::Runtime;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{Client, Statement};

use super::Address;
use crate::sql::{Row, Value};
use crate::{Error, Result};

/// A little longer than the server's own limit, for when the server says nothing at all.
const PATIENCE: Duration = Duration::from_secs(12);

/// A node that freezes in a transaction holds the others up for five seconds at most. Every query has an
/// index, which plans made while the tables were still empty would pass over. A commit is always synced.
const SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '5s'; SET statement_timeout = '10s';
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub(super) struct Session {
    client: Client,
    statements: HashMap<String, Statement>,
    waiter: Waiter,
}

/// Dropping its runtime closes the socket.
struct Waiter {
    runtime: Runtime,
    timed_out: bool,
    is_patient: bool,
}

pub(super) fn runtime() -> Result<Runtime> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?)
}

pub(super) async fn in_time<T>(
    work: impl Future<Output = std::result::Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    let answer = tokio::time::timeout(PATIENCE, work).await;
    Ok(answer.map_err(|_| Error::Unavailable("the server does not answer".into()))??)
}

impl Waiter {
    fn wait<T>(
        &mut self,
        work: impl Future<Output = std::result::Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        if self.is_patient {
            return Ok(self.runtime.block_on(work)?);
        }
        let asked = std::time::Instant::now();
        let answer = self.runtime.block_on(in_time(work));
        self.timed_out = asked.elapsed() > PATIENCE / 2;
        answer
    }
}

impl Session {
    pub(super) fn open(address: &Address) -> Result<Self> {
        let waiter = Waiter { runtime: runtime()?, timed_out: false, is_patient: false };
        let (client, connection) = waiter.runtime.block_on(address.connect())?;
        waiter.runtime.spawn(connection);
        let mut session = Self { client, statements: HashMap::new(), waiter };
        session.run(SETTINGS)?;
        Ok(session)
    }

    /// Whether the last request took so long that its caller should not wait for another.
    pub(super) fn timed_out(&self) -> bool {
        self.waiter.timed_out
    }

    pub(super) fn wait_for_ever(&mut self) {
        self.waiter.is_patient = true;
    }

    pub(super) fn run(&mut self, statements: &str) -> Result<()> {
        self.waiter.wait(self.client.batch_execute(statements))
    }

    pub(super) fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        let statement = self.prepared(sql)?;
        self.waiter.wait(self.client.execute_raw(&statement, values))
    }

    pub(super) fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<tokio_postgres::Row>> {
        let statement = self.prepared(sql)?;
        let values: Vec<_> = values.iter().map(|value| value as &(dyn ToSql + Sync)).collect();
        self.waiter.wait(self.client.query(&statement, &values))
    }

    fn prepared(&mut self, sql: &str) -> Result<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.waiter.wait(self.client.prepare(&sql.replace('?', "$")))?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

impl ToSql for Value<'_> {
    fn to_sql(
        &self,
        ty: &Type,
        out: &mut BytesMut,
    ) -> std::result::Result<IsNull, Box<dyn std::error::Error + Sync + Send>> {
        match *self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(integer) => integer.to_sql_checked(ty, out),
            Self::Real(real) => real.to_sql_checked(ty, out),
            // PostgreSQL's text cannot hold a NUL, and an id that was typed with one should just not be found.
            Self::Text(text) => text.replace('\0', "\u{fffd}").to_sql_checked(ty, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl Row for tokio_postgres::Row {
    fn value(&self, column: usize) -> Result<Value<'_>> {
        Ok(match self.columns().get(column).map(|column| column.type_()) {
            Some(&Type::INT8) => self.try_get::<_, Option<i64>>(column)?.into(),
            Some(&Type::FLOAT8) => self.try_get::<_, Option<f64>>(column)?.into(),
            _ => self.try_get::<_, Option<&str>>(column)?.into(),
        })
    }
}

impl From<tokio_postgres::Error> for Error {
    /// The server's details are left out, since they quote rows.
    fn from(error: tokio_postgres::Error) -> Self {
        let words = match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        };
        match error.code() {
            Some(&SqlState::DATA_CORRUPTED | &SqlState::INDEX_CORRUPTED) => Self::Damaged(words),
            _ => Self::Unavailable(words),
        }
    }
}
