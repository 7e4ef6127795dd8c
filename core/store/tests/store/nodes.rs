//! What processes on one database tell each other.

use std::sync::Arc;

use parlor_store::streams::{self, Head};
use parlor_store::{News, news};
use tokio::sync::broadcast::Receiver;

use crate::support::*;

pub async fn hear(news: &mut Receiver<Arc<[News]>>, expected: News) {
    soon(async { while !news.recv().await.unwrap().contains(&expected) {} }).await;
}

#[tokio::test]
async fn events_and_bulletins_are_news_to_the_others() {
    let (database, one) = fresh().await;
    let two = database.open();
    let mut news = two.news();
    append(&one, create(&one, "match").await, "a", Head::default()).await;
    hear(&mut news, News::Appended { name: "match".into(), seq: 2 }).await;
    assert!(two.is_shared());
    one.write(|db| news::publish(db, "player", "ann")).await.unwrap();
    hear(&mut news, News::Bulletin { topic: "player".into(), subject: "ann".into() }).await;
}

#[tokio::test]
async fn removing_the_newest_events_hides_no_later_ones() {
    let (database, one) = fresh().await;
    let (kept, removed) = (create(&one, "kept").await, create(&one, "removed").await);
    let two = database.open();
    let mut news = two.news();
    // In one transaction, so that SQLite gives the removed event's id again before anybody looks.
    let both = one.write(move |db| {
        streams::remove(db, "removed", removed)?;
        streams::append(db, kept, &event("a"), Head::default())
    });
    both.await.unwrap();
    hear(&mut news, News::Missed).await;
}

#[tokio::test]
async fn processes_that_start_together_share_one_database() {
    let database = Database::fresh().await;
    let stores = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| database.open())).map(|it| it.join().unwrap())
    });
    for (n, store) in stores.iter().enumerate() {
        assert_eq!(store.note_or("host", "secret".into(), n.to_string()).await.unwrap(), "0");
    }
}

#[tokio::test]
async fn a_lease_has_one_holder_until_it_expires_or_is_released() {
    let (database, one) = fresh().await;
    let two = database.open();
    let first = async |now| one.lease("shard".into(), "one".into(), now, now + 10).await.unwrap();
    let second = async |now| two.lease("shard".into(), "two".into(), now, now + 10).await.unwrap();
    assert_eq!(
        [first(0).await, second(9).await, first(9).await, second(18).await],
        [true, false, true, false]
    );
    assert_eq!([second(19).await, first(20).await], [true, false]);
    one.release("shard".into(), "one".into()).await.unwrap();
    assert!(!first(21).await);
    two.release("shard".into(), "two".into()).await.unwrap();
    assert!(first(21).await);
    assert!(two.lease("another".into(), "two".into(), 21, 31).await.unwrap());
}

#[tokio::test]
async fn notes_keep_to_their_shelves() {
    let (_database, store) = fresh().await;
    for (name, body) in [("b", "old"), ("b", "new"), ("a", "1"), ("Z", "2"), ("gone", "")] {
        store.put_note("mine", name.into(), body.into()).await.unwrap();
    }
    store.remove_note("mine", "gone".into()).await.unwrap();
    assert_eq!(store.note_or("mine", "a".into(), "late".into()).await.unwrap(), "1");
    assert_eq!(store.note_or("yours", "a".into(), "early".into()).await.unwrap(), "early");
    let expected = [("Z", "2"), ("a", "1"), ("b", "new")].map(|(name, body)| (name.into(), body.into()));
    assert_eq!(store.notes("mine").await.unwrap(), expected);
    assert_eq!(store.note("yours", "b".into()).await.unwrap(), None);
}
