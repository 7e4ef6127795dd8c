//! Reviews games between the computer's levels, and holds each review against a search fifty times as long.
//!
//! `cargo run --profile dist -p parlor-studies --example accuracy -- GAMES SEED` prints a line a game, and then the sums.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use parlor_game::{AnyGame, AnyPosition, Deal, Level, Options, Progress, Search, Seat, Stop};
use parlor_gomoku::Gomoku;
use parlor_studies::{Inquiry, Outlook, RemarkKind, ReviewRemark};

const TIMES_AS_LONG: u32 = 50;
/// The weaker and the stronger level. Each pair plays with both colours.
const PAIRS: [[u8; 2]; 5] = [[1, 3], [2, 3], [3, 4], [3, 5], [4, 5]];
const RULES: [&str; 3] = ["freestyle", "renju", "standard"];
const LONGEST_GAME: usize = 100;
/// A move that the long search rates no worse than this below the better one was no mistake, unless it also halves a
/// chance that was small already.
const SMALL_FALL: f64 = 0.1;

struct Game {
    positions: Vec<AnyPosition>,
    moves: Vec<String>,
    winner: Seat,
}

fn main() {
    let [games, seed] = [(1, 100), (2, 0)]
        .map(|(nth, usual)| std::env::args().nth(nth).map_or(usual, |it| it.parse().unwrap()));
    let (mut sums, mut slowest) = (BTreeMap::<String, u32>::new(), Duration::ZERO);
    for game in (seed..).filter_map(play).take(games as usize) {
        let (started, mut inquiry) =
            (Instant::now(), Inquiry::new(game.positions.clone(), game.moves.clone(), 0, Some(game.winner)));
        while let Some(probe) = inquiry.next_probe() {
            inquiry.found.push((probe, inquiry.search(probe)(Stop::default())));
        }
        let (took, (_, remarks)) = (started.elapsed(), inquiry.findings());
        let time = took * TIMES_AS_LONG / game.positions.len() as u32;
        let mut judge = Judge { game: &game, time, known: HashMap::new() };
        let (false_ones, true_ones): (Vec<_>, Vec<_>) = remarks.iter().partition(|it| judge.contradicts(it));
        let verdict = judge.account_of_the_loss(&true_ones);
        let lost_by = if game.winner == Seat::FIRST { "lost by White" } else { "lost by Black" };
        println!("{} moves in {took:.1?}, {lost_by}, {verdict}: {}", game.moves.len(), game.moves.concat());
        false_ones.iter().for_each(|it| println!("  contradicted: {it:?}"));
        let counts = [
            (verdict, 1),
            (lost_by, 1),
            ("remarks", remarks.len()),
            ("remarks contradicted", false_ones.len()),
        ];
        counts.into_iter().for_each(|(what, count)| *sums.entry(what.into()).or_default() += count as u32);
        slowest = slowest.max(if game.moves.len() <= 45 { took } else { Duration::ZERO });
    }
    println!("{sums:#?}\nThe slowest review of up to 45 moves took {slowest:.1?}.");
}

/// `None` if nobody wins.
fn play(seed: u64) -> Option<Game> {
    let (game, mut levels) = (AnyGame::new(Gomoku), PAIRS[seed as usize / 2 % PAIRS.len()]);
    levels.rotate_left(seed as usize % 2);
    let options = Options::from_iter([("rule", RULES[seed as usize % RULES.len()])]);
    let mut positions = vec![game.start(&game.set_up(&options, Deal::new(0)).ok()?).ok()?];
    let mut moves = Vec::new();
    while let Progress::Turn(seat) = positions[moves.len()].progress() {
        let search = Search::new(Level::new(levels[seat.index()])?, seed, Duration::from_millis(30));
        let played = positions[moves.len()].play(&positions[moves.len()].choose(&search)?).ok()?;
        positions.push(played.position);
        moves.push(Some(played.text).filter(|_| positions.len() <= LONGEST_GAME)?);
    }
    Some(Game { winner: positions.last()?.progress().outcome()?.winner?, positions, moves })
}

struct Judge<'a> {
    game: &'a Game,
    time: Duration,
    known: HashMap<(usize, String), Outlook>,
}

impl Judge<'_> {
    /// The long search after one move, played in the position after `index` of the game's.
    fn after(&mut self, index: usize, played: &str) -> Outlook {
        let search = || {
            let position = self.game.positions[index].play(played).unwrap().position;
            match position.progress() {
                Progress::Turn(seat) => {
                    Outlook::of(position.analyse(&Search::new(Level::BEST, 1, self.time)).remove(0), seat)
                }
                over => Outlook::at_the_end(over.outcome().and_then(|it| it.winner)),
            }
        };
        self.known.entry((index, played.to_owned())).or_insert_with(search).clone()
    }

    fn contradicts(&mut self, remark: &ReviewRemark) -> bool {
        let ([played, better], by) =
            ([&remark.played, &remark.better].map(|it| self.after(remark.number - 1, it)), remark.by);
        let fall = better.chance_of(by) - played.chance_of(by);
        match (remark.kind, played.win_of(by.other()), better.win_of(by.other())) {
            (RemarkKind::MissedWin, ..) => played.win_of(by).is_some() || fall <= 0.0,
            (RemarkKind::MissedDefence, Some(played), Some(better)) => better <= played,
            (RemarkKind::MissedDefence, ..) => fall < 0.0,
            (RemarkKind::Losing, ..) => {
                fall <= SMALL_FALL.min(better.chance_of(by) / 2.0) || played.chance_of(by) > 0.5
            }
            (RemarkKind::Mistake, ..) => fall < SMALL_FALL,
        }
    }

    /// What the review has to say of the loss, among its remarks that stand.
    fn account_of_the_loss(&mut self, remarks: &[&ReviewRemark]) -> &'static str {
        let Game { moves, winner, .. } = self.game;
        let mut losers_moves = (1..moves.len()).rev().filter(|index| index % 2 != winner.index());
        let last_chance =
            losers_moves.find(|&it| self.after(it - 1, &moves[it - 1]).win_of(*winner).is_none());
        let has = |kind| remarks.iter().any(|it| it.kind == kind);
        if remarks.iter().any(|it| Some(it.number - 1) == last_chance) {
            "names the move after which the long search proves the loss"
        } else if has(RemarkKind::Losing) {
            "names another losing move"
        } else if has(RemarkKind::MissedDefence) {
            "names another defence missed"
        } else {
            "names none"
        }
    }
}
