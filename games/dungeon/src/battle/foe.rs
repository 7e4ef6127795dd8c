//! One monster in a fight, and what it means to do.

use crate::content::{Act, Monster, Rider};
use crate::dice::Dice;
use crate::effects::Effects;
use crate::hero::percent_of;

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub kind: &'static Monster,
    pub hp: u32,
    pub max_hp: u32,
    pub effects: Effects,
    /// It has left the fight alive.
    pub gone: bool,
    /// It follows its wounded pattern.
    pub enraged: bool,
    /// Stolen gold, which comes back if it is slain.
    pub(super) loot: u32,
    pub(super) arriving: bool,
    pub(super) step: usize,
}

/// A monster's next action, with its numbers as they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Strike(Blow),
    WindUp(Blow),
    Explode(Blow),
    Guard(u32),
    Shelter(u32),
    Heal(u32),
    Rally(u32),
    Summon(&'static str),
    Escape,
    Stunned,
}

/// `damage` is what one hit costs a hero who does not defend, and has no shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub damage: u32,
    pub hits: u32,
    pub rider: Option<Rider>,
}

impl Foe {
    pub fn new(kind: &'static Monster, hp: u32, step: usize) -> Self {
        let effects = Effects::default();
        Self { kind, hp, max_hp: hp, effects, gone: false, enraged: false, loot: 0, arriving: false, step }
    }

    /// Its HP vary by a tenth, and no heavy blow comes before its wind-up.
    pub fn roll(kind: &'static Monster, health_percent: u32, dice: &mut Dice) -> Self {
        let usual = percent_of(kind.health, health_percent);
        let hp = if kind.boss { usual } else { percent_of(usual, 90 + dice.below(21) as u32) };
        let step = if kind.punctual { 0 } else { dice.below(kind.pattern.len()) };
        let announced = step > 0 && kind.pattern[step - 1] == Act::WindUp;
        Self::new(kind, hp, step - usize::from(announced))
    }

    pub fn fights(&self) -> bool {
        self.hp > 0 && !self.gone
    }

    pub fn is_wounded(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    pub(super) fn act(&self, ahead: usize) -> &'static Act {
        let pattern = if self.enraged { &self.kind.wounded_pattern } else { &self.kind.pattern };
        &pattern[(self.step + ahead) % pattern.len()]
    }
}
