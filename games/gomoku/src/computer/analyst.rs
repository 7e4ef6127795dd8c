//! The best lines in a position, for reviews and the analysis board.

use parlor_game::{Analyst, Computer, Line, Search, Threat};
use parlor_gomoku_engine::{Limits, Score, levels};

use super::opener::Opener;
use super::{is_like_play, threats};
use crate::{Colour, Gomoku, Move, OtherWay, Phase, Position, Step};

impl Analyst<Self> for Gomoku {
    fn analyse(&self, position: &Position, search: &Search) -> Vec<Line> {
        let mut lines = match position.phase() {
            Phase::Opening(Step::Choose(other_way)) => choices(position, other_way, search),
            // It weighs one move only, so that is the answer even where it was to be left out.
            Phase::Opening(step) if !is_like_play(position) => {
                return vec![next_step(position, step, search)];
            }
            _ => best_lines(position, search),
        };
        if lines.is_empty() {
            lines.push(Line::new(vec![self.choose(position, search).to_string()], 0.5));
        }
        lines.retain(|line| !search.except.contains(&line.moves[0]));
        lines.truncate(search.lines.max(1));
        lines
    }

    fn threat(&self, position: &Position, search: &Search) -> Option<Threat> {
        threats::find(position, search).filter(|_| is_like_play(position))
    }

    fn knows_threats(&self) -> bool {
        true
    }

    fn version(&self) -> u32 {
        4
    }
}

fn best_lines(position: &Position, search: &Search) -> Vec<Line> {
    let budget = search.nodes.map_or(Limits::time(search.time), Limits::nodes);
    let mut limits = Limits { lines: search.lines, seed: search.seed, ..budget };
    if !search.except.is_empty() {
        limits.only = position.points_for_engine(|point| !search.except.iter().any(|it| it == point.name()));
        if limits.only.is_empty() {
            return Vec::new();
        }
    }
    let (stones, mut engine) = (position.for_engine(), levels::engine_for(&limits));
    let analysis = engine.search_with(&stones, &limits, search.stop.flag(), |_| {});
    let lines = analysis.lines.into_iter().map(|mut line| {
        engine.finish_line(&stones, &mut line);
        let moves = line.moves.iter().map(ToString::to_string).collect();
        let mut line = match line.score.win_in() {
            Some(plies) => Line::forced(moves, plies),
            None => Line::new(moves, line.score.chance()),
        };
        line.depth = Some(analysis.depth);
        line
    });
    lines.collect()
}

/// Both sides and any other way, the best first.
fn choices(position: &Position, other_way: Option<OtherWay>, search: &Search) -> Vec<Line> {
    let Ok(after) = position.play(Move::Take(Colour::Black)) else { return Vec::new() };
    let mut opener = Opener::new(position, search);
    // Play goes on the same way whoever has which side.
    let (black, moves) = match is_like_play(&after)
        .then(|| best_lines(&after, &search.clone().lines(1).except(Vec::new())).pop())
    {
        Some(Some(line)) if after.next_colour() == Colour::White => (1.0 - line.chance, line.moves),
        Some(Some(line)) => (line.chance, line.moves),
        _ => (Score(opener.outlook(Step::Choose(other_way))).chance(), Vec::new()),
    };
    let taking = |colour, chance| {
        Line::new([Move::Take(colour).to_string()].into_iter().chain(moves.clone()).collect(), chance)
    };
    let mut lines = vec![taking(Colour::White, 1.0 - black), taking(Colour::Black, black)];
    if let Some(way @ OtherWay::OfferTen) = other_way {
        lines.push(Line::new(vec![Move::from(way).to_string()], Score(opener.outlook_with_ten()).chance()));
    }
    lines.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    lines
}

fn next_step(position: &Position, step: Step, search: &Search) -> Line {
    let mut search = search.clone();
    search.time /= 2;
    let black = Opener::new(position, &search).outlook(step);
    let own = if position.colour_of(position.mover()) == Colour::Black { black } else { -black };
    Line::new(vec![Gomoku.choose(position, &search).to_string()], Score(own).chance())
}
