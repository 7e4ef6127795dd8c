//! The computer player and the analyst, which hand the position to the engine.

use engine::swap2::{self, Choice};
use engine::{Limits, levels};
use parlor_game::{Analyst, Computer, Line, Search};
use parlor_gomoku_engine as engine;

use crate::{Colour, Gomoku, Move, Phase, Point, Position, Rule};

impl Position {
    /// The same stones and turn, in the engine's terms.
    pub fn for_engine(&self) -> engine::Position {
        let rule = match self.setup().rule {
            Rule::Freestyle => engine::Rule::Freestyle,
            Rule::Standard => engine::Rule::Standard,
            Rule::Renju => engine::Rule::Renju,
        };
        let colour =
            |colour| if colour == Colour::Black { engine::Colour::Black } else { engine::Colour::White };
        // The engine looks first near the latest stone.
        let mut stones: Vec<_> = self.board().stones().collect();
        stones.sort_by_key(|&(point, _)| Some(point) == self.last_stone());
        let size = self.board().size();
        let mut position = engine::Position::new(size, size, rule).expect("the engine plays every size");
        for (point, stone) in stones {
            let point = engine::Point { x: point.column(), y: point.row() };
            position.place(point, colour(stone)).expect("a board has one stone a point");
        }
        position.turn = colour(self.next_colour());
        position
    }
}

impl Computer<Self> for Gomoku {
    fn choose(&self, position: &Position, search: &Search) -> Move {
        let (stones, level, stop) = (position.for_engine(), search.level.get(), search.stop.flag());
        let limits = levels::limits(level, search.seed, search.time);
        let point = match position.phase() {
            Phase::FirstThree | Phase::TwoMore => {
                swap2::next_stone(&mut levels::engine_for(&limits), &stones, &limits, stop)
            }
            Phase::FirstChoice | Phase::SecondChoice => {
                return match swap2::choose(&mut levels::engine_for(&limits), &stones, &limits, stop) {
                    Some(Choice::White(_)) => Move::Take(Colour::White),
                    Some(Choice::PlaceTwo) => Move::PlaceTwo,
                    Some(Choice::Black) | None => Move::Take(Colour::Black),
                };
            }
            Phase::Play | Phase::Over(_) => levels::choose(&stones, level, search.seed, search.time, stop),
        };
        // The referee has the last word, and a pass is always legal.
        point.and_then(placing).filter(|&chosen| position.play(chosen).is_ok()).unwrap_or(Move::Pass)
    }
}

impl Analyst<Self> for Gomoku {
    fn analyse(&self, position: &Position, search: &Search) -> Vec<Line> {
        let mut lines = match position.phase() {
            Phase::FirstChoice | Phase::SecondChoice => sides(position, search),
            Phase::Play => best_lines(position, search),
            Phase::FirstThree | Phase::TwoMore | Phase::Over(_) => Vec::new(),
        };
        if lines.is_empty() {
            lines.push(Line::new(vec![self.choose(position, search).to_string()], 0.5));
        }
        lines.truncate(search.lines.max(1));
        lines
    }
}

fn placing(point: engine::Point) -> Option<Move> {
    Point::new(point.x, point.y).map(Move::Place)
}

fn best_lines(position: &Position, search: &Search) -> Vec<Line> {
    let budget = search.nodes.map_or(Limits::time(search.time), Limits::nodes);
    let limits = Limits { lines: search.lines, seed: search.seed, ..budget };
    let (stones, mut engine) = (position.for_engine(), levels::engine_for(&limits));
    let lines =
        engine.search_with(&stones, &limits, search.stop.flag(), |_| {}).lines.into_iter().map(|mut line| {
            engine.finish_line(&stones, &mut line);
            let moves = line.moves.iter().map(ToString::to_string).collect();
            match line.score.win_in() {
                Some(plies) => Line::forced(moves, plies),
                None => Line::new(moves, line.score.chance()),
            }
        });
    lines.collect()
}

/// Both of swap2's sides, the better first. Play goes on the same way whoever has which.
fn sides(position: &Position, search: &Search) -> Vec<Line> {
    let Some(white) = best_lines(position, &search.clone().lines(1)).pop() else { return Vec::new() };
    let taking = |colour, chance| {
        Line::new([Move::Take(colour).to_string()].into_iter().chain(white.moves.clone()).collect(), chance)
    };
    let mut lines = vec![taking(Colour::White, white.chance), taking(Colour::Black, 1.0 - white.chance)];
    lines.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    lines
}
