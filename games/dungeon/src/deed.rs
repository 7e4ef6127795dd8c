//! The hero's choices in a fight.

use crate::content::Skill;

/// What the hero does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Attack,
    Defend,
    Skill(&'static Skill),
    Potion,
    Flee,
}

impl Deed {
    pub(crate) fn needs_target(self) -> bool {
        match self {
            Self::Attack => true,
            Self::Skill(skill) => skill.touches_monsters() && !skill.all,
            Self::Defend | Self::Potion | Self::Flee => false,
        }
    }

    pub(crate) fn is_quick(self) -> bool {
        matches!(self, Self::Skill(skill) if skill.quick)
    }
}
