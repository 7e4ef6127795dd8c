//! Creating, appending, loading, timing and removing.

use parlor_store::streams::{self, Head};
use parlor_store::{Error, Store, values};
use tokio::task::JoinSet;

use crate::support::*;

fn due_at(time: i64) -> Head {
    Head { due: Some(time), ..Head::default() }
}

async fn due(store: &Store, time: i64, limit: u32) -> Vec<String> {
    store.read(move |db| streams::due(db, "test", time, limit)).await.unwrap()
}

#[tokio::test]
async fn a_stream_loads_as_it_was_written_after_a_restart() {
    let (database, store) = fresh().await;
    let (mut one, mut two) = (create(&store, "one").await, create(&store, "two").await);
    for body in ["김 'Ann'", "?1 $1"] {
        one = append(&store, one, body, Head::default()).await.unwrap();
        two = append(&store, two, "x", Head::default()).await.unwrap();
    }
    drop(store);
    let store = database.open();
    let load = async |stream| store.read(move |db| streams::load(db, stream)).await.unwrap();
    assert_eq!(load(("test", "one")).await, Some((["first", "김 'Ann'", "?1 $1"].map(event).into(), one)));
    assert_eq!(bodies(&store, "two").await, ["first", "x", "x"]);
    for missing in [("test", "three"), ("test", "one\0"), ("other", "one")] {
        assert_eq!(load(missing).await, None);
    }
}

#[tokio::test]
async fn only_the_events_behind_a_cursor_are_read_and_a_gap_is_damage() {
    let (_database, store) = fresh().await;
    let first = create(&store, "one").await;
    let second = append(&store, first, "a", Head::default()).await.unwrap();
    let third = append(&store, second, "b", Head::default()).await.unwrap();
    let after = async |cursor| store.read(move |db| streams::events_after(db, cursor)).await;
    assert_eq!(after(first).await.unwrap(), (vec![event("a"), event("b")], third));
    assert_eq!((after(third).await.unwrap(), third.seq()), ((vec![], third), 3));
    store.check().await.unwrap();
    store.write(|db| db.execute("DELETE FROM events WHERE body = 'a'", &[])).await.unwrap();
    assert!(matches!(
        (after(first).await, store.check().await),
        (Err(Error::Damaged(_)), Err(Error::Damaged(_)))
    ));
}

#[tokio::test]
async fn of_twenty_appends_by_two_processes_one_stands_and_the_rest_change_nothing() {
    let (database, store) = fresh().await;
    let (stores, cursor, mut tries) =
        ([store.clone(), database.open()], create(&store, "one").await, JoinSet::new());
    for (n, store) in (0..20).zip(stores.iter().cycle().cloned()) {
        tries.spawn(async move { append(&store, cursor, &n.to_string(), due_at(n)).await.map(|_| n) });
    }
    let winners: Vec<_> = tries.join_all().await.into_iter().flatten().collect();
    let [winner] = winners[..] else { panic!("{winners:?} all won") };
    assert_eq!(texts(&store, "SELECT body FROM events ORDER BY id").await, ["first", &winner.to_string()]);
    assert_eq!((due(&store, winner, 9).await.len(), due(&store, winner - 1, 9).await.len()), (1, 0));
}

#[tokio::test]
async fn a_write_that_fails_in_a_batch_fails_alone() {
    let (_database, store) = fresh().await;
    let mut writes = JoinSet::new();
    for n in 0..40 {
        let (store, name) = (store.clone(), if n % 10 == 0 { "shared".into() } else { format!("own {n}") });
        let insert = "INSERT INTO notes (shelf, name, body) VALUES ('mine', ?1, '')";
        writes.spawn(async move { store.write(move |db| db.execute(insert, values![&name])).await.is_ok() });
    }
    assert_eq!(writes.join_all().await.into_iter().filter(|&stood| stood).count(), 37);
    assert_eq!(store.notes("mine").await.unwrap().len(), 37);
    store.check().await.unwrap();
}

#[tokio::test]
async fn the_most_overdue_come_first_and_a_stale_head_is_ignored() {
    let (_database, store) = fresh().await;
    let (late, early) = (create(&store, "late").await, create(&store, "early").await);
    store.write(|db| streams::create(db, ("other", "other"), &[], due_at(1), 0)).await.unwrap();
    store.write(move |db| streams::reschedule(db, late, due_at(20))).await.unwrap();
    assert!(!store.read(streams::any_ticks).await.unwrap());
    append(&store, early, "x", Head { ticking: true, ..due_at(10) }).await;
    store.write(move |db| streams::reschedule(db, early, Head::default())).await.unwrap();
    assert!(store.read(streams::any_ticks).await.unwrap());
    assert_eq!(due(&store, 20, 9).await, ["early", "late"]);
    assert_eq!(due(&store, 20, 1).await, ["early"]);
    for name in ["early", "late"] {
        store.write(move |db| streams::put_off(db, name, 15, 99)).await.unwrap();
    }
    assert_eq!(due(&store, 98, 9).await, ["late"]);
}

#[tokio::test]
async fn a_stream_is_removed_whole_unless_it_has_gone_on_and_its_cursor_fits_no_other() {
    let (_database, store) = fresh().await;
    let first = create(&store, "one").await;
    let second = append(&store, first, "a", Head::default()).await.unwrap();
    for (at, is_removed) in [(first, false), (second, true), (second, false)] {
        assert_eq!(store.write(move |db| streams::remove(db, "one", at)).await.unwrap(), is_removed);
    }
    create(&store, "two").await;
    assert_eq!(append(&store, first, "astray", Head::default()).await, None);
    assert_eq!(store.read(move |db| streams::length(db, first)).await.unwrap(), None);
    assert_eq!(texts(&store, "SELECT body FROM events").await, ["first"]);
}
