//! The database and its copies as files: who may read them, and that none is ever seen half written.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::{Error, Result};

/// What SQLite keeps beside a file, with the mode that the file had then.
const COMPANIONS: [&str; 2] = ["-wal", "-shm"];
const PARTIAL: &str = ".parlor-partial-";

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// For its owner alone, as it holds names, private matches and the secret behind the daily ones.
pub(super) fn create_if_missing(path: &Path) -> Result<()> {
    if path.try_exists()? {
        return Ok(());
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    Ok(options.append(true).create(true).open(path).map(drop)?)
}

/// Format 1 was made readable by all, as most files are. A mode that shuts the world out was somebody's choice, and stays.
#[cfg_attr(not(unix), expect(unused_variables, reason = "a file on Windows has no mode"))]
pub(super) fn hide_from_others(path: &Path) {
    #[cfg(unix)]
    for file in COMPANIONS.map(|suffix| with_suffix(path, suffix)).iter().map(PathBuf::as_path).chain([path])
    {
        use std::os::unix::fs::PermissionsExt;
        if file.metadata().is_ok_and(|found| found.permissions().mode() & 0o006 == 0o004)
            && let Err(error) = fs::set_permissions(file, fs::Permissions::from_mode(0o600))
        {
            tracing::warn!(%error, "cannot keep other users from reading {}", file.display());
        }
    }
}

/// Refuses a file that cannot be written. Its companions may be left read-only from a time when it could not,
/// and get its mode again.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    let path = &path.canonicalize()?;
    if !is_writable(path) {
        return Err(Error::ReadOnly(path.to_owned()));
    }
    for companion in COMPANIONS.map(|suffix| with_suffix(path, suffix)) {
        let mend = || fs::set_permissions(&companion, path.metadata()?.permissions());
        if !(is_writable(&companion) || mend().is_ok() && is_writable(&companion)) {
            return Err(Error::ReadOnly(companion));
        }
    }
    Ok(())
}

/// SQLite opens for reading what it cannot open for writing. Asking it keeps this process's locks, which
/// closing a file by hand would not. Any other trouble is left for the real connection to report.
fn is_writable(path: &Path) -> bool {
    let opened = rusqlite::Connection::open_with_flags(path, rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE);
    !opened.and_then(|file| file.is_readonly(rusqlite::MAIN_DB)).unwrap_or(false)
}

/// An empty file to be filled, in a hidden folder that goes with it. If its process is killed, the next one
/// that is made in the same place clears it away.
pub(crate) struct Partial {
    /// Locked for as long as the file is being made.
    _lock: File,
    folder: TempDir,
}

impl Partial {
    pub(crate) fn beside(destination: &Path) -> Result<Self> {
        let destination = std::path::absolute(destination)?;
        Self::within(destination.parent().unwrap_or(&destination))
    }

    pub(crate) fn within(parent: &Path) -> Result<Self> {
        let is_abandoned = |entry: &fs::DirEntry| {
            entry.file_name().as_encoded_bytes().starts_with(PARTIAL.as_bytes())
                && File::open(entry.path().join("lock")).is_ok_and(|lock| lock.try_lock().is_ok())
        };
        for left in fs::read_dir(parent).into_iter().flatten().flatten().filter(is_abandoned) {
            // It may be another user's.
            let _ = fs::remove_dir_all(left.path());
        }
        let folder = tempfile::Builder::new().prefix(PARTIAL).tempdir_in(parent)?;
        let lock = File::create(folder.path().join("lock"))?;
        lock.lock()?;
        let partial = Self { _lock: lock, folder };
        create_if_missing(&partial.path())?;
        Ok(partial)
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    /// Gives the file its name, in place of any that had it.
    pub(crate) fn replace(self, destination: &Path) -> Result<()> {
        File::options().write(true).open(self.path())?.sync_all()?;
        fs::rename(self.path(), destination)?;
        // A name is on disk once its folder is. Windows cannot open one, and needs not.
        #[cfg(unix)]
        File::open(self.folder.path().join(".."))?.sync_all()?;
        Ok(())
    }

    /// Gives the file its name, unless another has it.
    pub(crate) fn keep_as(self, destination: &Path) -> Result<()> {
        if destination.try_exists()? {
            return Err(std::io::Error::from(ErrorKind::AlreadyExists).into());
        }
        self.replace(destination)
    }
}
