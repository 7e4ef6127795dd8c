//! What is chosen before a match.

use parlor_game::{OptionKind, OptionSpec, Options};
use serde::{Deserialize, Serialize};

use crate::point::{DEFAULT_SIZE, DIRECTIONS, MAX_SIZE, MIN_SIZE};
use crate::wording::WORDING;
use crate::{Board, Colour, Point, Run};

/// The options, which are also the whole set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: DEFAULT_SIZE, rule: Rule::Freestyle, opening: Opening::Free }
    }
}

impl Setup {
    /// The options that give this set-up.
    pub fn options(self) -> Options {
        let options: [(_, serde_json::Value); _] = [
            ("size", self.size.into()),
            ("rule", self.rule.id().into()),
            ("opening", self.opening.id().into()),
        ];
        options.into_iter().collect()
    }

    pub(crate) fn specs() -> [OptionSpec; 3] {
        let choice = |key, ids: &[&'static str]| {
            let choices = ids.iter().map(|&id| (id, WORDING.text(format!("{key}-{id}")))).collect();
            OptionSpec::new(key, WORDING.text(format!("option-{key}")), OptionKind::Choice(choices))
        };
        let sizes =
            OptionKind::Number { default: DEFAULT_SIZE.into(), min: MIN_SIZE.into(), max: MAX_SIZE.into() };
        [
            OptionSpec::new("size", WORDING.text("option-size"), sizes),
            choice("rule", &Rule::ALL.map(Rule::id)).splitting_ratings(),
            choice("opening", &Opening::ALL.map(Opening::id)),
        ]
    }
}

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Five or more win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has fouls; White wins with five or more.
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// Its value as an option.
    pub fn id(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    /// The row with which a stone of `colour` on `point` wins, or would.
    pub fn winning_run(self, board: &Board, point: Point, colour: Colour) -> Option<Run> {
        let overline_wins = self == Self::Freestyle || (self == Self::Renju && colour == Colour::White);
        let mut runs = DIRECTIONS.iter().map(|&direction| board.run(point, direction, colour));
        runs.find(|run| run.length() == 5 || (overline_wins && run.length() > 5))
    }
}

/// How the first stones are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// Seat 0 is Black, and starts anywhere.
    Free,
    /// Seat 0 places three stones. Seat 1 picks a side, or places two more and lets seat 0 pick.
    Swap2,
}

impl Opening {
    pub const ALL: [Self; 2] = [Self::Free, Self::Swap2];

    /// Its value as an option.
    pub fn id(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }
}
