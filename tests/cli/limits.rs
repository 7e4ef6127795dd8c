//! What one client may ask for, and what an operator can watch.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::server::{Client, Server};

/// How many requests go through before the first refusal, which must be a 429.
fn allowed(most: usize, mut request: impl FnMut(usize) -> crate::server::Reply) -> usize {
    let refused = (0..most).find(|&nth| {
        let reply = request(nth);
        assert!(reply.status < 300 || reply.status == 429, "{reply:?}");
        reply.status == 429 && reply.headers.contains_key("retry-after")
    });
    refused.unwrap_or(most)
}

#[test]
fn oversized_bodies_frames_headers_and_names_are_refused() {
    let server = Server::start(&[]);
    let (path, ann, _) = server.duel(json!({"game": "tictactoe"}));
    assert_eq!(ann.post("players", json!({"name": "x".repeat(33)})).refusal(), "422 bad_name");
    assert_eq!(ann.post("players", json!({"name": "x".repeat(17_000)})).refusal(), "413 too_large");
    assert_eq!(ann.play(&path, 0, &"5".repeat(300)).refusal(), "422 too_long");
    assert_eq!(ann.with_header("x-padding", &"x".repeat(40_000)).get("me").status, 431);

    let mut socket = ann.socket(&path).unwrap();
    socket.frame().unwrap();
    socket.send(" ".repeat(4_200));
    assert_eq!(socket.frame().unwrap()["code"], "too_large");
    assert_eq!(socket.frame(), None);
    assert_eq!(ann.get(&path).ok()["step"], 0);
}

#[test]
fn a_player_has_so_many_sockets_matches_and_searches() {
    let server = Server::start(&[]);
    let (path, ann, ben) = server.duel(json!({"game": "tictactoe"}));
    let sockets: Vec<_> = (0..50).map(|_| ann.socket(&path).unwrap()).collect();
    assert_eq!((ann.socket(&path).unwrap_err(), sockets.len()), (429, 50));
    assert!(ben.socket(&path).is_ok());

    assert_eq!(allowed(200, |_| ann.post("matches", json!({"game": "tictactoe"}))), 99);
    ann.post(&format!("{path}/resign"), json!({})).ok();
    ann.start(json!({"game": "tictactoe"}));

    let searches = allowed(1_000, |_| ben.post("studies/analysis", json!({"game": "tictactoe"})));
    assert!((40..1_000).contains(&searches), "{searches}");
}

#[test]
fn forwarded_addresses_count_only_from_a_named_proxy() {
    let sign_up = |client: &Client, forwarded: String| {
        client.with_header("x-forwarded-for", &forwarded).post("players", json!({"name": "Eve"}))
    };
    let direct = Server::start(&[]);
    let visitor = direct.visitor();
    let claimed = allowed(2_000, |nth| sign_up(&visitor, format!("10.0.{}.{}", nth / 250, nth % 250)));
    assert!((500..2_000).contains(&claimed), "{claimed}");

    let proxied = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let proxy = proxied.visitor();
    let prefixed =
        allowed(2_000, |nth| sign_up(&proxy, format!("10.0.{}.{}, 192.0.2.1", nth / 250, nth % 250)));
    assert!((500..2_000).contains(&prefixed), "{prefixed}");
    assert_eq!(allowed(20, |_| sign_up(&proxy, "192.0.2.2".into())), 20);

    // The proxy's own share is used up, so a client that was mistaken for it would be refused.
    assert!(allowed(2_000, |_| sign_up(&proxy, "unknown".into())) < 2_000);
    for client in ["192.0.2.3:50123", "[2001:db8::1]:50123", "[2001:db8:1::1]"] {
        assert_eq!(allowed(20, |_| sign_up(&proxy, client.into())), 20, "{client}");
    }
    assert!(allowed(500, |nth| sign_up(&proxy, format!("192.0.2.1:{}", 1_024 + nth))) < 500);
}

#[test]
fn a_class_of_a_hundred_behind_one_address_meets_no_limit() {
    let server = Server::start(&[]);
    let pupils = (0..100).map(|number| {
        let pupil = server.player(&format!("Pupil {number}"));
        let path = pupil.start(json!({"game": "tictactoe", "opponent": "bot:1", "seat": 0}));
        // As many requests as a first visit makes with its scripts and styles.
        (0..25).for_each(|_| assert_eq!(pupil.get("/assets/any/icon.svg").status, 200));
        let socket = pupil.socket(&path).unwrap();
        pupil.post(&format!("{path}/hint"), json!({})).ok();
        pupil.play(&path, 0, "5").ok();
        (pupil, socket)
    });
    let class: Vec<_> = pupils.collect();
    let metrics = class[0].0.get("/metrics").text;
    assert!(
        metrics.contains("parlor_sockets 100\n") && metrics.contains("parlor_move_seconds_count 100\n"),
        "{metrics}"
    );
    assert!(!metrics.contains("parlor_refusals_total"), "{metrics}");
    assert_eq!(class[0].0.get("/healthz").text, "ok\n");
}

#[test]
fn a_client_whose_headers_never_end_is_dropped() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    stream.write_all(b"GET / HTTP/1.1\r\nHost: parlor\r\n").unwrap();
    assert_eq!(server.visitor().get("/healthz").status, 200);
    assert_eq!(stream.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn a_connection_goes_on_after_a_refusal_whose_body_came_late() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.write_all(b"PATCH /api/v1/me HTTP/1.1\r\nHost: parlor\r\nContent-Length: 2\r\n\r\n").unwrap();
    assert_eq!(server.visitor().get("/healthz").status, 200);
    stream.write_all(b"{}GET /healthz HTTP/1.1\r\nHost: parlor\r\nConnection: close\r\n\r\n").unwrap();
    let answers = std::io::read_to_string(stream).unwrap();
    assert!(answers.starts_with("HTTP/1.1 401") && answers.contains("HTTP/1.1 200"), "{answers}");
}

#[test]
fn spectators_cannot_use_up_the_sockets_of_those_who_play() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start(&[]);
    let ((path, ann, _), visitor) = (server.duel(json!({"game": "tictactoe"})), server.visitor());
    let _crowd: Vec<_> = (0..1_000).map(|_| visitor.socket(&path).unwrap()).collect();
    assert_eq!(server.player("Cy").socket(&path).unwrap_err(), 429);
    assert_eq!(ann.socket(&path).unwrap().frame().unwrap()["you"], 0);
}

#[test]
fn starting_a_review_counts_as_a_search_and_asking_after_it_does_not() {
    let server = Server::start(&[]);
    let (ann, visitor) = (server.player("Ann"), server.player("Visitor"));
    let finished = |_| {
        let path = ann.start(json!({"game": "tictactoe", "opponent": "local"}));
        ann.post(&format!("{path}/resign"), json!({})).ok();
        format!("{path}/review")
    };
    let reviews: Vec<_> = (0..200).map(finished).collect();
    let started = allowed(200, |nth| visitor.get(&reviews[nth]));
    assert!((40..200).contains(&started), "{started}");
    assert_eq!(allowed(100, |_| visitor.get(&reviews[0])), 100);
}

#[test]
fn the_metrics_are_for_this_machine_or_the_token() {
    let (closed, open) = (Server::start(&[]), Server::start(&["--metrics-token", " s3cret\n"]));
    for (header, value) in [
        ("x-forwarded-for", "127.0.0.1"),
        ("forwarded", "for=_a"),
        ("x-real-ip", "192.0.2.1"),
        ("via", "1.1 a"),
    ] {
        let status = |server: &Server, token: &str| {
            server
                .visitor()
                .with_header("authorization", &format!("Bearer {token}"))
                .with_header(header, value)
                .get("/metrics")
                .status
        };
        assert_eq!(
            [status(&closed, ""), status(&closed, "s3cret"), status(&open, ""), status(&open, "s3cre")],
            [404; 4]
        );
        assert_eq!(status(&open, "s3cret"), 200);
    }
    assert_eq!([&closed, &open].map(|server| server.visitor().get("/metrics").status), [200; 2]);
}
