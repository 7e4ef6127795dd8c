//! Playing a pupil's server.

use parlor_game::Seat;
use parlor_host::{List, MatchId};
use parlor_tcpcom::{Address, Call, CallError, Trouble};
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::support::{Peer, Room, soon};

fn address_of(address: std::net::SocketAddr) -> Address {
    format!("tcpcom://{address}").parse().unwrap()
}

/// The pupil's end, the match's id, and the call that runs until `stop`.
async fn call(room: &Room, stop: &CancellationToken) -> (Peer, MatchId, JoinHandle<Result<(), CallError>>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let call = Call::start(&room.host, &room.ann, address_of(listener.local_addr().unwrap())).await.unwrap();
    let (pupil, id) = (Peer(listener.accept().await.unwrap().0), call.match_id());
    (pupil, id, tokio::spawn(call.run(stop.clone())))
}

#[test]
fn an_address_is_read_as_people_type_it() {
    let read = |typed: &str| typed.parse::<Address>().map(|address| address.to_string()).ok();
    assert_eq!(read(" TCPCOM://Desk-7：５００１/ ").as_deref(), Some("desk-7:5001"));
    assert_eq!(read("tcpcom://192.168.1.23").as_deref(), Some("192.168.1.23:5000"));
    assert_eq!(read("tcpcom://[::1]:80").as_deref(), Some("[::1]:80"));
    for typed in ["tcpcom", "tcpcom://", "tcpcom:a:1", "tcpcom://a:65536", "tcpcom://a/b", "tcpcom://me@a"] {
        assert_eq!((Address::is_meant(typed), read(typed)), (true, None), "{typed}");
    }
}

#[tokio::test]
async fn the_winning_move_reaches_the_server_although_its_player_quits_at_once() {
    let (room, stop) = (Room::open().await, CancellationToken::new());
    let (mut pupil, id, running) = call(&room, &stop).await;
    assert!(pupil.hears_nothing().await);
    for (square, heard, answer) in [("5", "11\0", "00\0"), ("3", "20\0", "00\x0010\0")] {
        room.play(id, square).await;
        assert_eq!(pupil.read().await, heard);
        pupil.send(answer).await;
    }
    room.play(id, "7").await;
    stop.cancel();
    soon(running).await.unwrap().unwrap();
    assert_eq!([pupil.read().await, pupil.read().await], ["02\0", ""]);
    let view = room.until(id, |_| true).await;
    assert_eq!(view.state.headline, "Ann wins with three in a row.");
    assert_eq!(view.seat(Seat::SECOND).unwrap().side, "x");
    assert!(view.state.notice.unwrap().ends_with("sent “00”, which is already taken."));
}

#[tokio::test]
async fn refused_and_occupied_are_told_apart_and_start_no_match() {
    let room = Room::open().await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = address_of(socket.local_addr().unwrap());
    let refused = Call::start(&room.host, &room.ann, address.clone()).await.unwrap_err();
    assert!(refused.text().to_string().starts_with(&format!("{address} refused the connection.")));

    let listener = socket.listen(1).unwrap();
    let (occupied, ()) =
        tokio::join!(Call::start(&room.host, &room.ann, address), async { drop(listener.accept().await) });
    assert!(matches!(occupied.unwrap_err().trouble, Trouble::Occupied));
    assert_eq!(room.ids(List::All).await, []);
}

#[tokio::test]
async fn a_server_that_dies_forfeits() {
    let room = Room::open().await;
    let (mut pupil, id, running) = call(&room, &CancellationToken::new()).await;
    room.play(id, "5").await;
    pupil.read().await;
    drop(pupil);
    assert!(matches!(soon(running).await.unwrap().unwrap_err().trouble, Trouble::Died));
    assert!(room.result(id).await.starts_with("Ann wins: 127.0.0.1:"));
}

#[tokio::test]
async fn quitting_calls_the_match_off() {
    let (room, stop) = (Room::open().await, CancellationToken::new());
    let (mut pupil, id, running) = call(&room, &stop).await;
    stop.cancel();
    soon(running).await.unwrap().unwrap();
    assert_eq!((pupil.read().await, room.result(id).await), ("".into(), "The match was called off.".into()));
}
