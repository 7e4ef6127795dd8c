//! How a fight stands, and what the monsters mean to do next.

use super::foe::{Blow, Foe, Intent};
use crate::content::{Act, Content, Scaling};
use crate::effects::Effects;
use crate::hero::{Body, percent_of};
use crate::perk::Perk;
use crate::way::Spoils;

/// The dead count too, since they stay listed.
pub const MOST_MONSTERS: usize = 4;
pub const MOST_FOCUS: u32 = 6;
const FIRST_FOCUS: u32 = 2;

#[derive(Clone, Debug)]
pub struct Battle {
    pub content: &'static Content,
    pub scaling: Scaling,
    pub foes: Vec<Foe>,
    pub spoils: Spoils,
    pub round: u32,
    pub focus: u32,
    pub effects: Effects,
    pub defending: bool,
    pub fleeing: bool,
    pub tally: Tally,
}

/// What the result and the quests need to know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub hp_before: u32,
    pub lost: u32,
    pub blocked: u32,
    pub slain_this_round: u32,
    pub doubles: u32,
    pub last_harm: Option<(Harm, u32)>,
    /// The HP that defending would have left in place of the hero's last deed.
    pub defence_would_leave: u32,
}

/// What cost the hero HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    Monster(usize),
    Poison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Victory,
    Defeat,
    Escape,
}

impl Battle {
    pub fn new(
        content: &'static Content,
        scaling: Scaling,
        foes: Vec<Foe>,
        spoils: Spoils,
        hero: &Body,
    ) -> Self {
        Self {
            content,
            scaling,
            foes,
            spoils,
            round: 1,
            focus: (FIRST_FOCUS + hero.perks[Perk::Readiness]).min(MOST_FOCUS),
            effects: Effects { shield: hero.perks[Perk::Ward], ..Effects::default() },
            defending: false,
            fleeing: false,
            tally: Tally { hp_before: hero.hp, ..Tally::default() },
        }
    }

    /// The places of the monsters that still fight.
    pub fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.foes.len()).filter(|&slot| self.foes[slot].fights())
    }

    pub fn slain(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.hp == 0)
    }

    /// The hero's death comes first: when both sides fall, it is a defeat.
    pub fn end(&self, hero: &Body) -> Option<End> {
        if hero.hp == 0 {
            Some(End::Defeat)
        } else if self.living().next().is_none() {
            Some(End::Victory)
        } else {
            None
        }
    }

    /// A monster alone cannot stop a hero who flees. A group gets its round first.
    pub fn can_slip_away(&self) -> bool {
        self.living().count() == 1
    }

    pub fn intent(&self, slot: usize, hero: &Body) -> Intent {
        let foe = &self.foes[slot];
        match foe.act(0) {
            _ if foe.effects.stunned => Intent::Stunned,
            Act::Strike { .. } => Intent::Strike(self.blow(foe, 0, hero)),
            Act::Explode(_) => Intent::Explode(self.blow(foe, 0, hero)),
            Act::WindUp => Intent::WindUp(self.blow(foe, 1, hero)),
            Act::Guard(amount) => Intent::Guard(self.scaled(*amount)),
            Act::Shelter(amount) => Intent::Shelter(self.scaled(*amount)),
            Act::Heal(amount) => Intent::Heal(self.scaled(*amount)),
            Act::Rally(amount) => Intent::Rally(*amount),
            Act::Summon(id) => Intent::Summon(id),
            Act::Escape => Intent::Escape,
        }
    }

    /// The blow that a monster deals in `ahead` rounds. Defence takes off at most half of it.
    fn blow(&self, foe: &Foe, ahead: usize, hero: &Body) -> Blow {
        let (base, hits, rider) = match *foe.act(ahead) {
            Act::Strike { damage, hits, rider } => (damage, hits.unwrap_or(1), rider),
            Act::Explode(damage) => (damage, 1, None),
            _ => (0, 0, None),
        };
        let (mut own, mut heros) = (foe.effects, self.effects);
        if ahead > 0 {
            own.wear_off();
            heros.wear_off();
        }
        let raw = own.sway(self.scaled(base) + own.might + hero.perks[Perk::Frailty], &heros);
        Blow { damage: raw.saturating_sub(hero.perks[Perk::Defence]).max(raw.div_ceil(2)), hits, rider }
    }

    /// Passes over a step that could do nothing, such as a call for help when the list is full.
    pub(super) fn skip_pointless(&mut self, slot: usize) {
        let pointless = match self.foes[slot].act(0) {
            Act::Summon(_) => self.foes.len() == MOST_MONSTERS,
            Act::Shelter(_) => self.living().count() == 1,
            _ => false,
        };
        self.foes[slot].step += usize::from(pointless);
    }

    fn scaled(&self, amount: u32) -> u32 {
        percent_of(amount, self.scaling.damage)
    }
}
