//! What every subcommand shares: the language, the database, and a host on it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use directories::ProjectDirs;
use parlor_game::Language;
use parlor_host::{Host, Settings};
use parlor_store::Store;

use crate::failure::BadInput;
use crate::wording::say;

const DB_VARIABLE: &str = "PARLOR_DB";
const LANGUAGE_VARIABLE: &str = "PARLOR_LANG";

#[derive(clap::Args)]
#[command(next_help_heading = "heading-common")]
pub struct Context {
    #[arg(help = "flag-db", long, global = true, env = DB_VARIABLE, value_name = "FILE|URL")]
    db: Option<PathBuf>,
    #[arg(help = "flag-lang", long, global = true, env = LANGUAGE_VARIABLE, value_parser = read_language)]
    lang: Option<Language>,
    /// Whether somebody started Parlor in a terminal with no command, as a double click does.
    #[arg(skip)]
    pub is_by_hand: bool,
}

fn read_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("Parlor speaks en, de, ko, ja, zh-Hant and zh-Hans")
}

fn systems_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// For a command line that clap has not read to its end, as it stops at `--help` and at any mistake.
pub fn language_of(typed: &[OsString]) -> Language {
    let mut words = typed.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    let tag = words.find(|&word| word == "--lang").and_then(|_| words.next()).map(str::to_owned);
    let tag = tag.or_else(|| std::env::var(LANGUAGE_VARIABLE).ok());
    tag.and_then(|tag| Language::from_tag(&tag)).unwrap_or_else(systems_language)
}

impl Context {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(systems_language)
    }

    /// Opens the database, or makes it, and runs `work` with a host on it.
    pub fn with_host<T>(
        &self,
        settings: Settings,
        work: impl AsyncFnOnce(Host, &Store) -> Result<T>,
    ) -> Result<T> {
        let store = self.database()?.open(self.language())?;
        let done = block_on(async { work(start_host(&store, settings).await?, &store).await });
        // Here and not with the last handle, which a search that is still under way may hold.
        let closed = store.close().context("cannot close the database");
        done.and_then(|done| closed.map(|()| done))
    }

    /// For a command that has nothing to do with a new database, whose path must then be mistyped.
    pub fn check_database_exists(&self) -> Result<()> {
        match self.database()? {
            Database::File(path) if !path.exists() => {
                Err(BadInput(format!("there is no database at {}", path.display())).into())
            }
            _ => Ok(()),
        }
    }

    /// The same for a path given by the flag. The user's usual one may be missing, as before a first match.
    pub fn check_typed_database_exists(&self) -> Result<()> {
        let is_typed = self.db.is_some() && self.db != std::env::var_os(DB_VARIABLE).map(PathBuf::from);
        if is_typed { self.check_database_exists() } else { Ok(()) }
    }

    pub fn database(&self) -> Result<Database> {
        match &self.db {
            Some(given) => Database::named(given),
            None => Ok(Database::File(data_folder()?.join("parlor.db"))),
        }
    }
}

/// It has no `Debug` or `Display`, since a URL may hold a password.
pub enum Database {
    File(PathBuf),
    Postgres(String),
}

impl Database {
    pub fn named(given: &Path) -> Result<Self> {
        let text = given.to_string_lossy();
        let (scheme, rest) = text.trim().split_once(':').unwrap_or_default();
        let is_postgres = ["postgres", "postgresql"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
        if is_postgres && rest.starts_with("//") {
            Ok(Self::Postgres(format!("postgres:{rest}")))
        } else if is_postgres || text.is_empty() || text.contains("://") || text.contains("password=") {
            Err(BadInput("a database is a file or a postgres:// URL".into()).into())
        } else {
            Ok(Self::File(given.to_owned()))
        }
    }

    fn open(&self, language: Language) -> Result<Store> {
        match self {
            Self::Postgres(url) => {
                Store::open_postgres(url).map_err(blame).context("cannot open the PostgreSQL database")
            }
            Self::File(path) => {
                let cannot_open = || say(language, "cannot-open", &[("file", &path.to_string_lossy())]);
                if let Some(folder) = path.parent() {
                    std::fs::create_dir_all(folder).with_context(cannot_open)?;
                }
                Store::open_file(path).map_err(blame).with_context(cannot_open)
            }
        }
    }
}

pub async fn start_host(store: &Store, settings: Settings) -> Result<Host> {
    let settings = Settings { unconnected: vec![parlor_discord::VIA], ..settings };
    Ok(Host::start(store, crate::games::catalog(), settings).await?)
}

/// Naming the wrong database is bad input. One that cannot be reached or is damaged is not.
pub fn blame(error: parlor_store::Error) -> anyhow::Error {
    match error {
        parlor_store::Error::Unavailable(_) | parlor_store::Error::Damaged(_) => error.into(),
        _ => BadInput(error.to_string()).into(),
    }
}

pub fn data_folder() -> Result<PathBuf> {
    let folders =
        ProjectDirs::from("", "", "parlor").context("there is no home folder; name a file with --db")?;
    Ok(folders.data_local_dir().to_owned())
}

pub fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // One core is left to the store's writer and to searches. Workers that share cores mostly wake each other.
    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let result = runtime.block_on(work);
    // A search or a read of standard input may still be under way, and nobody needs its answer.
    runtime.shutdown_timeout(std::time::Duration::from_millis(100));
    result
}
