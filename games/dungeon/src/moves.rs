//! Moves and their text.

use std::fmt;

use crate::battle::MOST_MONSTERS;
use crate::content::{Content, Item, Quest, Skill};
use crate::deed::Deed;

/// A move that has been read. Only the menu says whether it can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Page),
    Back,
    Continue,
    Enter,
    Rest,
    Go(usize),
    Do(Deed),
    Target(usize),
    BuyPotion,
    Buy(&'static Item),
    Sell(&'static Item),
    Equip(&'static Item),
    Take(&'static Item),
    Learn(&'static Skill),
    Accept(&'static Quest),
}

/// A menu that is opened from the town or the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Status,
    Inventory,
    Shop,
    Selling,
    Quests,
}

const WORDS: [(&str, Move); 17] = [
    ("status", Move::Open(Page::Status)),
    ("inventory", Move::Open(Page::Inventory)),
    ("shop", Move::Open(Page::Shop)),
    ("sell", Move::Open(Page::Selling)),
    ("quests", Move::Open(Page::Quests)),
    ("back", Move::Back),
    ("continue", Move::Continue),
    ("enter", Move::Enter),
    ("rest", Move::Rest),
    ("left", Move::Go(0)),
    ("ahead", Move::Go(1)),
    ("right", Move::Go(2)),
    ("attack", Move::Do(Deed::Attack)),
    ("defend", Move::Do(Deed::Defend)),
    ("potion", Move::Do(Deed::Potion)),
    ("flee", Move::Do(Deed::Flee)),
    ("buy:potion", Move::BuyPotion),
];

impl Move {
    /// A space may stand for the colon.
    pub(crate) fn read(content: &'static Content, text: &str) -> Option<Self> {
        let text = text.split([':', ' ']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(":");
        if let Some(&(_, known)) = WORDS.iter().find(|(word, _)| *word == text) {
            return Some(known);
        }
        let (verb, id) = text.split_once(':')?;
        let item = || content.goods.items.iter().find(|item| item.id == id);
        let skill = || content.skills().find(|skill| skill.id == id);
        match verb {
            "target" => {
                id.parse().ok().filter(|n| (1..=MOST_MONSTERS).contains(n)).map(|n| Self::Target(n - 1))
            }
            "skill" => skill().map(|skill| Self::Do(Deed::Skill(skill))),
            "learn" => skill().map(Self::Learn),
            "buy" => item().map(Self::Buy),
            "sell" => item().map(Self::Sell),
            "equip" => item().map(Self::Equip),
            "take" => item().map(Self::Take),
            "accept" => content.walk.quests.iter().find(|quest| quest.id == id).map(Self::Accept),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Target(slot) => write!(f, "target:{}", slot + 1),
            Self::Do(Deed::Skill(skill)) => write!(f, "skill:{}", skill.id),
            Self::Learn(skill) => write!(f, "learn:{}", skill.id),
            Self::Buy(item) => write!(f, "buy:{}", item.id),
            Self::Sell(item) => write!(f, "sell:{}", item.id),
            Self::Equip(item) => write!(f, "equip:{}", item.id),
            Self::Take(item) => write!(f, "take:{}", item.id),
            Self::Accept(quest) => write!(f, "accept:{}", quest.id),
            _ => f.write_str(WORDS.iter().find(|(_, known)| known == self).ok_or(fmt::Error)?.0),
        }
    }
}
