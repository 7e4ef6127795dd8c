//! A pupil's client against a person or the computer.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use parlor_game::Seat;
use parlor_host::{Command, List, OfferKind, Status, Via};
use parlor_tcpcom::{Limits, Opponents, Server, Settings};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::support::{Peer, Room, computer, quick, soon};

#[tokio::test]
async fn a_game_captured_between_the_stock_programs_goes_byte_for_byte() {
    let room = Room::open().await;
    let (mut pupil, id) = room.duel().await;
    for (sent, square, answer) in [("11\0", "1", "00\0"), ("20\0", "2", "10\0")] {
        pupil.send(sent).await;
        room.play(id, square).await;
        assert_eq!(pupil.read().await, answer);
    }
    pupil.send("02\0").await;
    assert_eq!(room.result(id).await, "127.0.0.1 wins with three in a row.");
    // The lesson's program plays on after a win, and its result stays only while it is connected.
    pupil.send("22\0").await;
    assert!(pupil.hears_nothing().await);
    let view = room.until(id, |_| true).await;
    let seat = view.seat(Seat::FIRST).unwrap();
    assert_eq!((&*seat.side, seat.via.clone()), ("o", Some(Via::named("tcpcom"))));
    assert_eq!((view.state.ranked, view.state.notice), (false, None));
    assert_eq!(room.moves(id).await, "51327");
}

#[tokio::test]
async fn a_first_move_waits_for_whoever_takes_the_open_seat() {
    let room = Room::open().await;
    let (mut pupil, id) = room.arrive().await;
    pupil.send("21\0").await;
    assert!(pupil.hears_nothing().await);
    assert_eq!((room.ids(List::Open).await, room.moves(id).await), (vec![id], String::new()));
    room.act(id, Command::Join).await;
    room.play(id, "7").await;
    assert_eq!((pupil.read().await, room.moves(id).await), ("02\0".into(), "67".into()));
}

#[tokio::test]
async fn answers_end_as_the_messages_do_however_they_are_split() {
    let room = Room::open().await;
    for ending in ["\0", "\n", "\r\n"] {
        let (mut pupil, id) = room.duel().await;
        pupil.send("1").await;
        assert!(pupil.hears_nothing().await);
        pupil.send(format!("1{ending}2")).await;
        room.play(id, "1").await;
        assert_eq!(pupil.read().await, format!("00{ending}"));
        pupil.send(format!("2{ending}")).await;
        room.until(id, |view| view.state.last_move.as_deref() == Some("9")).await;
    }
}

#[tokio::test]
async fn a_slip_is_shown_and_never_played() {
    let room = Room::new(Opponents::Open, Limits { unfinished: Duration::from_millis(20), ..quick() }).await;
    let (mut pupil, id) = room.duel().await;
    pupil.send("11\x0000\0").await;
    room.notice(id, "127.0.0.1 sent “00” out of turn.").await;
    room.play(id, "1").await;
    assert_eq!(pupil.read().await, "00\0");
    for (sent, notice) in [
        ("00\0", "“00”, which is already taken."),
        ("11\0", "“11”, which is already taken."),
        ("99\0", "“99”, which is off the board."),
        ("OVER\0", "“OVER”, which is not a move."),
        ("\x01\x02\0", "“\\x01\\x02”, which is not a move."),
        ("22", "“22” without the NUL or line end that ends a message."),
    ] {
        pupil.send(sent).await;
        room.notice(id, &format!("127.0.0.1 sent {notice}")).await;
    }
    assert!(pupil.hears_nothing().await);
    assert_eq!(room.moves(id).await, "51");
    pupil.send("\0").await;
    room.until(id, |view| view.state.last_move.as_deref() == Some("9")).await;
}

#[tokio::test]
async fn the_computer_pauses_and_a_move_before_its_answer_is_out_of_turn() {
    let pause = Duration::from_secs(1);
    let room = Room::new(computer(5), Limits { pause, ..quick() }).await;
    let (mut pupil, id) = room.arrive().await;
    let sent = Instant::now();
    pupil.send("00\0").await;
    room.until(id, |view| view.state.moves == 2).await;
    if sent.elapsed() < pause / 2 {
        pupil.send("22\0").await;
        room.notice(id, "127.0.0.1 sent “22” out of turn.").await;
    }
    assert_eq!((pupil.read().await, room.moves(id).await), ("11\0".into(), "15".into()));
    assert!(sent.elapsed() >= pause);
}

#[tokio::test]
async fn a_client_that_leaves_forfeits_and_takes_its_open_seat_along() {
    let room = Room::open().await;
    let (playing, id) = room.duel().await;
    let (waiting, open) = room.arrive().await;
    drop((playing, waiting));
    assert_eq!(room.result(id).await, "Ann wins: 127.0.0.1 left.");
    assert_eq!(room.result(open).await, "The match was called off.");
    assert_eq!(room.ids(List::Open).await, []);
}

#[tokio::test]
async fn a_winning_move_stands_although_its_sender_hangs_up_at_once() {
    let room = Room::open().await;
    let (mut pupil, id) = room.duel().await;
    for (sent, square) in [("00\0", "4"), ("10\0", "5")] {
        pupil.send(sent).await;
        room.play(id, square).await;
        pupil.read().await;
    }
    pupil.send("20\0").await;
    drop(pupil);
    assert_eq!(room.result(id).await, "127.0.0.1 wins with three in a row.");
}

#[tokio::test]
async fn offers_are_declined_and_a_resignation_closes_the_connection() {
    let room = Room::open().await;
    let (mut pupil, id) = room.duel().await;
    pupil.send("11\0").await;
    room.play(id, "1").await;
    for kind in [OfferKind::Takeback, OfferKind::Draw] {
        room.act(id, Command::Offer { kind, step: None }).await;
        let view = room.until(id, |view| view.state.offer.is_none()).await;
        assert_eq!((view.state.status, view.state.moves), (Status::Playing, 2));
    }
    room.act(id, Command::Resign).await;
    assert_eq!([pupil.read().await, pupil.read().await], ["00\0", ""]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_class_of_100_at_one_address_finishes_against_the_computer_at_once() {
    let room = Room::new(computer(2), Limits::default()).await;
    let mut class = JoinSet::new();
    for _ in 0..100 {
        let mut pupil = room.connect().await;
        class.spawn(async move { (pupil.play_through(true).await, pupil) });
    }
    let (mut played, _still_connected): (Vec<_>, Vec<Peer>) = class.join_all().await.into_iter().unzip();
    let (mut stored, mut names) = (Vec::new(), HashSet::new());
    for id in room.ids(List::All).await {
        let view = room.until(id, |view| view.state.status == Status::Over).await;
        names.insert(view.seat(Seat::FIRST).unwrap().name.clone());
        stored.push(room.moves(id).await);
    }
    played.sort();
    stored.sort();
    assert_eq!((stored, names.len()), (played, 100));
}

#[tokio::test]
async fn stopping_calls_the_matches_off() {
    let room = Room::open().await;
    let (mut pupil, id) = room.duel().await;
    pupil.send("11\0").await;
    room.play(id, "1").await;
    pupil.read().await;
    room.stop.cancel();
    assert_eq!(pupil.read().await, "");
    assert_eq!(room.result(id).await, "The match was called off.");
}

#[tokio::test]
async fn a_restart_calls_off_what_a_crash_left_on_its_own_port() {
    let mut room = Room::open().await;
    let ((_playing, duel), (_waiting, open)) = (room.duel().await, room.arrive().await);
    room.serving.abort();
    soon(&mut room.serving).await.unwrap_err();
    let serve = async |address: String| {
        let listener = TcpListener::bind(address).await.unwrap();
        let stopped = tokio_util::sync::CancellationToken::new();
        stopped.cancel();
        Server::new(listener, room.host.clone(), Settings::default()).run(stopped).await;
        (room.ids(List::Watchable).await, room.ids(List::Open).await)
    };
    assert_eq!(serve("127.0.0.1:0".into()).await, (vec![duel], vec![open]));
    assert_eq!(serve(room.address.to_string()).await, (vec![], vec![]));
}
