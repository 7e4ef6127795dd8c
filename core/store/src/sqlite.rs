//! SQLite: one file, which several processes may share.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::types::{Null, ValueRef};
use rusqlite::{CachedStatement, ErrorCode};

use crate::sql::{Connection, Row, Value};
use crate::workers::Database;
use crate::{APPLICATION_ID, Error, FORMAT, Result};

const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const READERS: usize = 2;
/// How soon another process's writes are noticed.
const POLL: Duration = Duration::from_millis(200);

pub(crate) fn open(path: &Path) -> Result<Database> {
    let mut writer = Sqlite::connect(path)?;
    // Only after this check may anything be written, and a change of journal mode writes.
    let format = writer.format()?;
    writer.use_write_ahead_log()?;
    if format < FORMAT {
        writer.create_tables()?;
    }
    writer.others_wrote()?;
    let readers = (0..READERS).map(|_| Ok(Box::new(Sqlite::connect(path)?) as Box<dyn Connection>));
    let nearby = Sqlite::connect(path)?;
    nearby.connection.busy_timeout(Duration::ZERO)?;
    Ok(Database {
        writer: Box::new(writer),
        readers: readers.collect::<Result<_>>()?,
        nearby: Some(Box::new(nearby)),
        poll: POLL,
        bell: None,
    })
}

pub(crate) struct Sqlite {
    connection: rusqlite::Connection,
    data_version: i64,
}

impl Sqlite {
    /// A database that exists, without preparing it for writing.
    pub(crate) fn existing(path: &Path) -> Result<Self> {
        path.metadata()?;
        let sqlite = Self::connect(path)?;
        if sqlite.format()? == 0 { Err(Error::Foreign) } else { Ok(sqlite) }
    }

    fn connect(path: &Path) -> Result<Self> {
        // SQLite takes a file of one byte for an empty one, and would overwrite it.
        if path.metadata().is_ok_and(|file| file.len() == 1) {
            return Err(Error::Foreign);
        }
        // As an absolute path, a name such as ":memory:" means a file like any other.
        let connection = rusqlite::Connection::open(std::path::absolute(path)?)?;
        connection.busy_timeout(LOCK_PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        // `fullfsync` is what makes a sync reach the disk on macOS.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        // In KiB. A reader's cache is emptied by every commit anyway, and the system caches the file.
        connection.execute_batch("PRAGMA cache_size = -512")?;
        Ok(Self { connection, data_version: 0 })
    }

    /// The file's format, or 0 if it is empty.
    fn format(&self) -> Result<i64> {
        let marks = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        match self.connection.query_row(marks, [], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))? {
            (0, 0, 0_i64) => Ok(0),
            (APPLICATION_ID, format, _) if format > FORMAT => Err(Error::Newer(format)),
            (APPLICATION_ID, format, _) => Ok(format),
            _ => Err(Error::Foreign),
        }
    }

    /// SQLite does not wait for the lock here, so two processes that start together take turns by hand.
    fn use_write_ahead_log(&self) -> Result<()> {
        let started = Instant::now();
        loop {
            match self.connection.execute_batch("PRAGMA journal_mode = WAL") {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && started.elapsed() < LOCK_PATIENCE =>
                {
                    std::thread::sleep(Duration::from_millis(10));
                }
                result => return Ok(result?),
            }
        }
    }

    fn create_tables(&mut self) -> Result<()> {
        self.begin()?;
        if self.format()? == 0 {
            let key = "INTEGER PRIMARY KEY";
            let schema = include_str!("schema-1.sql").replace("SERIAL_KEY", key).replace("BIGINT_KEY", key);
            let marks = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1");
            self.connection.execute_batch(&(schema + &marks))?;
        }
        self.commit()
    }

    fn bound(&self, sql: &str, values: &[Value]) -> Result<CachedStatement<'_>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        for (number, value) in (1_usize..).zip(values) {
            match *value {
                Value::Null => statement.raw_bind_parameter(number, Null),
                Value::Integer(integer) => statement.raw_bind_parameter(number, integer),
                Value::Real(real) => statement.raw_bind_parameter(number, real),
                Value::Text(text) => statement.raw_bind_parameter(number, text),
            }?;
        }
        Ok(statement)
    }
}

impl Connection for Sqlite {
    fn begin(&mut self) -> Result<()> {
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn commit(&mut self) -> Result<()> {
        self.execute("COMMIT", &[]).map(drop)
    }

    fn roll_back(&mut self) {
        // After a full disk or an I/O error SQLite has rolled back by itself.
        if !self.connection.is_autocommit()
            && let Err(error) = self.execute("ROLLBACK", &[])
        {
            tracing::error!(%error, "cannot roll back");
        }
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        Ok(self.bound(sql, values)?.raw_execute()? as u64)
    }

    fn insert(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        self.execute(sql, values)?;
        Ok(self.connection.last_insert_rowid())
    }

    fn each_row(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(&dyn Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.bound(sql, values)?;
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    fn others_wrote(&mut self) -> Result<bool> {
        let version =
            self.connection.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
        Ok(std::mem::replace(&mut self.data_version, version) != version)
    }
}

impl Row for rusqlite::Row<'_> {
    fn value(&self, column: usize) -> Result<Value<'_>> {
        Ok(match self.get_ref(column)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(integer) => Value::Integer(integer),
            ValueRef::Real(real) => Value::Real(real),
            text => Value::Text(text.as_str().map_err(|error| Error::Unavailable(error.to_string()))?),
        })
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
