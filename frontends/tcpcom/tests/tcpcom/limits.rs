//! Endless bytes, silence and floods end one connection and disturb no other.

use std::time::Duration;

use parlor_host::{Command, List};
use parlor_tcpcom::{Limits, Opponents};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::io::AsyncWriteExt;
use tokio::time::sleep;

use crate::support::{Room, computer, quick, soon};

const SHORT: Duration = Duration::from_millis(200);

#[tokio::test]
async fn endless_bytes_of_any_kind_end_only_their_own_match() {
    let room = Room::open().await;
    let (mut bystander, quiet) = room.duel().await;
    for endless in ["x", "\0", "99\0"] {
        let (mut pupil, id) = room.duel().await;
        soon(async { while pupil.0.write_all(endless.repeat(100).as_bytes()).await.is_ok() {} }).await;
        assert_eq!(room.result(id).await, "Ann wins: 127.0.0.1 #2 left.");
        let view = room.until(id, |_| true).await;
        assert!(view.state.notice.unwrap().contains("sent too much"));
        assert!(view.seq <= 2 + 21 + 1, "{} events", view.seq);
    }
    bystander.send("11\0").await;
    room.play(quiet, "1").await;
    assert_eq!(bystander.read().await, "00\0");
}

#[tokio::test]
async fn silence_counts_only_on_the_clients_own_turn() {
    let room = Room::new(Opponents::Open, Limits { silence: SHORT, ..quick() }).await;
    let (mut pupil, id) = room.arrive().await;
    sleep(2 * SHORT).await;
    pupil.send("11\0").await;
    sleep(2 * SHORT).await;
    room.act(id, Command::Join).await;
    sleep(2 * SHORT).await;
    room.play(id, "1").await;
    assert_eq!([pupil.read().await, pupil.read().await], ["00\0", ""]);
    assert_eq!(room.result(id).await, "Ann wins: 127.0.0.1 left.");
}

#[tokio::test]
async fn waiting_in_vain_is_no_loss() {
    let room = Room::new(Opponents::Open, Limits { waiting: 5 * SHORT, ..quick() }).await;
    let (mut pupil, id) = room.duel().await;
    pupil.send("11\0").await;
    assert_eq!(pupil.read().await, "");
    assert_eq!(room.result(id).await, "The match was called off.");
}

#[tokio::test]
async fn a_finished_game_does_not_keep_its_connection_for_ever() {
    let room = Room::new(computer(5), Limits { after_the_game: SHORT, ..quick() }).await;
    let mut pupil = room.connect().await;
    pupil.play_through(true).await;
    assert_eq!(pupil.read().await, "");
}

#[tokio::test]
async fn a_flood_is_turned_away_without_a_byte_or_a_match() {
    let room = Room::new(computer(5), Limits { connections_per_address: 2, ..quick() }).await;
    let ((mut first, _), _second) = (room.arrive().await, room.arrive().await);
    for _ in 0..50 {
        assert_eq!(room.connect().await.read().await, "");
    }
    assert_eq!(room.ids(List::All).await.len(), 2);
    first.play_through(true).await;
}

#[tokio::test]
async fn random_streams_leave_every_match_ended_by_the_rules_or_a_forfeit() {
    let room = Room::new(computer(1), quick()).await;
    let (mut rng, mut moves) = (ChaCha8Rng::seed_from_u64(9), 0);
    for _ in 0..30 {
        let (mut pupil, id) = room.arrive().await;
        for _ in 0..rng.random_range(0..16) {
            let mut bytes = vec![rng.random_range(b'0'..=b'3'), rng.random_range(b'0'..=b'2'), 0];
            if rng.random_ratio(1, 4) {
                bytes[rng.random_range(0..3)] = rng.random();
            }
            pupil.send(bytes).await;
            sleep(Duration::from_millis(rng.random_range(0..4))).await;
        }
        pupil.0.shutdown().await.unwrap();
        let view = room.until(id, |view| view.state.outcome.is_some()).await;
        let reason = view.state.outcome.unwrap().reason;
        assert!(["abandoned", "line", "full"].contains(&&*reason), "{reason}");
        moves += view.state.moves;
    }
    assert!(moves > 20, "only {moves} moves were played");
}
