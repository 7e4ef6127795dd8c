//! What one move led to. A monster is named by its place in the battle's list.

use crate::content::{Item, Prize, Quest, Skill};
use crate::deed::Deed;
use crate::effects::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The events that follow belong together.
    Paragraph,
    Began(Deed),
    Wounded {
        slot: usize,
        damage: u32,
        cause: Cause,
        fell: bool,
    },
    Afflicted {
        slot: usize,
        effect: Effect,
    },
    Gained(Effect),
    Healed(u32),
    Recovered(u32),
    Split(usize),
    Struck {
        slot: usize,
        damage: u32,
    },
    Missed(usize),
    Exploded {
        slot: usize,
        damage: u32,
    },
    Pricked(u32),
    PoisonBit(u32),
    Sapped(u32),
    Robbed(u32),
    Mended {
        slot: usize,
        amount: u32,
    },
    Tended {
        slot: usize,
        patient: usize,
        amount: u32,
    },
    WoundUp(usize),
    Sheltered {
        slot: usize,
        amount: u32,
    },
    Rallied {
        slot: usize,
        amount: u32,
    },
    Summoned {
        slot: usize,
        newcomer: usize,
    },
    Escaped(usize),
    Idled(usize),
    Reeled(usize),
    Enraged(usize),
    Fury,
    Camped(u32),
    Looted {
        hp: u32,
        gold: u32,
    },
    Sacrificed(u32),
    Bathed(u32),
    Rested(u32),
    BoughtPotion,
    Acquired(&'static Item),
    Sold(&'static Item),
    Learned(&'static Skill),
    Accepted(&'static Quest),
    QuestDone(Prize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Blow,
    Poison,
    Counter,
}

/// The events of the last move, or none at all while a round is only being foreseen.
#[derive(Clone, Debug, Default)]
pub struct Log {
    pub events: Vec<Event>,
    muted: bool,
}

impl Log {
    pub fn muted() -> Self {
        Self { events: Vec::new(), muted: true }
    }

    pub fn push(&mut self, event: Event) {
        if !self.muted {
            self.events.push(event);
        }
    }
}
