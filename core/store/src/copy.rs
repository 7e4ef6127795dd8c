//! Copies of a SQLite file as it stands at one instant: into another file, into PostgreSQL, or to look into.

use std::path::Path;
use std::sync::Arc;

use crate::bulk::{self, Cell, ROWS_AT_ONCE};
use crate::postgres::{self, Address};
use crate::sql::Connection;
use crate::sqlite::{Partial, Sqlite};
use crate::tables::TABLES;
use crate::{Db, Error, FORMAT, Result, Store, values};

/// A file of any format that is open for reading alone. Other processes may go on writing to it.
pub struct Original(Sqlite);

impl std::fmt::Debug for Original {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Original")
    }
}

impl Original {
    pub fn open(path: &Path) -> Result<Self> {
        path.metadata()?;
        let sqlite = Sqlite::connect(path)?;
        if sqlite.format()? == 0 { Err(Error::Foreign) } else { Ok(Self(sqlite)) }
    }

    /// Writes a new file. Nothing appears under its name until it is whole and synced.
    pub fn back_up(mut self, destination: &Path) -> Result<()> {
        let partial = Partial::beside(destination)?;
        let path = partial.path();
        let name = path.to_str().ok_or_else(|| Error::Unavailable("its name is not Unicode".into()))?;
        self.0.execute("VACUUM INTO ?1", values![name])?;
        partial.keep_as(destination)
    }

    /// What SQLite finds wrong with the file, a line each.
    pub fn damage(&mut self) -> Result<Vec<String>> {
        let mut found = Vec::new();
        let checked = self.0.each_row("PRAGMA integrity_check(20)", &[], &mut |row| {
            let said = row.get::<String>(0)?;
            found.extend(
                said.lines().filter(|line| *line != "ok" && !line.starts_with('*')).map(str::to_owned),
            );
            Ok(())
        });
        match checked {
            Err(Error::Damaged(how)) => found.push(how),
            checked => checked?,
        }
        Ok(found)
    }

    /// Runs `look` with a store on a scratch copy.
    pub fn with_scratch_store<T>(self, look: impl FnOnce(Store) -> T) -> Result<T> {
        let scratch = self.upgraded_copy()?;
        let store = Store::open_file(&scratch.path())?;
        let seen = look(store.clone());
        // The copy is about to go, so what cannot be put into it is no loss.
        let _ = store.close();
        Ok(seen)
    }

    fn upgraded_copy(&self) -> Result<Partial> {
        let scratch = Partial::within(&std::env::temp_dir())?;
        self.0.copy_pages(&scratch.path())?;
        Sqlite::connect(&scratch.path())?.migrate()?;
        Ok(scratch)
    }

    /// Fills a PostgreSQL database that has no players yet, in one transaction. It is refused while another
    /// process has the file open, whose later writes would be left behind. `progress` is told how many rows are
    /// done, and of how many. Not to be called from async code.
    pub fn copy_to_postgres(mut self, url: &str, mut progress: impl FnMut(u64, u64)) -> Result<()> {
        self.0.hold_alone()?;
        let mut target = postgres::prepared(&Arc::new(Address::read(url)?))?;
        let scratch = (self.0.format()? < FORMAT).then(|| self.upgraded_copy()).transpose()?;
        let mut upgraded = scratch.as_ref().map(|scratch| Sqlite::connect(&scratch.path())).transpose()?;
        let source: &mut dyn Db = upgraded.as_mut().unwrap_or(&mut self.0);
        target.begin_long()?;
        if count(&mut target, "players")? > 0 {
            return Err(Error::Occupied);
        }
        let tables = TABLES.iter().filter(|table| table.is_copied).map(|table| table.name);
        let (mut done, total) = (0, tables.clone().map(|table| count(source, table)).sum::<Result<u64>>()?);
        for table in tables {
            copy_table(source, &mut target, table, &mut |rows| {
                done += rows;
                progress(done, total);
            })?;
        }
        target.advance_counters()?;
        // A lasting key goes on after the highest that was ever given, whose row may be gone.
        let lasting = "SELECT name, seq FROM sqlite_sequence WHERE seq > 0";
        for (table, last) in
            source.all(lasting, &[], |row| Ok((row.get::<String>(0)?, row.get::<i64>(1)?)))?
        {
            target.execute("SELECT setval(pg_get_serial_sequence(?1, 'id'), ?2)", values![&table, last])?;
        }
        target.commit()
    }
}

fn count(db: &mut dyn Db, table: &str) -> Result<u64> {
    let rows = db.one(&format!("SELECT count(*) FROM {table}"), &[], |row| row.get::<i64>(0))?;
    Ok(rows.unwrap_or(0).unsigned_abs())
}

fn copy_table(
    source: &mut dyn Db,
    target: &mut dyn Db,
    table: &str,
    copied: &mut dyn FnMut(u64),
) -> Result<()> {
    let names =
        source.all("SELECT name FROM pragma_table_info(?1)", values![table], |row| row.get::<String>(0))?;
    let (columns, mut rows) = (names.join(", "), Vec::new());
    target.execute(&format!("DELETE FROM {table}"), &[])?;
    source.each_row(&format!("SELECT {columns} FROM {table}"), &[], &mut |row| {
        rows.push(Cell::of_row(row, names.len())?);
        if rows.len() == ROWS_AT_ONCE {
            copied(bulk::insert(target, table, &columns, &std::mem::take(&mut rows))?);
        }
        Ok(())
    })?;
    bulk::insert(target, table, &columns, &rows).map(copied)
}
