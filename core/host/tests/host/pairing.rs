//! Quick pairing.

use parlor_game::Seat;
use parlor_host::{Command, List, NewMatch, Opponent, SeatChoice, Status, TimeControl};

use crate::nodes::introduce;
use crate::support::*;

fn plain() -> NewMatch {
    NewMatch::of("tictactoe", Opponent::Open)
}

#[tokio::test]
async fn only_like_wishes_meet_on_an_empty_board() {
    let (_world, ann, bob) = World::with_players().await;
    let unlike = [
        NewMatch { opening: vec!["5".into()], ..plain() },
        NewMatch { seat: SeatChoice::Seat(Seat::FIRST), ..plain() },
        NewMatch { seed: Some(1), ..plain() },
        NewMatch { friendly: true, ..plain() },
        NewMatch { clock: Some(TimeControl { base: 60, increment: 0 }), ..plain() },
        NewMatch { options: [("first", "o")].into_iter().collect(), ..plain() },
    ];
    for new in unlike {
        ann.create(new).await;
    }
    let wish = bob.pair(plain()).await;
    assert_eq!((wish.state.status, wish.state.moves, wish.state.ranked), (Status::Waiting, 0, true));
    bob.act(wish.id, Command::Abort).await.unwrap();
    let like = ann.create(plain()).await;
    assert_eq!(bob.pair(plain()).await.id, like);
}

#[tokio::test]
async fn seats_go_by_lot_whatever_is_asked() {
    let (_world, ann, _) = World::with_players().await;
    let mut seats = Vec::new();
    for _ in 0..40 {
        let wish = ann.pair(NewMatch { seat: SeatChoice::Seat(Seat::FIRST), ..plain() }).await;
        seats.extend(wish.state.you);
        ann.act(wish.id, Command::Abort).await.unwrap();
    }
    assert!(seats.contains(&Seat::FIRST) && seats.contains(&Seat::SECOND));
}

#[tokio::test]
async fn a_wish_outlasts_a_look_at_the_lobby_and_asking_again_makes_no_second() {
    let (world, ann, bob) = World::with_players().await;
    let wish = ann.pair(plain()).await.id;
    assert_eq!(ann.pair(plain()).await.id, wish);
    world.run(&ann.host, 12).await;
    assert_eq!(bob.pair(plain()).await.id, wish);
    let again = ann.pair(plain()).await;
    assert_eq!((again.id, again.state.status), (wish, Status::Playing));
    assert_eq!(ann.listed(List::Open).await, []);
    world.run(&ann.host, 10).await;
    assert_eq!(ann.pair(plain()).await.state.status, Status::Waiting, "later it asks for another match");
}

#[tokio::test]
async fn a_wish_lasts_while_its_player_is_there_and_ends_a_minute_after() {
    let (world, ann, bob) = World::with_players().await;
    let pass = async |ms| {
        world.skip(ms);
        ann.host.matches().keep_up().await.unwrap();
        ann.host.matches().see_to_due().await.unwrap();
        bob.listed(List::Open).await
    };
    let wish = ann.pair(plain()).await.id;
    let socket = ann.subscribe(wish).await;
    assert_eq!(pass(10 * MINUTE).await, [wish]);
    drop(socket);
    assert_eq!(pass(MINUTE - 1).await, [wish]);
    ann.view(wish).await;
    assert_eq!(pass(MINUTE - 1).await, [wish], "polling is being there");
    assert_eq!(pass(MINUTE).await, []);
    assert_eq!(
        (ending(&ann.view(wish).await), bob.pair(plain()).await.state.status),
        ("expired".into(), Status::Waiting)
    );
}

#[tokio::test]
async fn whoever_takes_another_seat_gives_up_their_own_wish() {
    let (world, ann, bob) = World::with_players().await;
    let seat = bob.create(plain()).await;
    world.skip(5 * MINUTE);
    let wish = ann.pair(plain()).await.id;
    assert_ne!(wish, seat, "its player is away");
    bob.view(seat).await;
    assert_eq!(ann.pair(plain()).await.id, seat);
    assert_eq!((ending(&ann.view(wish).await), bob.listed(List::Open).await), ("aborted".into(), vec![]));
}

#[tokio::test]
async fn a_wish_is_found_behind_any_number_of_others() {
    let (_world, ann, bob) = World::with_players().await;
    let renju = || NewMatch {
        options: [("rule", "renju")].into_iter().collect(),
        ..NewMatch::of("gomoku", Opponent::Open)
    };
    let wish = ann.pair(renju()).await.id;
    for _ in 0..120 {
        ann.create(plain()).await;
    }
    assert_eq!(bob.pair(renju()).await.id, wish);
}

#[tokio::test]
async fn requests_at_the_same_instant_on_two_nodes_make_one_match() {
    let (world, ann, bob) = World::with_players().await;
    let other = world.host().await;
    introduce(&ann.host, &other).await;
    let (ann_there, bob_there) = (ann.on(&other), bob.on(&other));
    let views =
        tokio::join!(ann.pair(plain()), ann_there.pair(plain()), bob.pair(plain()), bob_there.pair(plain()));
    assert_eq!([views.1.id, views.2.id, views.3.id], [views.0.id; 3]);
    assert_eq!(
        (ann.listed(List::Own).await, bob.listed(List::Own).await),
        (vec![views.0.id], vec![views.0.id])
    );
}

#[tokio::test]
async fn a_new_wish_takes_the_place_of_one_in_the_same_pool() {
    let (_world, ann, bob) = World::with_players().await;
    let gomoku = ann.pair(NewMatch::of("gomoku", Opponent::Open)).await.id;
    ann.pair(NewMatch { clock: Some(TimeControl { base: 60, increment: 0 }), ..plain() }).await;
    let later = ann.pair(plain()).await.id;
    assert_eq!(bob.listed(List::Open).await, [later, gomoku]);
}

#[tokio::test]
async fn the_minute_of_a_wish_counts_from_when_its_socket_closes() {
    let (world, ann, bob) = World::with_players().await;
    let wish = ann.pair(plain()).await.id;
    let socket = ann.subscribe(wish).await;
    world.skip(10 * MINUTE);
    drop(socket);
    world.skip(3 * SECOND);
    ann.host.matches().keep_up().await.unwrap();
    assert_eq!(bob.pair(plain()).await.id, wish);
}
