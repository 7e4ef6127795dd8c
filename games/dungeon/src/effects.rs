//! Poison, shields and the like.

/// What lies on the hero or a monster until the fight ends, or wears off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    /// HP lost before the monsters act. It then falls by one.
    pub poison: u32,
    /// Takes damage in place of HP. Shields do not add up, or a patient hero could not be hurt.
    pub shield: u32,
    /// Added to each blow dealt.
    pub might: u32,
    /// Rounds of dealing half damage.
    pub weak: u32,
    /// Rounds of taking half as much again.
    pub exposed: u32,
    /// Attacks that will miss.
    pub dodge: u32,
    pub stunned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Poison(u32),
    Shield(u32),
    Might(u32),
    Weak(u32),
    Exposed(u32),
    Dodge(u32),
    Stun,
}

impl Effects {
    pub fn add(&mut self, effect: Effect) {
        match effect {
            Effect::Poison(amount) => self.poison += amount,
            Effect::Shield(amount) => self.shield = self.shield.max(amount),
            Effect::Might(amount) => self.might += amount,
            Effect::Weak(rounds) => self.weak = self.weak.max(rounds),
            Effect::Exposed(rounds) => self.exposed = self.exposed.max(rounds),
            Effect::Dodge(attacks) => self.dodge += attacks,
            Effect::Stun => self.stunned = true,
        }
    }

    pub fn list(&self) -> impl Iterator<Item = Effect> {
        let counted = |amount, effect: fn(u32) -> Effect| (amount > 0).then(|| effect(amount));
        [
            counted(self.shield, Effect::Shield),
            counted(self.dodge, Effect::Dodge),
            counted(self.might, Effect::Might),
            counted(self.poison, Effect::Poison),
            counted(self.weak, Effect::Weak),
            counted(self.exposed, Effect::Exposed),
        ]
        .into_iter()
        .flatten()
    }

    pub fn wear_off(&mut self) {
        self.weak = self.weak.saturating_sub(1);
        self.exposed = self.exposed.saturating_sub(1);
    }

    /// What is left of `damage` behind the shield.
    pub fn absorb(&mut self, damage: u32) -> u32 {
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        damage - absorbed
    }

    /// A blow from someone under these effects at someone under `target`.
    pub fn sway(&self, damage: u32, target: &Self) -> u32 {
        let damage = if self.weak > 0 { damage.div_ceil(2) } else { damage };
        if target.exposed > 0 { damage + damage / 2 } else { damage }
    }
}
