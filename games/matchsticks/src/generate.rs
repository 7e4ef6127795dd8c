//! Makes puzzles by disturbing true equations, and keeps those that the solver and the measure accept.

use std::collections::HashSet;

use parlor_game::{Refusal, Stop};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::WORDING;
use crate::arithmetic::difference;
use crate::count::operators;
use crate::difficulty::{MAX_LEVEL, level, points};
use crate::equation::Equation;
use crate::layout::CELLS_PER_LINE;
use crate::rules::{Cost, Rules};
use crate::solve::{is_solvable, some_answers};
use crate::symbol::Symbol;

/// The largest number in a puzzle unless another is asked for.
pub const USUAL_MAX: u32 = 99;
/// The largest number that can be asked for. A larger one would not fit on a line.
pub const MAX_GENERATED: u32 = 999;

/// A puzzle with more answers is hardly one, and would crowd a worksheet's key.
const MAX_ANSWERS: usize = 4;
/// After this many tries in a row without a new puzzle, there are taken to be no more.
const PATIENCE: u32 = 200_000;

/// What to generate.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub rules: Rules,
    pub moves: u8,
    pub level: u8,
    pub count: usize,
    /// No number in a puzzle or in any of its answers is larger.
    pub max: u32,
    pub one_answer: bool,
}

/// A false equation with all of its answers, sorted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    #[serde(rename = "puzzle")]
    pub question: Equation,
    pub moves: u8,
    #[serde(rename = "solutions")]
    pub answers: Vec<Equation>,
}

/// Different puzzles, none of them solvable in fewer moves. The same request and seed give the same ones.
pub fn generate(request: &Request, seed: u64) -> Result<Vec<Puzzle>, Refusal> {
    generate_until(request, seed, &Stop::default())
}

/// Once stopped, it finds no more.
pub(crate) fn generate_until(request: &Request, seed: u64, stop: &Stop) -> Result<Vec<Puzzle>, Refusal> {
    let mut generator = Generator { request, rng: ChaCha8Rng::seed_from_u64(seed), tried: HashSet::new() };
    let mut puzzles = Vec::new();
    while puzzles.len() < request.count {
        let too_few = || Refusal::new("bad_option", WORDING.text("too-few").with("found", puzzles.len()));
        let puzzle = (0..PATIENCE)
            .take_while(|_| !stop.is_set())
            .find_map(|_| generator.try_one())
            .ok_or_else(too_few)?;
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

struct Generator<'a> {
    request: &'a Request,
    rng: ChaCha8Rng,
    tried: HashSet<Equation>,
}

impl Generator<'_> {
    fn try_one(&mut self) -> Option<Puzzle> {
        let &Request { rules, moves, max, one_answer, .. } = self.request;
        let answer = self.true_equation()?;
        let question = self.disturbed(answer)?;
        let in_range = |equation: &Equation| equation.largest_number() <= max.into();
        let promising = (points(&question, &answer) + 1).min(MAX_LEVEL) == self.request.level
            && question.has_one_equals()
            && !question.has_leading_zero()
            && difference(&question).denominator != 0
            && !question.is_true()
            && in_range(&question);
        if !promising || !self.tried.insert(question) || (1..moves).any(|n| is_solvable(&question, n, rules))
        {
            return None;
        }
        let most = if one_answer { 1 } else { MAX_ANSWERS };
        let answers = some_answers(&question, moves, rules, most + 1);
        let fits = answers.len() <= most
            && answers.iter().all(in_range)
            && level(&question, &answers) == self.request.level;
        fits.then_some(Puzzle { question, moves, answers })
    }

    /// Draws all but the last number, which then follows.
    fn true_equation(&mut self) -> Option<Equation> {
        let (rng, rules) = (&mut self.rng, self.request.rules);
        let &(left, right) = [(2, 1), (2, 1), (2, 1), (2, 1), (3, 1), (2, 2), (3, 2)].choose(rng)?;
        let mut signs: Vec<Symbol> = (1..left + right).filter_map(|_| operators(rules).choose(rng)).collect();
        signs[left - 1] = Symbol::EQUALS;
        if rules.times_divide && !signs.iter().any(|sign| sign.is_times_or_divide()) {
            return None;
        }
        let mut numbers = Vec::new();
        for _ in &signs {
            let largest = self.request.max.min(*[9, 9, 99, 999].choose(rng)?);
            // Adding 0 makes a dull puzzle, so it is kept rare.
            let smallest = u32::from(rng.random_ratio(3, 4)).min(largest);
            numbers.push(rng.random_range(smallest..=largest));
        }
        numbers.push(0);
        let gap = difference(&Equation::from_terms(&numbers, &signs)?);
        numbers[signs.len()] = gap.numerator.checked_div(gap.denominator)?.abs().try_into().ok()?;
        Equation::from_terms(&numbers, &signs).filter(|it| it.len() <= CELLS_PER_LINE && it.is_true())
    }

    /// Undoes the task's moves on characters drawn at random.
    fn disturbed(&mut self, answer: Equation) -> Option<Equation> {
        let rules = self.request.rules;
        let (mut question, mut budget) = (answer, rules.task.cost(self.request.moves).reversed());
        while budget != Cost::NONE {
            let untouched = (0..answer.len()).filter(|&cell| question[cell] == answer[cell]);
            let changes = untouched.flat_map(|cell| rules.changes(answer[cell]).map(move |it| (cell, it)));
            let affordable = changes.filter_map(|(cell, (to, cost))| Some((cell, to, budget.less(cost)?)));
            let &(cell, symbol, rest) = affordable.collect::<Vec<_>>().choose(&mut self.rng)?;
            (question[cell], budget) = (symbol, rest);
        }
        Some(question)
    }
}
