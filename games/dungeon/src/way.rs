//! The three ways that each step offers.

use crate::content::Group;

/// Left, ahead and right. Only the way ahead leads to a boss.
pub type Ways = [Option<Way>; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Fight(&'static Group, Spoils),
    Camp,
    Chest,
    Altar,
    Spring,
    Pedlar,
}

/// What winning a fight pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub gold: u32,
    pub bonus: Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// Already counted in the gold.
    Hoard,
    Potion,
    /// Half as much experience again.
    Lore,
    Herbs,
    /// A charm, from an elite group.
    Elite,
    /// A charm, and the next floor.
    Boss,
}
