//! Plays many runs by the real rules, to measure the balance.

mod careful;

use parlor_game::Game;
use serde::Serialize;

use crate::deed::Deed;
use crate::dice::{Dice, Purpose};
use crate::moves::Move;
use crate::state::State;
use crate::view::View;
use crate::{Class, Difficulty, Dungeon, Setup};
use careful::Careful;

/// A run that has neither ended nor met a defeat after this many moves is stuck.
const MOST_MOVES: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Any legal move.
    Random,
    /// In a fight, always the basic attack on the weakest monster. Elsewhere as `Careful`.
    Attack,
    /// Reads the intents, and weighs what the menu says that each choice does.
    Careful,
}

impl Policy {
    pub const ALL: [Self; 3] = [Self::Random, Self::Attack, Self::Careful];

    pub fn id(self) -> &'static str {
        ["random", "attack", "careful"][self as usize]
    }
}

/// Something that a careful player can be forbidden, to see what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ban {
    Defend,
    Skills,
    Shop,
}

impl Ban {
    pub const ALL: [Self; 3] = [Self::Defend, Self::Skills, Self::Shop];

    pub fn id(self) -> &'static str {
        ["defend", "skills", "shop"][self as usize]
    }

    fn covers(self, play: Move) -> bool {
        match self {
            Self::Defend => play == Move::Do(Deed::Defend),
            Self::Skills => matches!(play, Move::Do(Deed::Skill(_))),
            Self::Shop => matches!(play, Move::Buy(_) | Move::BuyPotion),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub class: Class,
    pub difficulty: Difficulty,
    pub policy: Policy,
    pub bans: Vec<Ban>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub runs: u64,
    /// The last boss fell before any defeat.
    pub cleared: u64,
    pub stuck: u64,
    /// The runs that ended on each floor.
    pub defeats: Vec<u64>,
    /// The moves of all cleared runs together.
    pub cleared_moves: u64,
}

impl Trial {
    pub fn new(class: Class, policy: Policy) -> Self {
        Self { class, difficulty: Difficulty::Normal, policy, bans: Vec::new() }
    }

    /// Plays a fresh hero for each seed, until the end or the first defeat.
    pub fn run(&self, seeds: impl IntoIterator<Item = u64>) -> Summary {
        let mut summary = Summary::default();
        for seed in seeds {
            let (view, moves) = self.play(seed, |_| ());
            summary.runs += 1;
            summary.defeats.resize(view.content.floors.len(), 0);
            if view.is_cleared() {
                summary.cleared += 1;
                summary.cleared_moves += moves;
            } else if view.record.defeats > 0 {
                summary.defeats[view.delve.floor] += 1;
            } else {
                summary.stuck += 1;
            }
        }
        summary
    }

    /// The moves of one run, as text.
    pub fn moves(&self, seed: u64) -> Vec<String> {
        let mut moves = Vec::new();
        self.play(seed, |chosen| moves.push(chosen.to_string()));
        moves
    }

    fn play(&self, seed: u64, mut watch: impl FnMut(Move)) -> (View, u64) {
        let mut position =
            Dungeon.start(Setup { class: self.class, difficulty: self.difficulty, seed, daily: false });
        let mut player = Player::new(self, seed);
        let mut moves = 0;
        while moves < MOST_MOVES && !position.view.is_over() && position.view.record.defeats == 0 {
            let Some(chosen) = player.choose(&position.view).filter(|&chosen| position.apply(chosen).is_ok())
            else {
                break;
            };
            watch(chosen);
            moves += 1;
        }
        (position.view, moves)
    }
}

/// It is given views, which hold no seed and so no future roll.
#[derive(Debug)]
pub(crate) struct Player<'a> {
    trial: &'a Trial,
    whims: Dice,
    careful: Careful,
}

impl<'a> Player<'a> {
    pub fn new(trial: &'a Trial, whims: u64) -> Self {
        Self { trial, whims: Dice::new(whims, Purpose::Player, [0; 3]), careful: Careful::default() }
    }

    pub fn choose(&mut self, view: &View) -> Option<Move> {
        let open = view.menu().into_iter().filter(|offer| offer.closed.is_none()).map(|offer| offer.play);
        let legal: Vec<Move> =
            open.filter(|&play| !self.trial.bans.iter().any(|ban| ban.covers(play))).collect();
        match (self.trial.policy, &view.state) {
            (Policy::Random, _) => legal.get(self.whims.below(legal.len())).copied(),
            (Policy::Attack, State::HeroTurn(_)) => Some(Move::Do(Deed::Attack)),
            (Policy::Attack, State::ChoosingTarget(battle, _)) => {
                battle.living().min_by_key(|&slot| battle.foes[slot].hp).map(Move::Target)
            }
            _ => self.careful.choose(view, &legal),
        }
    }
}
