//! Hearing that matches have ended. The simulation has the storms.

use std::sync::atomic::Ordering;

use parlor_game::Seat;
use parlor_host::{Command, Finished, Origin};
use parlor_store::{Db, Fault, values};

use crate::support::*;
use crate::terms::{open, strict};

fn note(db: &mut dyn Db, _: i64, finished: Finished) -> parlor_store::Result<()> {
    let insert = "INSERT INTO notes (shelf, name, body) VALUES ('cup', ?1, ?2)";
    db.execute(insert, values![&finished.id, &serde_json::json!(finished).to_string()]).map(drop)
}

#[tokio::test]
async fn a_consumer_hears_by_itself_of_what_ended_on_another_node_while_it_was_away() {
    let (world, ann, bob) = World::with_players().await;
    drop(ann.host.outbox().consume("cup", note).await.unwrap());
    let id = open(&ann, strict([&ann, &bob])).await;
    ann.act(id, Command::Resign).await.unwrap();
    assert_eq!((ann.results().await, world.rows_of("outbox").await), ([0; 3], 1));

    let (later, store) = (world.host().await, world.store());
    let _cup = later.outbox().consume("cup", note).await.unwrap();
    eventually(async || !store.notes("cup").await.unwrap().is_empty()).await;
    let finished: Finished = serde_json::from_str(&store.notes("cup").await.unwrap()[0].1).unwrap();
    assert_eq!((finished.id, finished.origin), (id, Origin::Owner("cup 1, board 2".into())));
    assert_eq!(
        (finished.end.winner, finished.begun, world.rows_of("outbox").await),
        (Some(Seat::SECOND), false, 0)
    );
}

#[tokio::test]
async fn a_result_that_its_process_could_not_count_is_counted_by_the_next() {
    let world = World::on_file();
    let (host, fails) =
        world.faulty_host(|it| matches!(it, Fault::Query(sql) if sql.contains("INTO ratings"))).await;
    let (ann, bob) = (Player::new(&host, "Ann").await, Player::new(&host, "Bob").await);
    fails.store(true, Ordering::Relaxed);
    bob.act(ann.tictactoe(&bob, &["5", "1"]).await, Command::Resign).await.unwrap();
    assert_eq!(ann.results().await, [0; 3]);
    assert_eq!(ann.on(&world.host().await).results().await, [1, 0, 0]);
    fails.store(false, Ordering::Relaxed);
    assert_eq!(ann.results().await, [1, 0, 0]);
}
