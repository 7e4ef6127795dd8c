//! Letters and their consumers.

use parlor_store::{Error, Store, outbox};

use crate::support::*;

async fn post(store: &Store, body: &'static str) {
    store.write(move |db| outbox::post(db, 1, "topic", body)).await.unwrap();
}

async fn take(store: &Store, consumer: &'static str, limit: u32) -> String {
    let letters = store.write(move |db| outbox::take(db, consumer, limit)).await.unwrap();
    letters.into_iter().map(|letter| letter.body).collect()
}

#[tokio::test]
async fn each_consumer_takes_each_later_letter_once_and_then_it_goes() {
    let (database, store) = fresh().await;
    for (consumer, body) in [("early", "a"), ("late", "b"), ("early", "c")] {
        store.write(move |db| outbox::enrol(db, consumer)).await.unwrap();
        post(&store, body).await;
    }
    assert_eq!([take(&store, "early", 2).await, take(&database.open(), "early", 2).await], ["ab", "c"]);
    assert_eq!(texts(&store, "SELECT body FROM outbox ORDER BY id").await, ["b", "c"]);
    assert_eq!(take(&store, "late", 9).await, "bc");
    assert_eq!(texts(&store, "SELECT body FROM outbox").await, [""; 0]);
    assert!(!store.read(|db| outbox::has_letters(db, "late")).await.unwrap());
    post(&store, "d").await;
    assert_eq!(take(&store, "late", 9).await, "d", "an empty outbox counts on");
}

#[tokio::test]
async fn a_letter_whose_effect_fails_is_not_taken() {
    let (_database, store) = fresh().await;
    store.write(|db| outbox::enrol(db, "one")).await.unwrap();
    post(&store, "a").await;
    let failing =
        store.write(|db| outbox::take(db, "one", 9).and(Err::<(), _>(Error::Unavailable("no".into()))));
    failing.await.unwrap_err();
    assert_eq!(take(&store, "one", 9).await, "a");
}
