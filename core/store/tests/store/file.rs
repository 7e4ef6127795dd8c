//! What is particular to a SQLite file.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use parlor_store::streams::Head;
use parlor_store::{Error, Fault, News, Original, Store};

use crate::nodes::hear;
use crate::support::*;

#[test]
fn any_other_file_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("essay"), "Not a database. ".repeat(999)).unwrap();
    std::fs::write(path("word"), "hello").unwrap();
    std::fs::write(path("byte"), "\n").unwrap();
    rusqlite::Connection::open(path("other")).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    drop(Store::open_file(&path("newer")).unwrap());
    rusqlite::Connection::open(path("newer")).unwrap().execute_batch("PRAGMA user_version = 999").unwrap();

    for name in ["essay", "word", "byte", "other", "newer"] {
        let before = std::fs::read(path(name)).unwrap();
        match Store::open_file(&path(name)) {
            Err(Error::Newer { found: 999, .. }) if name == "newer" => {}
            Err(Error::Foreign) if name != "newer" => {}
            other => panic!("{name}: {other:?}"),
        }
        assert!(std::fs::read(path(name)).unwrap() == before, "{name} has changed");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 5);
}

#[tokio::test]
async fn a_look_for_news_that_fails_half_way_is_made_up_for() {
    let folder = tempfile::tempdir().unwrap();
    let (path, queries) = (folder.path().join("parlor.db"), AtomicU32::new(0));
    let writer = Store::open_file(&path).unwrap();
    // Of the first twelve questions every third fails, whichever part of a look it is.
    let strikes = move |_: Fault| matches!(queries.fetch_add(1, Ordering::Relaxed), 2 | 5 | 8 | 11);
    let listener = Store::open_faulty_file(&path, strikes).unwrap();
    let mut news = listener.news();
    create(&writer, "match").await;
    hear(&mut news, News::Appended { name: "match".into(), seq: 1 }).await;
    assert!(!writer.is_shared());
}

#[tokio::test]
async fn the_check_fails_while_writes_do_and_passes_again_by_itself() {
    let (folder, full) = (tempfile::tempdir().unwrap(), Arc::new(AtomicBool::new(false)));
    let is_full = Arc::clone(&full);
    let strikes = move |fault: Fault| fault == Fault::BeforeCommit && is_full.load(Ordering::Relaxed);
    let store = Store::open_faulty_file(&folder.path().join("parlor.db"), strikes).unwrap();
    store.check().await.unwrap();
    full.store(true, Ordering::Relaxed);
    assert!(store.put_note("mine", "ann".into(), String::new()).await.is_err());
    assert!(store.check().await.is_err());
    full.store(false, Ordering::Relaxed);
    store.check().await.unwrap();
    assert_eq!(store.note("mine", "ann".into()).await.unwrap(), None);
}

#[tokio::test]
async fn a_backup_of_a_file_in_use_is_whole_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backup) = (folder.path().join("parlor.db"), folder.path().join("it's a backup"));
    assert!(Original::open(&path).is_err() && !path.exists());
    let store = Store::open_file(&path).unwrap();
    let cursor = create(&store, "match").await;
    Original::open(&path).unwrap().back_up(&backup).unwrap();
    append(&store, cursor, "later", Head::default()).await.unwrap();
    assert!(Original::open(&path).unwrap().back_up(&backup).is_err());

    drop(store);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    let restored = Store::open_file(&backup).unwrap();
    append(&restored, cursor, "instead", Head::default()).await.unwrap();
    assert_eq!(bodies(&restored, "match").await, ["first", "instead"]);
}

#[tokio::test]
async fn a_hundred_checks_are_one_write() {
    let (folder, commits) = (tempfile::tempdir().unwrap(), Arc::new(AtomicU32::new(0)));
    let counted = Arc::clone(&commits);
    let count = move |fault: Fault| {
        counted.fetch_add((fault == Fault::AfterCommit).into(), Ordering::Relaxed) == u32::MAX
    };
    let (store, started) = (
        Store::open_faulty_file(&folder.path().join("parlor.db"), count).unwrap(),
        std::time::Instant::now(),
    );
    for _ in 0..100 {
        store.check().await.unwrap();
    }
    // On a machine that stalls, one more for every five seconds.
    assert!((1..=1 + started.elapsed().as_secs() / 5).contains(&commits.load(Ordering::Relaxed).into()));
}

#[tokio::test]
async fn once_closed_the_one_file_is_whole_whoever_else_holds_a_handle_or_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, copy) = (folder.path().join("parlor.db"), folder.path().join("copy.db"));
    let (store, other_process) = (Store::open_file(&path).unwrap(), Store::open_file(&path).unwrap());
    let straggler = store.clone();
    create(&store, "match").await;
    store.close().unwrap();
    assert!(straggler.put_note("mine", "late".into(), String::new()).await.is_err());
    std::fs::copy(&path, &copy).unwrap();
    assert_eq!(bodies(&Store::open_file(&copy).unwrap(), "match").await, ["first"]);
    other_process.close().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
pub fn mode(path: &std::path::Path) -> u32 {
    std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_new_file_its_log_and_its_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parlor.db");
    let store = Store::open_file(&path).unwrap();
    create(&store, "match").await;
    Original::open(&path).unwrap().back_up(&folder.path().join("backup")).unwrap();
    assert_eq!(
        Vec::from_iter(folder.path().read_dir().unwrap().map(|file| mode(&file.unwrap().path()))),
        [0o600; 4]
    );
}

#[cfg(unix)]
#[test]
fn a_file_that_was_made_empty_beforehand_is_hidden_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parlor.db");
    let readable = std::os::unix::fs::PermissionsExt::from_mode(0o644);
    std::fs::File::create(&path).unwrap().set_permissions(readable).unwrap();
    let _open = Store::open_file(&path).unwrap();
    assert_eq!([&path, &folder.path().join("parlor.db-wal")].map(|file| mode(file)), [0o600; 2]);
}

#[test]
fn a_backup_clears_away_what_a_killed_one_left_and_spares_one_that_runs() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    drop(Store::open_file(&path("parlor.db")).unwrap());
    let [_, running] = [".parlor-partial-killed", ".parlor-partial-running"].map(|name| {
        std::fs::create_dir(path(name)).unwrap();
        std::fs::File::create(path(name).join("lock")).unwrap()
    });
    running.lock().unwrap();
    Original::open(&path("parlor.db")).unwrap().back_up(&path("backup")).unwrap();
    let mut left = Vec::from_iter(folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()));
    left.sort();
    assert_eq!(left, [".parlor-partial-running", "backup", "parlor.db"]);
}
