//! Lists of matches.

use parlor_game::Verdict;
use parlor_host::{Command, List};

use crate::support::*;

async fn listed(player: &Player, list: List) -> Vec<(MatchId, bool)> {
    let page = player.host.lists().page(&player.caller, list, None, 9).await.unwrap();
    page.entries.into_iter().map(|entry| (entry.id, entry.awaits_you)).collect()
}

#[tokio::test]
async fn only_open_matches_are_public_and_an_invitation_awaits_its_guest() {
    let (_world, ann, bob) = World::with_players().await;
    for (game, opponent) in
        [("tictactoe", "invite"), ("tictactoe", "local"), ("tictactoe", "bot:1"), ("solo", "open")]
    {
        ann.create(new_match(game, opponent)).await;
    }
    let invitation = ann.create(new_match("tictactoe", &format!("player:{}", bob.id()))).await;
    let open = ann.create(new_match("tictactoe", "open")).await;
    let running = ann.start(&bob, new_match("tictactoe", "open"), &[]).await;
    assert_eq!(listed(&bob, List::Open).await, [(open, false)]);
    assert_eq!(listed(&ann, List::Watchable).await, [(running, true)]);
    assert_eq!(listed(&bob, List::Running).await, [(running, false), (invitation, true)]);
    bob.act(running, Command::Resign).await.unwrap();
    assert_eq!(listed(&ann, List::Watchable).await, []);
    assert_eq!(listed(&bob, List::Running).await, [(invitation, true)]);

    let first = ann.host.lists().page(&ann.caller, List::Own, None, 4).await.unwrap();
    let second = ann.host.lists().page(&ann.caller, List::Own, first.next, 3).await.unwrap();
    assert_eq!((first.entries.len(), second.entries.len(), second.next), (4, 3, None));
}

#[tokio::test]
async fn an_entry_has_its_players_own_result_and_the_reason() {
    let (_world, ann, bob) = World::with_players().await;
    let (local, duel) =
        (ann.create(new_match("tictactoe", "local")).await, ann.tictactoe(&bob, &["5", "1"]).await);
    for id in [local, duel] {
        ann.act(id, Command::Resign).await.unwrap();
    }
    let results = async |player: &Player| {
        let page = player.host.lists().page(&player.caller, List::Own, None, 9).await.unwrap();
        assert!(
            page.entries
                .iter()
                .all(|it| it.result == Some(Verdict::Win) && it.reason == Some("resignation".into()))
        );
        Vec::from_iter(page.entries.into_iter().map(|it| (it.your_result, it.rating_change)))
    };
    assert_eq!(results(&ann).await, [(Some(Verdict::Loss), Some(-162)), (None, None)]);
    assert_eq!(results(&bob).await, [(Some(Verdict::Win), Some(162))]);
}

#[tokio::test]
async fn strangers_see_only_the_finished_public_matches_of_a_player_and_on_the_first_page() {
    let (_world, ann, bob) = World::with_players().await;
    let public = ann.start(&bob, new_match("tictactoe", "open"), &["5", "1"]).await;
    let (private, called_off) =
        (ann.tictactoe(&bob, &["5", "1"]).await, ann.create(new_match("tictactoe", "open")).await);
    for id in [public, private, called_off] {
        ann.act(id, Command::Resign).await.unwrap();
    }
    ann.start(&bob, new_match("tictactoe", "open"), &[]).await;
    let page = ann.host.lists().page(&visitor(), List::Of(ann.id()), None, 1).await.unwrap();
    assert_eq!((page.entries[0].id, page.next), (public, None));
    assert_eq!(bob.listed(List::Of(ann.id())).await, [public]);
    assert_eq!(ann.listed(List::Of(ann.id())).await.len(), 4);
}
