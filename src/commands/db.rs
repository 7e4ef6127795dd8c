//! `parlor db`: copies of a SQLite file, and what can be read of a damaged one.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use indicatif::ProgressBar;
use parlor_host::{Caller, Settings};
use parlor_store::{Error, Original};

use crate::context::{Context, Database, blame, block_on, start_host};
use crate::failure::BadInput;

#[derive(clap::Subcommand)]
pub enum Command {
    Backup {
        #[arg(help = "backup-file")]
        file: PathBuf,
    },
    Check,
    Copy {
        #[arg(help = "copy-url")]
        url: PathBuf,
    },
}

fn bad_input<T>(words: impl Into<String>) -> Result<T> {
    Err(BadInput(words.into()).into())
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Database::File(path) = context.database()? else {
            return bad_input("--db must be a SQLite file here; PostgreSQL has pg_dump");
        };
        context.check_database_exists()?;
        let original = Original::open(&path)
            .map_err(blame)
            .with_context(|| format!("cannot open {}", path.display()))?;
        match &self {
            Self::Check => check(original, &path, context),
            Self::Backup { file } => match Database::named(file)? {
                Database::File(file) if file.exists() => {
                    bad_input(format!("{} exists, and a backup overwrites nothing", file.display()))
                }
                Database::File(file) => {
                    let doing = format!("cannot write {}", file.display());
                    original.back_up(&file).map_err(|error| explain(error, &path, doing))?;
                    Ok(writeln!(stdout(), "backed up to {}", file.display())?)
                }
                Database::Postgres(_) => bad_input("a backup goes into a file; `parlor db copy` takes a URL"),
            },
            Self::Copy { url } => match Database::named(url)? {
                Database::Postgres(url) => copy(original, &path, &url),
                Database::File(_) => {
                    bad_input("a copy goes to a postgres:// URL; `parlor db backup` takes a file")
                }
            },
        }
    }
}

/// Blames the original where it is at fault, and otherwise what was being done with it.
fn explain(error: Error, original: &Path, doing: String) -> anyhow::Error {
    let name = original.display();
    match error {
        Error::Damaged(_) => {
            anyhow::anyhow!("cannot read {name}: {error}. `parlor db check` says what can still be read")
        }
        Error::InUse | Error::ReadOnly(_) => blame(error).context(format!("cannot copy {name}")),
        _ => blame(error).context(doing),
    }
}

fn copy(original: Original, path: &Path, url: &str) -> Result<()> {
    let bar = ProgressBar::no_length();
    let copied = original.copy_to_postgres(url, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    let rows = bar.position();
    bar.finish_and_clear();
    copied.map_err(|error| explain(error, path, "cannot copy into the PostgreSQL database".into()))?;
    Ok(writeln!(stdout(), "copied {rows} rows")?)
}

fn check(mut original: Original, path: &Path, context: &Context) -> Result<()> {
    let (damage, operator) = (original.damage()?, Caller::operator(context.language()));
    damage.iter().try_for_each(|line| writeln!(stdout(), "damage: {line}"))?;
    let (mut sound, mut unreadable) = (0, Vec::new());
    let audited = original.with_scratch_store(|store| {
        block_on(async {
            let host = start_host(&store, Settings::default()).await?;
            let report = |id, can_be_read| if can_be_read { sound += 1 } else { unreadable.push(id) };
            Ok(host.matches().audit(&operator, report).await?)
        })
    });
    audited
        .map_err(Into::into)
        .flatten()
        .with_context(|| format!("cannot go through the matches of {}", path.display()))?;
    unreadable.iter().try_for_each(|id| writeln!(stdout(), "unreadable: match {id}"))?;
    writeln!(stdout(), "{sound} of {} matches can be read", sound + unreadable.len())?;
    if !damage.is_empty() || !unreadable.is_empty() {
        bail!("{} is damaged. Restore a backup, or go on without what cannot be read", path.display());
    }
    Ok(())
}
