//! Where a run stands between two moves.

use crate::battle::{Battle, Queue};
use crate::content::{Item, Skill};
use crate::deed::Deed;
use crate::moves::Page;
use crate::report::Report;
use crate::way::Ways;

#[derive(Clone, Debug)]
pub enum State {
    /// In the square, or at one of its pages.
    Town(Option<Page>),
    Walking(Ways, Option<Page>),
    Pedlar,
    HeroTurn(Battle),
    ChoosingTarget(Battle, Deed),
    /// It takes no input, so no move ever ends in it.
    MonstersTurn(Battle, Queue),
    Result(Report),
    ChoosingSkill(Vec<&'static Skill>),
    ChoosingCharm(Vec<&'static Item>),
}
