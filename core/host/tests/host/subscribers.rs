//! Frames, subscribers that lag, and matches leaving memory.

use parlor_game::Language;
use parlor_host::{Command, Frame, OfferKind, Subscription};
use serde_json::json;

use crate::support::*;

pub async fn until_connected(subscription: &mut Subscription, expected: [bool; 2]) {
    let is_expected = |frame| matches!(frame, Frame::Presence(it) if it.connected == expected.map(Some));
    while !is_expected(soon(subscription.next()).await.unwrap()) {}
}

#[tokio::test]
async fn changes_sent_as_json_add_up_to_each_viewers_own_view() {
    let (_world, ann, mut bob) = World::with_players().await;
    bob.caller.language = Language::from_tag("ko").unwrap();
    let id = ann.create(new_match("tictactoe", "invite")).await;
    let mut viewers = Vec::new();
    for viewer in [ann.clone(), bob.clone(), Player { caller: visitor(), ..ann.clone() }] {
        viewers.push((viewer.subscribe(id).await, viewer));
    }
    let play = |step, text: &str| Command::Move { step, text: text.into() };
    let [takeback, rematch] =
        [OfferKind::Takeback, OfferKind::Rematch].map(|kind| Command::Offer { kind, step: None });
    let opening = [(&bob, Command::Join), (&ann, play(0, "9")), (&ann, takeback.clone()), (&bob, takeback)];
    let moves = (2..)
        .zip(["1", "4", "2", "5", "3"])
        .map(|(step, text)| ([&ann, &bob][step as usize % 2], play(step, text)));
    for (player, command) in
        opening.into_iter().chain(moves).chain([(&ann, rematch.clone()), (&bob, rematch)])
    {
        player.act(id, command).await.unwrap();
        for ((view, subscription), viewer) in &mut viewers {
            let sent = serde_json::to_string(&subscription.next().await.unwrap()).unwrap();
            let Frame::Change(change) = serde_json::from_str(&sent).unwrap() else { panic!("{sent}") };
            assert_eq!(change.seq, view.seq + 1);
            view.apply(*change);
            assert_eq!(json!(view), json!(viewer.view(id).await));
        }
    }
}

#[tokio::test]
async fn a_subscriber_that_never_reads_holds_up_nobody_and_then_gets_a_fresh_view() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.create(new_match("solo", "local")).await;
    let (_, mut sleeper) = bob.subscribe(id).await;
    for step in 0..40 {
        ann.play(id, step, "add").await.unwrap();
    }
    assert_eq!(sleeper.next().await.unwrap(), Frame::View(Box::new(bob.view(id).await)));
    ann.play(id, 40, "add").await.unwrap();
    assert!(matches!(sleeper.next().await.unwrap(), Frame::Change(change) if change.step == 41));
}

#[tokio::test]
async fn a_repeat_on_a_socket_is_answered_with_a_view() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &["5"]).await;
    let (view, mut subscription) = ann.subscribe(id).await;
    subscription.act(Command::Move { step: 0, text: "5".into() }).await.unwrap();
    assert_eq!(subscription.next().await.unwrap(), Frame::View(Box::new(view)));
}

#[tokio::test]
async fn a_move_whose_sender_hangs_up_is_still_told() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &[]).await;
    tokio::select! {
        biased;
        _ = ann.play(id, 0, "5") => panic!("it cannot be on disk yet"),
        () = async {} => {}
    }
    assert!(bob.wait_for(id, |view| view.step == 1).await.is_my_turn());
}

#[tokio::test]
async fn a_player_is_connected_until_their_last_tab_closes() {
    let (_world, ann, bob) = World::with_players().await;
    let id = ann.tictactoe(&bob, &[]).await;
    let mut watching = ann.watch_presence(id).await;
    until_connected(&mut watching, [true, false]).await;
    let (first_tab, second_tab) = (bob.subscribe(id).await, bob.subscribe(id).await);
    drop(first_tab);
    until_connected(&mut watching, [true, true]).await;
    drop(second_tab);
    until_connected(&mut watching, [true, false]).await;
}

#[tokio::test]
async fn idle_matches_leave_memory_unless_followed_and_load_on_demand() {
    let (world, ann, bob) = World::with_players().await;
    let (idle, followed) = (ann.tictactoe(&bob, &["5"]).await, ann.tictactoe(&bob, &[]).await);
    let (before, _socket) = (bob.view(idle).await, bob.subscribe(followed).await);
    for (wait, in_memory) in [(MINUTE - 1, 2), (1, 1)] {
        world.skip(wait);
        ann.host.matches().keep_up().await.unwrap();
        assert_eq!(ann.host.matches().in_memory(), in_memory);
    }
    assert_eq!(bob.view(idle).await, before);
    bob.play(idle, 1, "1").await.unwrap();
}
