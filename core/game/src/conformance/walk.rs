//! One random match, checked at every step.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::transcript::Script;
use crate::scene::{Excerpts, Grid};
use crate::{
    AnyGame, AnyPosition, Deal, Language, Level, OptionKind, Options, Progress, Scene, Search, Seat, Text,
};

type MoveSource = Box<dyn Fn(&Scene) -> Vec<String>>;

const NONSENSE: [&str; 7] = ["", "?", "-1", "zz999", "99999999999999999999999", "é\u{0}😀", "a b c d"];

/// What all the walks of a suite have in common.
pub(super) struct Course {
    pub game: AnyGame,
    /// After how many moves a match is cut off.
    pub longest: usize,
    /// Gives the moves that must be accepted although the scene does not list them.
    pub unlisted: MoveSource,
}

pub(super) fn check_info(game: &AnyGame) {
    let info = game.info();
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    assert!(!info.id.is_empty() && info.id.chars().all(plain), "an id is lower-case letters and digits");
    let problems = info.wording.problems();
    assert!(problems.is_empty(), "the wording is incomplete: {problems:#?}");
    [info.name(), info.summary(), info.how_to_move()].iter().for_each(check_text);
    for option in &info.options {
        check_text(&option.label);
        if let OptionKind::Choice(choices) = &option.kind {
            choices.iter().for_each(|(_, label)| check_text(label));
        }
    }
}

fn check_text(text: &Text) {
    for &language in Language::ALL {
        assert!(text.exact_words(language, &[]).is_some(), "{} cannot be said in {language}", text.outline());
    }
}

pub(super) fn play_and_check(course: &Course, options: &Options, deal: Deal) -> Script {
    let game = &course.game;
    let setup = game.set_up(options, deal).expect("the options are accepted");
    assert!(game.set_up(options, deal).as_ref() == Ok(&setup), "one seed gave two set-ups");
    let start = || game.start(&setup).expect("the set-up can be read back");
    assert_eq!(start().progress().turn(), Some(Seat::FIRST), "seat 0 moves first");

    let mut walk = Walk {
        game,
        rng: ChaCha8Rng::seed_from_u64(deal.seed),
        origin: format!("{options:?}, {deal:?}"),
        moves: Vec::new(),
        once_listed: BTreeSet::new(),
    };
    let mut position = start();
    let mut seen = Vec::new();
    loop {
        let scene = position.scene();
        walk.check_appearance(&position, &scene);
        seen.push((scene.clone(), position.progress()));
        if position.progress().turn().is_none() || walk.moves.len() == course.longest {
            break;
        }
        let mut legal: Vec<String> = scene.moves().into_iter().map(String::from).collect();
        legal.extend((course.unlisted)(&scene));
        walk.check_moves(&position, &scene, &legal);
        if deal.seed == 0 && walk.moves.len().is_multiple_of(7) {
            walk.check_searches(&position);
        }
        let chosen = legal.choose(&mut walk.rng).unwrap_or_else(|| panic!("no move is listed {walk}"));
        let next = position.play(chosen).expect("it was accepted just now").position;
        walk.moves.push(chosen.clone());
        // The second is a takeback.
        [[&position, &next], [&next, &position]].into_iter().for_each(|pair| walk.check_excerpts(pair));
        position = next;
    }

    let mut replayed = start();
    for (chosen, expected) in walk.moves.iter().zip(&seen[1..]) {
        let played = replayed.play(chosen).unwrap_or_else(|_| panic!("a replay refuses {chosen} {walk}"));
        replayed = played.position;
        assert!((replayed.scene(), replayed.progress()) == *expected, "a replay differs at {chosen} {walk}");
    }
    Script { setup, moves: walk.moves }
}

struct Walk<'a> {
    game: &'a AnyGame,
    rng: ChaCha8Rng,
    origin: String,
    moves: Vec<String>,
    once_listed: BTreeSet<String>,
}

impl Walk<'_> {
    fn check_excerpts(&self, [before, after]: [&AnyPosition; 2]) {
        let Some(Excerpts { indices, grids }) = before.excerpts(after) else { return };
        let (Scene::Grid(old), Scene::Grid(new)) = (before.scene(), after.scene()) else {
            panic!("there are excerpts of a scene that is no grid {self}")
        };
        let is_covered = |index| old.cells[index] == new.cells[index] || indices.contains(&index);
        let is_same_frame = (old.board, &old.columns, &old.rows) == (new.board, &new.columns, &new.rows);
        assert!(is_same_frame && (0..old.cells.len()).all(is_covered), "the excerpts miss a change {self}");
        let cut = |grid: Grid| {
            let cells = indices.iter().map(|&index| grid.cells[index].clone()).collect();
            Grid { columns: Vec::new(), rows: Vec::new(), cells, ..grid }
        };
        assert!(
            indices.is_sorted() && grids == [old, new].map(cut),
            "the excerpts differ from the scenes {self}"
        );
    }

    fn check_appearance(&self, position: &AnyPosition, scene: &Scene) {
        let seats = self.game.info().seats;
        match position.progress() {
            Progress::Turn(seat) => assert!(seat < Seat::new(seats), "seat {seat} does not exist {self}"),
            Progress::Over(outcome) => check_text(&outcome.text),
        }
        (0..seats).for_each(|seat| check_text(&position.side(Seat::new(seat)).name));
        scene.clone().visit_texts(&mut |text| check_text(text));
        if let Scene::Grid(grid) = scene {
            self.check_grid(grid);
        }
        if let Scene::Screen(screen) = scene {
            assert_eq!(screen.flaw(), None, "{self}");
        }
    }

    fn check_grid(&self, grid: &Grid) {
        assert_eq!(grid.cells.len(), grid.rows.len() * grid.columns.len(), "cells and labels differ {self}");
        let mut marked = grid.last.iter().chain(&grid.line);
        assert!(marked.all(|&index| index < grid.cells.len()), "`last` or `line` is off the grid {self}");
        for cell in &grid.cells {
            let explained = cell.why.as_ref().is_some_and(|why| grid.reasons.contains_key(why));
            assert!(cell.play.is_some() != explained, "{cell:?} needs a move or an explained reason {self}");
        }
    }

    fn check_moves(&mut self, position: &AnyPosition, scene: &Scene, legal: &[String]) {
        for listed in legal {
            match position.play(listed) {
                Ok(played) => assert_eq!(&played.text, listed, "a listed move is not canonical {self}"),
                Err(refusal) => panic!("the listed move {listed} is refused ({}) {self}", refusal.code),
            }
        }
        let legal: BTreeSet<String> = legal.iter().cloned().collect();
        let withdrawn = self.once_listed.difference(&legal).filter(|_| scene.lists_every_move());
        for (nth, unlisted) in withdrawn.map(String::as_str).chain(NONSENSE).enumerate() {
            match position.play(unlisted) {
                Ok(_) => panic!("the unlisted move {unlisted:?} is accepted {self}"),
                // Saying every refusal in every language at every step would take minutes.
                Err(refusal) if (nth + self.moves.len()).is_multiple_of(8) => check_text(&refusal.text),
                Err(_) => {}
            }
        }
        assert!(position.scene() == *scene, "trying moves changed the position {self}");
        self.once_listed.extend(legal);
    }

    fn check_searches(&mut self, position: &AnyPosition) {
        let level = *Level::ALL.choose(&mut self.rng).expect("there are levels");
        let search = Search::new(level, self.rng.random(), Duration::from_millis(5)).lines(2);
        if let Some(chosen) = position.choose(&search) {
            assert!(position.play(&chosen).is_ok(), "level {level} chose the illegal move {chosen} {self}");
        }
        for line in position.analyse(&search) {
            let legal = line.moves.first().is_some_and(|first| position.play(first).is_ok());
            assert!(legal && (0.0..=1.0).contains(&line.chance), "the analyst gave {line:?} {self}");
        }
    }
}

impl std::fmt::Display for Walk<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "after [{}] with {}", self.moves.join(" "), self.origin)
    }
}
