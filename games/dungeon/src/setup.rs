//! What a run starts from.

use parlor_game::Text;
use serde::{Deserialize, Serialize};

use crate::wording::WORDING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Warrior,
    Mage,
    Rogue,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Warrior, Self::Mage, Self::Rogue];

    pub fn id(self) -> &'static str {
        ["warrior", "mage", "rogue"][self as usize]
    }

    pub(crate) fn name(self) -> Text {
        WORDING.text(format!("class-{}", self.id()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Normal,
    Easy,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Easy, Self::Hard];

    pub fn id(self) -> &'static str {
        ["normal", "easy", "hard"][self as usize]
    }

    pub(crate) fn name(self) -> Text {
        WORDING.text(format!("difficulty-{}", self.id()))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Options {
    pub class: Class,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub class: Class,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub daily: bool,
}
