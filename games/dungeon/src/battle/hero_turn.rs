//! What the hero's deeds do.

use super::{Battle, End, Fight, Harm};
use crate::content::Skill;
use crate::deed::Deed;
use crate::effects::Effect;
use crate::event::{Cause, Event};
use crate::hero::{Body, percent_of};
use crate::perk::Perk;

pub const FOCUS_FROM_ATTACK: u32 = 1;
const FOCUS_FROM_DEFENCE: u32 = 2;

impl Body {
    pub fn focus_from_defence(&self) -> u32 {
        FOCUS_FROM_DEFENCE + self.perks[Perk::Brace]
    }

    /// One hit of a skill, or with none of the basic attack, before anything about the target counts.
    pub fn hit(&self, battle: Option<&Battle>, skill: Option<&Skill>) -> u32 {
        let bonus = battle.map_or(0, |battle| {
            let desperate = if self.hp * 2 <= self.max_hp { self.perks[Perk::Desperation] } else { 0 };
            battle.effects.might + desperate + if battle.round == 1 { self.perks[Perk::Ambush] } else { 0 }
        });
        bonus + skill.map_or(self.attack, |skill| self.part(skill.damage) + self.perks[Perk::Mastery])
    }

    /// A percentage of the hero's attack.
    pub fn part(&self, percent: u32) -> u32 {
        percent_of(self.attack, percent)
    }
}

impl Fight<'_> {
    /// Does a deed that the menu offers. `target` matters only to a deed that needs one.
    pub fn act(&mut self, deed: Deed, target: usize) -> Option<End> {
        self.log.push(Event::Began(deed));
        match deed {
            Deed::Attack => self.attack(target),
            Deed::Skill(skill) => self.use_skill(skill, target),
            Deed::Defend => {
                self.battle.defending = true;
                self.gain_focus(self.hero.focus_from_defence());
            }
            Deed::Potion => {
                self.hero.potions -= 1;
                self.battle.effects.poison = 0;
                self.heal(self.hero.potion_strength(self.battle.content));
            }
            Deed::Flee if self.battle.can_slip_away() => return Some(End::Escape),
            Deed::Flee => self.battle.fleeing = true,
        }
        self.end()
    }

    fn attack(&mut self, target: usize) {
        let (venom, splash) = (self.hero.perks[Perk::Venom], self.hero.perks[Perk::Splash]);
        let present = self.battle.foes.len();
        self.gain_focus(FOCUS_FROM_ATTACK);
        self.strike(target, None);
        if venom > 0 {
            self.afflict(target, Effect::Poison(venom));
        }
        for slot in (0..present).filter(|&slot| slot != target && splash > 0) {
            if self.can_strike(slot) {
                let damage = self.battle.foes[slot].effects.absorb(splash);
                self.wound(slot, damage, Cause::Blow);
            }
        }
    }

    fn use_skill(&mut self, skill: &Skill, target: usize) {
        self.battle.focus -= skill.cost;
        if skill.touches_monsters() {
            let reached = if skill.all { 0..self.battle.foes.len() } else { target..target + 1 };
            reached.for_each(|slot| self.use_skill_on(skill, slot));
        }
        let own = [
            (self.hero.part(skill.shield), Effect::Shield as fn(u32) -> Effect),
            (self.hero.part(skill.might), Effect::Might),
            (skill.dodge, Effect::Dodge),
        ];
        own.into_iter()
            .filter(|&(amount, _)| amount > 0)
            .for_each(|(amount, effect)| self.gain(effect(amount)));
        self.heal(self.hero.part(skill.heal));
    }

    fn use_skill_on(&mut self, skill: &Skill, slot: usize) {
        if skill.damage > 0 {
            (0..skill.hits.unwrap_or(1)).for_each(|_| self.strike(slot, Some(skill)));
        }
        let foe = &self.battle.foes[slot];
        let poison = self.hero.part(skill.poison) + if skill.fester { foe.effects.poison } else { 0 };
        let stun = if foe.kind.boss { Effect::Weak(1) } else { Effect::Stun };
        let effects = [
            (poison > 0).then_some(Effect::Poison(poison)),
            (skill.weaken > 0).then_some(Effect::Weak(skill.weaken)),
            (skill.expose > 0).then_some(Effect::Exposed(skill.expose)),
            skill.stun.then_some(stun),
        ];
        effects.into_iter().flatten().for_each(|effect| self.afflict(slot, effect));
    }

    fn can_strike(&self, slot: usize) -> bool {
        self.hero.hp > 0 && self.battle.foes[slot].fights()
    }

    /// One hit. If its target is already dead it is lost, and never passes to another.
    fn strike(&mut self, slot: usize, skill: Option<&Skill>) {
        if !self.can_strike(slot) {
            return;
        }
        let hit = self.hero.hit(Some(self.battle), skill);
        let foe = &mut self.battle.foes[slot];
        let nature = &foe.kind.nature;
        let finishes = skill.is_some_and(|skill| skill.finisher) && foe.is_wounded();
        let mut damage = self.battle.effects.sway(if finishes { hit * 2 } else { hit }, &foe.effects);
        if self.hero.perks[Perk::Pierce] == 0 && !skill.is_some_and(|skill| skill.pierce) {
            damage = foe.effects.absorb(damage.saturating_sub(nature.armour).max(1));
        }
        self.wound(slot, damage, Cause::Blow);
        if self.battle.foes[slot].fights() {
            self.battle.foes[slot].effects.might += nature.temper;
            if nature.thorns > 0 {
                let damage = self.battle.effects.absorb(nature.thorns);
                self.log.push(Event::Pricked(damage));
                self.hurt(damage, Harm::Monster(slot));
            }
        }
    }
}
