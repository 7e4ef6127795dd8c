//! One connection to the file.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::types::{Null, ValueRef};
use rusqlite::{CachedStatement, ErrorCode, OpenFlags};

use crate::migrations::{self, APPLICATION_ID, Migrating};
use crate::sql::{Connection, Db, Row, Value};
use crate::{Error, FORMAT, Result};

pub(super) const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Sqlite {
    connection: rusqlite::Connection,
    data_version: i64,
}

impl Sqlite {
    /// Never makes the file.
    pub(crate) fn connect(path: &Path) -> Result<Self> {
        // SQLite takes a file of one byte for an empty one, and would overwrite it.
        if path.metadata().is_ok_and(|file| file.len() == 1) {
            return Err(Error::Foreign);
        }
        // As an absolute path, a name such as ":memory:" means a file like any other.
        let connection = rusqlite::Connection::open_with_flags(
            std::path::absolute(path)?,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_timeout(LOCK_PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(96);
        // Otherwise a statement with `LIMIT ?` is parsed and planned again each time that it is bound.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // `fullfsync` is what makes a sync reach the disk on macOS.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        // In KiB. A reader's cache is emptied by every commit anyway, and the system caches the file.
        connection.execute_batch("PRAGMA cache_size = -512")?;
        Ok(Self { connection, data_version: 0 })
    }

    /// The file's format, or 0 if it is empty.
    pub(crate) fn format(&self) -> Result<i64> {
        let marks = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        match self.connection.query_row(marks, [], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))? {
            (0, 0, 0_i64) => Ok(0),
            (APPLICATION_ID, format, _) => migrations::check(format),
            _ => Err(Error::Foreign),
        }
    }

    /// SQLite does not wait for the lock here, so two processes that start together take turns by hand.
    pub(super) fn use_write_ahead_log(&self) -> Result<()> {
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

    pub(super) fn wait_for_no_lock(&self) -> Result<()> {
        Ok(self.connection.busy_timeout(Duration::ZERO)?)
    }

    /// Keeps every other process out until this connection closes, unless one has the file open now.
    pub(crate) fn hold_alone(&self) -> Result<()> {
        self.wait_for_no_lock()?;
        match self.connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Err(Error::InUse),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ReadOnly) => {
                Err(Error::ReadOnly(self.connection.path().unwrap_or_default().into()))
            }
            held => Ok(held?),
        }
    }

    /// Makes the tables or upgrades them, in one transaction.
    pub(crate) fn migrate(&mut self) -> Result<()> {
        self.begin()?;
        let found = self.format()?;
        if found < FORMAT {
            migrations::apply(self, found)?;
            self.run_script(&format!(
                "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}"
            ))?;
        }
        self.commit()
    }

    /// Fills an empty file with this one's pages, damaged ones too. Reading the file itself would not do:
    /// closing it would let go of this process's locks on it.
    pub(crate) fn copy_pages(&self, destination: &Path) -> Result<()> {
        let mut copy = Self::connect(destination)?;
        match Backup::new(&self.connection, &mut copy.connection)?.step(-1)? {
            StepResult::Done => Ok(()),
            _ => Err(Error::InUse),
        }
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

impl Migrating for Sqlite {
    fn run_script(&mut self, script: &str) -> Result<()> {
        let script = script
            .replace("SERIAL_KEY", "INTEGER PRIMARY KEY")
            .replace("LASTING_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")
            .replace("BIGINT_KEY", "INTEGER PRIMARY KEY");
        Ok(self.connection.execute_batch(&script)?)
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

    fn others_wrote(&mut self) -> Result<bool> {
        let version =
            self.connection.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
        Ok(std::mem::replace(&mut self.data_version, version) != version)
    }

    /// The last connection to close does this by itself, but another process may have the file open.
    fn finish(&mut self) -> Result<()> {
        Ok(self.connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
    }
}

impl Db for Sqlite {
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
}

impl Row for rusqlite::Row<'_> {
    fn value(&self, column: usize) -> Result<Value<'_>> {
        Ok(match self.get_ref(column)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(integer) => Value::Integer(integer),
            ValueRef::Real(real) => Value::Real(real),
            text => Value::Text(text.as_str().map_err(|error| Error::Damaged(error.to_string()))?),
        })
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

#[test]
fn a_statement_with_a_bound_limit_is_planned_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sqlite = Sqlite::connect(file.path()).unwrap();
    let mut statement =
        sqlite.bound("SELECT name FROM sqlite_schema LIMIT ?1", &[Value::Integer(3)]).unwrap();
    assert!(statement.raw_query().next().unwrap().is_none());
    assert_eq!(statement.get_status(rusqlite::StatementStatus::RePrepare), 0);
}
