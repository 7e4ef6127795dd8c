//! The flags that several matchstick commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use parlor_matchsticks::{MAX_LEVEL, MAX_MOVES, Rules, Task};

#[derive(clap::Args)]
pub struct RuleFlags {
    #[arg(help = "sticks-moves", long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(MAX_MOVES)))]
    pub moves: u8,
    #[arg(help = "sticks-task", long, default_value = "move", ignore_case = true, value_parser = one_of(&Task::ALL, Task::id))]
    task: Task,
    #[arg(help = "sticks-movable-equals", long)]
    movable_equals: bool,
    #[arg(help = "sticks-times-divide", long)]
    times_divide: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules { task: self.task, movable_equals: self.movable_equals, times_divide: self.times_divide }
    }
}

#[derive(clap::Args)]
pub struct DrawFlags {
    #[arg(help = "sticks-level", long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(MAX_LEVEL)))]
    pub level: u8,
    #[arg(help = "sticks-one-answer", long)]
    pub one_answer: bool,
    #[arg(help = "flag-puzzle-seed", long, value_name = "N")]
    pub seed: Option<u64>,
}

/// Reads a flag whose values are the ids of `all`.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(id)).try_map(move |typed| {
        all.iter().copied().find(|&value| typed.eq_ignore_ascii_case(id(value))).ok_or("no such value")
    })
}
