//! Creating, joining, moving and resigning.

use parlor_game::Seat;
use parlor_host::{
    Command, ErrorKind, MAX_EVENTS, NewMatch, OfferKind, Opponent, PlayerId, SeatChoice, Settings, Slip,
    Status, TimeControl,
};
use parlor_store::streams::{self, Head};
use tokio::task::JoinSet;

use crate::support::*;

#[tokio::test]
async fn a_move_is_checked_in_the_promised_order() {
    let (_world, ann, bob) = World::with_players().await;
    let (cy, nobody) = (Player::new(&ann.host, "Cy").await, Player { caller: visitor(), ..ann.clone() });
    let running = ann.tictactoe(&bob, &["5"]).await;
    let over = ann.tictactoe(&bob, &["1", "4", "2", "5", "3"]).await;
    // Each of these also fails every check after its own.
    let refused = [
        (&nobody, over, 9, "x", ErrorKind::Unauthenticated, "unauthenticated"),
        (&cy, over, 0, "1", ErrorKind::Forbidden, "not_seated"),
        (&ann, over, 9, "x", ErrorKind::Conflict, "match_over"),
        (&ann, running, u64::MAX, "x", ErrorKind::Conflict, "stale_step"),
        (&ann, running, 1, "x", ErrorKind::Forbidden, "not_your_turn"),
        (&bob, running, 1, "5", ErrorKind::Invalid, "taken"),
    ];
    for (player, id, step, text, kind, code) in refused {
        let error = player.play(id, step, text).await.unwrap_err();
        assert_eq!((error.kind, error.code()), (kind, code));
    }
    assert_eq!(ann.play(over, 0, "1").await.unwrap(), ann.view(over).await);
    assert_eq!(ann.view(running).await.seq, 3);
    assert_eq!(code(ann.play(MatchId::fresh(), 0, "1").await), "not_found");
    assert_eq!(ann.host.matches().in_memory(), 2);
}

#[tokio::test]
async fn a_repeat_is_the_same_player_step_and_move_however_typed_and_also_after_a_restart() {
    let (world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &["5", "1"]).await;
    let ann = ann.on(&world.host().await);
    assert_eq!(ann.play(id, 0, " ５ ").await.unwrap().step, 2);
    assert_eq!(code(ann.play(id, 0, "6").await), "stale_step");
    assert_eq!(code(bob.play(id, 0, "5").await), "stale_step");
    assert_eq!(ann.line(id).await, ["5", "1"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_twenty_moves_at_once_for_one_step_exactly_one_counts() {
    let (world, ann, bob) = World::with_players().await;
    for hosts in [[ann.host.clone(), ann.host.clone()], [ann.host.clone(), world.host().await]] {
        let id = ann.start(&bob, new_match("tally", "invite"), &[]).await;
        let mut moves = JoinSet::new();
        for n in 0..20 {
            let (ann, id, text) = (ann.on(&hosts[n % 2]), id, format!("add {n}"));
            moves.spawn(async move { (code(ann.play(id, 0, &text).await), text) });
        }
        let (accepted, refused): (Vec<_>, Vec<_>) =
            moves.join_all().await.into_iter().partition(|(code, _)| code == "ok");
        assert_eq!(bob.line(id).await, accepted.into_iter().map(|(_, text)| text).collect::<Vec<_>>());
        assert_eq!(refused.into_iter().map(|(code, _)| code).collect::<Vec<_>>(), ["stale_step"; 19]);
    }
}

#[tokio::test]
async fn a_seat_goes_to_one_who_may_have_it() {
    let (_world, ann, bob) = World::with_players().await;
    let cy = Player::new(&ann.host, "Cy").await;
    let id = ann.create(new_match("tictactoe", &format!("player:{}", bob.id()))).await;
    assert_eq!(code(ann.play(id, 0, "5").await), "not_started");
    assert_eq!(ann.act(id, Command::Join).await.unwrap().state.status, Status::Waiting);
    assert_eq!(code(cy.act(id, Command::Join).await), "seat_reserved");
    let joined = bob.act(id, Command::Join).await.unwrap();
    assert_eq!((joined.state.you, joined.state.turn), (Some(Seat::SECOND), Some(Seat::FIRST)));
    assert_eq!(bob.act(id, Command::Join).await.unwrap(), joined);
    assert_eq!(code(cy.act(id, Command::Join).await), "match_full");
    assert_eq!([&ann.view(id).await, &joined, &cy.view(id).await].map(|view| view.legal.len()), [9, 0, 0]);
}

#[tokio::test]
async fn two_people_at_one_device_may_share_a_name() {
    let (_world, ann, _) = World::with_players().await;
    let id = ann.create(NewMatch { names: vec!["Kim".into(); 2], ..new_match("tictactoe", "local") }).await;
    let view = ann.play(id, 0, "5").await.unwrap();
    assert_eq!((view.state.you, view.state.headline.as_str()), (Some(Seat::SECOND), "Kim (O) to move"));
    assert!(!view.state.ranked);
    assert_eq!(ending(&ann.act(id, Command::Resign).await.unwrap()), "resignation 0");
    assert_eq!(code(ann.act(id, Command::Resign).await), "ok");
}

#[tokio::test]
async fn a_resignation_can_be_repeated_only_by_its_author() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &["5", "1"]).await;
    let resigned = bob.act(id, Command::Resign).await.unwrap();
    assert_eq!(resigned.state.headline, "Ann wins: Bob resigned.");
    assert_eq!(bob.act(id, Command::Resign).await.unwrap(), resigned);
    assert_eq!(code(ann.act(id, Command::Resign).await), "match_over");
    assert_eq!((ann.results().await, bob.results().await), ([1, 0, 0], [0, 0, 1]));
}

#[tokio::test]
async fn a_bad_request_for_a_match_stores_nothing() {
    let (_world, ann, _) = World::with_players().await;
    let local = || new_match("tictactoe", "local");
    let requests = [
        (new_match("chess", "open"), "unknown_game"),
        (NewMatch { options: [("first", "z")].into_iter().collect(), ..local() }, "bad_option"),
        (new_match("tictactoe", &format!("player:{}", ann.id())), "bad_opponent"),
        (NewMatch::of("tictactoe", Opponent::Player(PlayerId::fresh())), "bad_opponent"),
        (NewMatch { seat: SeatChoice::Seat(Seat::new(2)), ..local() }, "bad_seat"),
        (NewMatch { names: vec!["One".into()], ..local() }, "bad_names"),
        (NewMatch { clock: Some(TimeControl { base: 0, increment: 0 }), ..local() }, "bad_clock"),
        (NewMatch { daily: true, ..local() }, "no_daily"),
        (NewMatch { opening: vec!["5".into(); 2], ..local() }, "taken"),
        (NewMatch { opening: ["1", "4", "2", "5", "3"].map(Into::into).into(), ..local() }, "match_over"),
    ];
    for (new, expected) in requests {
        assert_eq!(code(ann.try_create(new).await), expected);
    }
    assert!(
        ann.host
            .lists()
            .page(&Caller::system(), parlor_host::List::All, None, 9)
            .await
            .unwrap()
            .entries
            .is_empty()
    );
}

#[tokio::test]
async fn only_what_keeps_somebody_waiting_counts_towards_a_players_limit() {
    let world = World::new().await;
    let host = world.host_with(Settings { duels_per_player: Some(1), ..world.settings() }).await;
    let (ann, bob) = (Player::new(&host, "Ann").await, Player::new(&host, "Bob").await);
    let alone = async || {
        for (game, opponent) in [("solo", "local"), ("tictactoe", "local"), ("tictactoe", "bot:1")] {
            ann.create(new_match(game, opponent)).await;
        }
    };
    alone().await;
    let invitation = bob.create(new_match("tictactoe", &format!("player:{}", ann.id()))).await;
    let id = ann.create(new_match("tictactoe", "open")).await;
    assert_eq!(code(ann.try_create(new_match("tictactoe", "open")).await), "too_many_matches");
    assert_eq!(code(ann.act(invitation, Command::Join).await), "too_many_matches");
    alone().await;
    ann.act(id, Command::Abort).await.unwrap();
    assert_eq!(ann.act(invitation, Command::Join).await.unwrap().state.status, Status::Playing);
}

#[tokio::test(flavor = "multi_thread")]
async fn three_hundred_requests_at_once_on_two_nodes_stop_at_the_limit() {
    let (world, ann, _) = World::with_players().await;
    let limited =
        async || ann.on(&world.host_with(Settings { duels_per_player: Some(100), ..world.settings() }).await);
    let (nodes, mut requests) = ([limited().await, limited().await], JoinSet::new());
    for ann in nodes.clone().into_iter().cycle().take(300) {
        requests.spawn(async move { code(ann.try_create(new_match("tictactoe", "invite")).await) });
    }
    let mut answers = requests.join_all().await;
    answers.sort();
    assert_eq!(answers, [vec!["ok"; 100], vec!["too_many_matches"; 200]].concat());
}

#[tokio::test]
async fn a_game_with_no_analyst_can_start_from_moves() {
    let (_world, ann, _) = World::with_players().await;
    let view = ann
        .try_create(NewMatch { opening: vec![" ADD ".into()], ..new_match("tally", "local") })
        .await
        .unwrap();
    assert_eq!((view.state.turn, ann.line(view.id).await), (Some(Seat::SECOND), vec!["add".into()]));
}

#[tokio::test]
async fn a_panic_in_a_game_ends_only_that_request() {
    let (world, ann, bob) = World::with_players().await;
    let id = ann.start(&bob, new_match("tally", "invite"), &[]).await;
    let (mut view, mut subscription) = bob.subscribe(id).await;
    for text in ["panic in the rules", "panic in the scene"] {
        assert_eq!(code(ann.play(id, 0, text).await), "internal");
    }
    ann.play(id, 0, "add").await.unwrap();
    subscription.follow(&mut view).await.unwrap();
    assert_eq!(view, bob.on(&world.host().await).view(id).await);
    assert_eq!(bob.line(id).await, ["add"]);
}

#[tokio::test]
async fn slips_are_shown_and_cannot_fill_the_log() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &[]).await;
    let slip = || Command::Slip { sent: "\u{1b}[2Jhi".into(), why: Slip::Unreadable };
    let noted = bob.act(id, slip()).await.unwrap();
    assert_eq!(noted.state.notice.unwrap(), "Bob sent “[2Jhi”, which is not a move.");
    for _ in 0..510 {
        bob.act(id, slip()).await.unwrap();
    }
    assert_eq!(ann.play(id, 0, "5").await.unwrap().seq, 501);
}

#[tokio::test]
async fn a_match_at_the_limit_of_events_loads_and_can_only_be_given_up() {
    let world = World::on_file();
    let ann = Player::new(&world.host().await, "Ann").await;
    let id = ann.create(new_match("tally", "local")).await;
    ann.play(id, 0, "add").await.unwrap();
    ann.play(id, 1, "add").await.unwrap();
    ann.offer(id, OfferKind::Takeback).await.unwrap();
    let lengthen = world.store();
    let lengthen = lengthen.write(move |db| {
        let (events, mut cursor) = streams::load(db, ("match", id.as_str()))?.unwrap();
        // Two steps forward and one back, so that a long line is taken back thousands of times.
        for event in events[2..].iter().cycle().take(MAX_EVENTS as usize - 1 - events.len()) {
            cursor = streams::append(db, cursor, event, Head::default())?.unwrap();
        }
        Ok(())
    });
    lengthen.await.unwrap();

    let ann = ann.on(&world.host().await);
    let step = ann.view(id).await.step.into();
    assert_eq!(ann.play(id, step, "add").await.unwrap().seq, MAX_EVENTS);
    assert_eq!(code(ann.play(id, step + 1, "add").await), "match_too_long");
    assert_eq!(ann.act(id, Command::Resign).await.unwrap().state.status, Status::Over);
}
