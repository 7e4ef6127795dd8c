//! The socket that carries a page's topics.

use serde_json::{Value, json};

use crate::server::{Server, Socket};

/// The next frame that fits, with its topic and number.
fn until(socket: &mut Socket, topic: &str, fits: impl Fn(&Value) -> bool) -> Value {
    let mut messages = std::iter::from_fn(|| socket.frame());
    messages.find(|it| it["topic"] == topic && fits(&it["frame"])).expect("the socket closed")
}

#[test]
fn one_socket_carries_matches_the_lobby_and_a_review_each_with_its_own_numbers() {
    let server = Server::start(&[]);
    let (path, ann, ben) = server.duel(json!({"game": "tictactoe"}));
    let (other, cy, _) = server.duel(json!({"game": "gomoku", "opponent": "open"}));
    let [own, watched] = [&path, &other].map(|path| path.replace("matches", "match"));
    let mut socket = ann.socket_at(&format!("ws?follow={own}")).unwrap();
    assert_eq!(socket.frame().unwrap()["frame"], json!({"type": "pulse", "player": ann.id}));
    let first = socket.frame().unwrap();
    assert_eq!((&first["number"], &first["frame"]["you"]), (&json!(1), &json!(0)));

    socket.send(json!({"follow": "lobby"}));
    let lobby = until(&mut socket, "lobby", |_| true);
    assert_eq!((&lobby["number"], lobby["frame"]["entries"].as_array().unwrap().len()), (&json!(1), 2));
    assert_eq!(lobby["frame"]["playing"], json!([&other["matches/".len()..]]));
    ann.play(&path, 0, "5").ok();
    let change = until(&mut socket, "lobby", |_| true);
    assert_eq!((&change["number"], change["frame"]["entries"].as_array().unwrap().len()), (&json!(2), 1));

    socket.send(json!({"follow": watched}));
    assert_eq!(until(&mut socket, &watched, |_| true)["frame"]["you"], Value::Null);
    cy.play(&other, 0, "h8").ok();
    until(&mut socket, &watched, |it| it["move"] == "h8");

    socket.send(json!({"leave": own}));
    socket.send(json!({"follow": "nothing"}));
    assert_eq!(until(&mut socket, "nothing", |_| true)["frame"]["code"], "no_such_topic");
    ben.play(&path, 1, "2").ok();
    ben.post(&format!("{path}/resign"), json!({})).ok();
    socket.send(json!({"follow": own.replace("match", "review")}));
    loop {
        let message = socket.frame().unwrap();
        assert_ne!(message["topic"], own.as_str());
        if message["frame"]["type"] == "review" && message["frame"]["done"] == message["frame"]["total"] {
            break assert_eq!(message["frame"]["chances"].as_array().unwrap().len(), 3);
        }
    }
}

#[test]
fn moves_in_followed_matches_are_answered_on_their_topics() {
    let server = Server::start(&[]);
    let (path, ann, ben) = server.duel(json!({"game": "tictactoe"}));
    let topic = path.replace("matches", "match");
    let play = |step: u32, text: &str| json!({"play": {"topic": topic, "step": step, "move": text}});
    let mut socket = ann.socket_at("ws?follow=lobby").unwrap();
    for unfollowed in [play(0, "5"), json!({"play": {"topic": "lobby", "step": 0, "move": "5"}})] {
        socket.send(unfollowed);
        until(&mut socket, "", |it| it["code"] == "no_such_topic");
    }
    socket.send(json!({"follow": topic}));
    [play(0, "5"), play(0, "5"), play(1, "1")].into_iter().for_each(|wish| socket.send(wish));
    let mut answer = || until(&mut socket, &topic, |it| it["type"] != "presence")["frame"].clone();
    assert_eq!(
        [(); 4].map(|()| answer()).map(|it| json!([it["type"], it["step"], it["code"]])),
        [
            json!(["view", 0, null]),
            json!(["change", 1, null]),
            json!(["view", 1, null]),
            json!(["error", 1, "not_your_turn"])
        ]
    );
    for (stranger, code) in [(server.player("Cy"), "not_seated"), (server.visitor(), "unauthenticated")] {
        let mut socket = stranger.socket_at(&format!("ws?follow={topic}")).unwrap();
        socket.send(play(1, "1"));
        assert_eq!(until(&mut socket, &topic, |it| it["type"] == "error")["frame"]["code"], code);
    }
    assert_eq!(ben.get(&format!("{path}/moves")).ok()["moves"], json!(["5"]));
}

#[test]
fn a_bad_wish_or_topic_is_refused_and_the_socket_goes_on() {
    let server = Server::start(&["--no-rate-limit"]);
    let (ann, mut socket) = (server.player("Ann"), server.visitor().socket_at("ws").unwrap());
    socket.send("follow lobby");
    until(&mut socket, "", |it| it["code"] == "malformed");
    socket.send(json!({"follow": "match/aaaaaaaaaaaaaaaa"}));
    until(&mut socket, "match/aaaaaaaaaaaaaaaa", |it| it["code"] == "not_found");
    for nth in 1..=129 {
        let topic = ann.start(json!({"game": "tictactoe", "opponent": "local"})).replace("matches", "match");
        socket.send(json!({"follow": topic}));
        let frame = &until(&mut socket, &topic, |_| true)["frame"];
        assert_eq!(frame["code"], if nth > 128 { json!("too_many_topics") } else { Value::Null });
    }
}

#[test]
fn a_socket_ends_when_its_device_is_signed_out() {
    let server = Server::start(&[]);
    let ann = server.player("Ann");
    let mut socket = ann.socket_at("ws?follow=lobby").unwrap();
    until(&mut socket, "lobby", |_| true);
    assert_eq!(ann.send("DELETE", "me/token", "").status, 204);
    assert!(std::iter::from_fn(|| socket.frame()).take(3).count() < 3);
}
