//! Damaged frames, from one wrong byte to noise in place of the WebSocket protocol. `PARLOR_FUZZ_ROUNDS`
//! makes the random runs longer.

use std::io::Write;
use std::net::Shutdown;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::server::Server;

const SOUND: &[u8] = br#"{"step":0,"move":"h8"}"#;
const PIECES: [&str; 14] = [
    "{",
    "}",
    "[[[[[[[[",
    "\"",
    "\\",
    "\\ud800",
    "\\u0000",
    "null",
    "-1",
    "1e999",
    "18446744073709551616",
    "\"move\":",
    "\u{feff}",
    "\u{ff48}\u{ff18}",
];

fn rounds() -> usize {
    std::env::var("PARLOR_FUZZ_ROUNDS").map_or(1_000, |rounds| rounds.parse().unwrap())
}

fn damaged(sound: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..rng.random_range(1..5) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..4));
        let noise: [u8; 1] = rng.random();
        let piece = if rng.random() { PIECES.choose(rng).unwrap().as_bytes() } else { &noise };
        bytes.splice(start..end, piece.iter().copied());
    }
    bytes
}

#[test]
fn mangled_frames_each_get_an_answer_and_change_nothing() {
    let server = Server::start(&["--no-rate-limit"]);
    let (path, _, ben) = server.duel(json!({"game": "gomoku"}));
    let mut socket = ben.socket(&path).unwrap();
    socket.frame().unwrap();
    for (at, byte) in
        (0..SOUND.len()).flat_map(|at| b"\0\"\\{}[],:-9eE \xff\xc3".iter().map(move |&byte| (at, byte)))
    {
        let [before, after] = [&SOUND[..at], &SOUND[at..]];
        for frame in [[before, &[byte], after].concat(), [before, &[byte], &after[1..]].concat()] {
            socket.0.send(tungstenite::Message::binary(frame)).unwrap();
            assert_eq!(socket.frame().unwrap()["type"], "error");
        }
    }
    assert_eq!(ben.get(&path).ok()["seq"], 2);
}

#[test]
fn frames_damaged_at_random_are_refused_for_a_reason_of_their_own() {
    let (server, mut rng) = (Server::start(&["--no-rate-limit"]), ChaCha8Rng::seed_from_u64(1));
    let (path, _, ben) = server.duel(json!({"game": "gomoku"}));
    let mut socket = ben.socket(&path).unwrap();
    socket.frame().unwrap();
    for _ in 0..rounds() {
        let frame = damaged(SOUND, &mut rng);
        socket.0.send(tungstenite::Message::binary(frame.clone())).unwrap();
        let answer = socket.frame().unwrap();
        assert!(answer["type"] == "error" && answer["code"] != "internal", "{answer} to {frame:?}");
    }
    assert_eq!(ben.get(&path).ok()["seq"], 2);
}

#[test]
fn a_damaged_stream_ends_its_own_socket_and_no_other() {
    let (server, mut rng) = (Server::start(&["--no-rate-limit"]), ChaCha8Rng::seed_from_u64(2));
    let (path, ann, ben) = server.duel(json!({"game": "tictactoe"}));
    let mut bystander = ann.socket(&path).unwrap();
    bystander.frame().unwrap();
    // A ping, and a text in two fragments, each under a mask of zeros.
    let sound = [b"\x89\x80\0\0\0\0\x01\x81\0\0\0\0 \x80\x96\0\0\0\0", SOUND].concat();
    for _ in 0..rounds() / 10 {
        let mut socket = ben.socket(&path).unwrap();
        socket.frame().unwrap();
        socket.0.get_mut().write_all(&damaged(&sound, &mut rng)).unwrap();
        // The server may have hung up already.
        let _ = socket.0.get_mut().shutdown(Shutdown::Write);
        while let Some(frame) = socket.frame() {
            assert!(frame["type"] == "error" && frame["code"] != "internal", "{frame}");
        }
    }
    bystander.send(json!({"step": 0, "move": "5"}));
    assert_eq!(bystander.frame().unwrap()["seq"], 3);
}
