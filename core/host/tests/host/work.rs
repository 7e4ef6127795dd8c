//! The queue, with jobs that run until they are told to stop. Its order has unit tests.

use std::sync::mpsc;
use std::time::Duration;

use parlor_game::Stop;
use parlor_host::{Budget, Class, Command, Settings, View, Work};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::support::*;

const AGES: Duration = Duration::from_secs(3_600);

fn until(stop: &Stop) {
    while !stop.is_set() {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// A job that has started, and ends only when it is stopped.
async fn endless(work: &Work, class: Class) -> JoinHandle<()> {
    let (work, (starts, started)) = (work.clone(), oneshot::channel());
    let job = move |stop| starts.send(()).map(|()| until(&stop));
    let task = tokio::spawn(async move { drop(work.run(class, None, job).await) });
    soon(started).await.unwrap();
    task
}

#[tokio::test]
async fn the_computer_moves_and_a_puzzle_starts_while_worksheets_and_reviews_fill_every_core() {
    let (_world, ann, _) = World::with_players().await;
    let work = ann.host.work();
    let _busy = [
        endless(work, Class::Sheet).await,
        endless(work, Class::Sheet).await,
        endless(work, Class::Review).await,
    ];
    let id = ann.create(new_match("tictactoe", "bot:1")).await;
    ann.play(id, 0, "5").await.unwrap();
    ann.wait_for(id, View::is_my_turn).await;
    soon(ann.host.matches().hint(&ann.caller, id)).await.unwrap();
    soon(ann.create(new_match("solo", "local"))).await;
}

#[tokio::test]
async fn a_job_that_nobody_waits_for_is_stopped_or_never_starts() {
    let (_world, ann, _) = World::with_players().await;
    let (work, (ran, log)) = (ann.host.work(), mpsc::channel());
    let running = [endless(work, Class::Sheet).await, endless(work, Class::Sheet).await];
    let job = |name| {
        let ran = ran.clone();
        work.run(Class::Sheet, None, move |_| ran.send(name).unwrap())
    };
    tokio::select! { biased; _ = job("dropped") => panic!("no thread is free"), () = async {} => {} }
    running.iter().for_each(JoinHandle::abort);
    soon(job("awaited")).await.unwrap();
    assert_eq!(Vec::from_iter(log.try_iter()), ["awaited"]);
}

#[tokio::test]
async fn a_long_search_is_hurried_for_one_that_cannot_wait() {
    let world = World::on_file();
    let host = world.host_with(Settings { cores: 1, ..world.settings() }).await;
    let (work, (starts, started)) = (host.work(), oneshot::channel());
    let long = work.think(Class::Move, Budget { most: AGES, within: 2 * AGES }, move |time, stop| {
        starts.send(()).unwrap();
        until(&stop);
        time
    });
    let urgent = async {
        started.await.unwrap();
        work.think(Class::Move, Budget { most: AGES, within: Duration::from_millis(20) }, |time, _| time)
            .await
    };
    let (long, urgent) = soon(async { tokio::try_join!(long, urgent) }).await.unwrap();
    assert!(long == AGES && urgent <= Duration::from_millis(20));
}

#[tokio::test]
async fn the_computer_stops_thinking_about_a_match_that_has_ended() {
    let world = World::on_file();
    let host = world.host_with(Settings { cores: 1, think: AGES, ..world.settings() }).await;
    let ann = Player::new(&host, "Ann").await;
    let id = ann.create(new_match("gomoku", "bot:5")).await;
    ann.play(id, 0, "a1").await.unwrap();
    // This only waits if the computer has the one thread, and would not hurry it.
    let waits = || host.work().run(Class::Move, None, |_| ());
    eventually(async || tokio::time::timeout(Duration::from_millis(200), waits()).await.is_err()).await;
    ann.act(id, Command::Resign).await.unwrap();
    soon(waits()).await.unwrap();
}
