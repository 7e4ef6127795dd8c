//! A fight. Nothing in it is rolled once it has begun, so the screen can say what each choice costs.

mod fight;
mod foe;
mod forecast;
mod hero_turn;
mod monsters_turn;
mod standing;

pub use fight::Fight;
pub use foe::{Blow, Foe, Intent};
pub use forecast::Forecast;
pub use hero_turn::FOCUS_FROM_ATTACK;
pub use monsters_turn::Queue;
pub use standing::{Battle, End, Harm, MOST_FOCUS, MOST_MONSTERS};
