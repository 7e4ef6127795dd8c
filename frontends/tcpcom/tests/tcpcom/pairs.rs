//! Two clients that play each other, each believing that it moves first.

use parlor_host::{Command, List};
use parlor_tcpcom::Opponents;

use crate::support::{Room, quick};

#[tokio::test]
async fn a_held_first_move_goes_to_the_next_client_as_it_connects() {
    let room = Room::new(Opponents::Pair, quick()).await;
    let (mut first, id) = room.arrive().await;
    let first = tokio::spawn(async move { (first.play_through(true).await, first) });
    let mut second = room.connect().await;
    assert_eq!(second.play_through(false).await, "1234567");
    assert_eq!(first.await.unwrap().0, "1234567");
    assert_eq!(room.result(id).await, "127.0.0.1 wins with three in a row.");
}

#[tokio::test]
async fn of_two_that_wait_the_one_who_moves_first_is_o() {
    let room = Room::new(Opponents::Pair, quick()).await;
    let ((mut early, given_up), (mut late, id)) = (room.arrive().await, room.arrive().await);
    let (as_x, as_o) = tokio::join!(early.play_through(false), late.play_through(true));
    assert_eq!([as_x, as_o], ["1234567"; 2]);
    assert_eq!(room.result(id).await, "127.0.0.1 #2 wins with three in a row.");
    assert_eq!(room.result(given_up).await, "The match was called off.");
}

#[tokio::test]
async fn a_first_move_whose_match_is_gone_pairs_nobody() {
    let room = Room::new(Opponents::Pair, quick()).await;
    let (mut left, id) = room.arrive().await;
    left.send("11\0").await;
    drop(left);
    room.result(id).await;
    let (mut taken, id) = room.arrive().await;
    taken.send("11\0").await;
    assert!(taken.hears_nothing().await);
    room.act(id, Command::Join).await;

    let (mut next, id) = room.arrive().await;
    assert!(next.hears_nothing().await);
    assert_eq!(room.ids(List::Open).await, [id]);
}

#[tokio::test]
async fn when_one_of_a_pair_leaves_the_other_wins_and_is_disconnected() {
    let room = Room::new(Opponents::Pair, quick()).await;
    let (mut first, id) = room.arrive().await;
    first.send("12\0").await;
    let mut second = room.connect().await;
    assert_eq!(second.read().await, "12\0");
    drop(first);
    assert_eq!(room.result(id).await, "127.0.0.1 #2 wins: 127.0.0.1 left.");
    assert_eq!(second.read().await, "");
}
