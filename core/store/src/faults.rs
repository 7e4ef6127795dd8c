//! A store that fails on demand, for the tests of what is built on it. Only they turn the feature `faults` on.

use std::path::Path;
use std::sync::Arc;

use crate::sql::{Connection, Db, Row, Value};
use crate::{Error, Result, Store, sqlite};

/// A point at which the store can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault<'a> {
    Query(&'a str),
    /// The transaction is lost.
    BeforeCommit,
    /// The transaction stands, and its caller hears that it failed.
    AfterCommit,
}

type Strikes = Arc<dyn Fn(Fault) -> bool + Send + Sync>;

impl Store {
    /// Like [`Store::open_file`], and fails wherever `strikes` says so.
    pub fn open_faulty_file(
        path: &Path,
        strikes: impl Fn(Fault) -> bool + Send + Sync + 'static,
    ) -> Result<Self> {
        let (mut database, strikes) = (sqlite::open(path)?, Arc::new(strikes) as Strikes);
        let faulty = |sound| Box::new(Faulty { sound, strikes: Arc::clone(&strikes) }) as Box<dyn Connection>;
        database.readers = database.readers.into_iter().map(&faulty).collect();
        database.nearby = database.nearby.map(&faulty);
        database.writer = faulty(database.writer);
        Self::start(database)
    }
}

struct Faulty {
    sound: Box<dyn Connection>,
    strikes: Strikes,
}

impl Faulty {
    fn pass(&self, fault: Fault) -> Result<()> {
        if (self.strikes)(fault) {
            Err(Error::Unavailable(format!("staged fault: {fault:?}")))
        } else {
            Ok(())
        }
    }
}

impl Connection for Faulty {
    fn begin(&mut self) -> Result<()> {
        self.sound.begin()
    }

    fn commit(&mut self) -> Result<()> {
        self.pass(Fault::BeforeCommit)?;
        self.sound.commit()?;
        self.pass(Fault::AfterCommit)
    }

    fn roll_back(&mut self) {
        self.sound.roll_back();
    }

    fn others_wrote(&mut self) -> Result<bool> {
        self.sound.others_wrote()
    }

    fn finish(&mut self) -> Result<()> {
        self.sound.finish()
    }
}

impl Db for Faulty {
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.pass(Fault::Query(sql))?;
        self.sound.execute(sql, values)
    }

    fn insert(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        self.pass(Fault::Query(sql))?;
        self.sound.insert(sql, values)
    }

    fn each_row(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(&dyn Row) -> Result<()>,
    ) -> Result<()> {
        self.pass(Fault::Query(sql))?;
        self.sound.each_row(sql, values, visit)
    }
}
