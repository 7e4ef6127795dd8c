//! Opening the file: making it, or upgrading it after a copy has been put aside.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, Instant};

use super::connection::{LOCK_PATIENCE, Sqlite};
use super::files::{self, Partial};
use crate::sql::Connection;
use crate::workers::Database;
use crate::{Error, FORMAT, Result, Store};

const READERS: usize = 2;
/// How soon another process's writes are noticed.
const POLL: Duration = Duration::from_millis(200);

impl Store {
    /// Opens, creates or upgrades a SQLite file. A file that is anything else is left untouched.
    pub fn open_file(path: &Path) -> Result<Self> {
        Self::start(open(path)?)
    }
}

pub(crate) fn open(path: &Path) -> Result<Database> {
    files::create_if_missing(path)?;
    files::check_writable(path)?;
    let started = Instant::now();
    let mut writer = loop {
        match prepare(path) {
            // The other may be about to upgrade the file itself, and then one of the two must give way.
            Err(Error::InUse) if started.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_millis(10 + RandomState::new().hash_one(()) % 100));
            }
            prepared => break prepared?,
        }
    };
    writer.others_wrote()?;
    let readers = (0..READERS).map(|_| Ok(Box::new(Sqlite::connect(path)?) as Box<dyn Connection>));
    let nearby = Sqlite::connect(path)?;
    nearby.wait_for_no_lock()?;
    Ok(Database {
        writer: Box::new(writer),
        readers: readers.collect::<Result<_>>()?,
        nearby: Some(Box::new(nearby)),
        poll: POLL,
        bell: None,
    })
}

fn prepare(path: &Path) -> Result<Sqlite> {
    let mut sqlite = Sqlite::connect(path)?;
    // Only after this check may anything be written, and a change of journal mode writes.
    let format = sqlite.format()?;
    if (1..FORMAT).contains(&format) {
        upgrade(sqlite, path, format)?;
        sqlite = Sqlite::connect(path)?;
    }
    if format == 0 {
        // It may have been made empty beforehand, as for a container.
        files::hide_from_others(path);
    }
    sqlite.use_write_ahead_log()?;
    if format == 0 {
        sqlite.migrate()?;
    }
    Ok(sqlite)
}

/// A server of the older release would go on with tables that are no longer there, so none may run.
fn upgrade(mut sqlite: Sqlite, path: &Path, format: i64) -> Result<()> {
    sqlite.hold_alone()?;
    if sqlite.format()? != format {
        return Ok(());
    }
    let copy = files::with_suffix(path, &format!(".format-{format}"));
    tracing::info!("Upgrading the database to format {FORMAT}. {} keeps it as it was.", copy.display());
    let set_aside = || {
        let partial = Partial::beside(&copy)?;
        sqlite.copy_pages(&partial.path())?;
        partial.replace(&copy)
    };
    set_aside()
        .map_err(|error| Error::Unavailable(format!("cannot keep a copy as {}: {error}", copy.display())))?;
    files::hide_from_others(path);
    sqlite.migrate()
}
