//! Ratings and leaderboards.

use parlor_host::{CircleId, Command, Rating, Role};

use crate::support::*;

async fn beat(winner: &Player, loser: &Player) {
    loser.act(winner.tictactoe(loser, &["5", "1"]).await, Command::Resign).await.unwrap();
}

async fn board(player: &Player, circle: Option<&CircleId>) -> Vec<Rating> {
    player.host.ratings().leaderboard(&Caller::system(), "tictactoe", circle, 9).await.unwrap()
}

fn names(board: &[Rating]) -> Vec<&str> {
    board.iter().map(|it| it.name.as_str()).collect()
}

#[tokio::test]
async fn a_first_win_counts_as_glicko_2_has_it() {
    let (_world, ann, bob) = World::with_players().await;
    beat(&bob, &ann).await;
    let board = board(&ann, None).await;
    let rows: Vec<_> =
        board.iter().map(|it| (it.name.as_str(), it.rating, it.deviation, it.wins, it.losses)).collect();
    assert_eq!(rows, [("Bob", 1662, 290, 1, 0), ("Ann", 1338, 290, 0, 1)]);
}

#[tokio::test]
async fn a_rating_that_is_left_alone_ages_in_its_deviation_its_rank_and_its_question_mark() {
    let (world, ann, bob) = World::with_players().await;
    let (cy, di) = (Player::new(&ann.host, "Cy").await, Player::new(&ann.host, "Di").await);
    let evenly = async |one, other, rounds| {
        for _ in 0..rounds {
            beat(one, other).await;
            beat(other, one).await;
        }
    };
    evenly(&ann, &bob, 20).await;
    let before = board(&ann, None).await;
    assert!(before.iter().all(|it| !it.provisional));

    world.skip(365 * DAY);
    // These two are less certain than Ann and Bob were, and more than they are now.
    evenly(&cy, &di, 8).await;
    let after = board(&ann, None).await;
    assert_eq!(names(&after), ["Di", "Cy", "Bob", "Ann"]);
    assert!(after[0].deviation > before[0].deviation);
    for (aged, fresh) in after[2..].iter().zip(&before) {
        assert!(aged.provisional && aged.rating == fresh.rating, "{aged:?}");
    }
    assert_eq!(board(&ann.on(&world.host().await), None).await, after, "it ages once");
}

#[tokio::test]
async fn leaderboards_keep_to_a_circle() {
    let (_world, ann, bob) = World::with_players().await;
    let club = CircleId::new("club", 1);
    beat(&ann, &bob).await;
    for _ in 0..2 {
        ann.host.access().enrol(&Caller::system(), club.clone(), bob.id(), Role::Member).await.unwrap();
    }
    assert_eq!(
        (names(&board(&ann, None).await), names(&board(&ann, Some(&club)).await)),
        (vec!["Ann", "Bob"], vec!["Bob"])
    );
}
