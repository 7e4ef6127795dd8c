//! A gomoku and renju engine. Internal to Parlor: this API may change in any release.
//!
//! ```
//! use parlor_gomoku_engine::{Engine, Limits, Position, Rule};
//!
//! let position = Position::from_moves(15, Rule::Freestyle, "h8 a1 i8 a3 j8 a5")?;
//! let analysis = Engine::new(1 << 20).search(&position, &Limits::nodes(1_000));
//! assert_eq!(analysis.lines[0].score.win_in(), Some(3));
//! # Ok::<(), parlor_gomoku_engine::Illegal>(())
//! ```

mod analysis;
pub mod balance;
mod board;
mod cell;
mod code;
mod engine;
mod habits;
mod judge;
pub mod levels;
mod limits;
mod lines;
mod links;
mod margins;
mod network;
mod order;
mod point;
mod position;
mod proof;
mod reader;
mod rule;
mod score;
mod search;
mod shape;
pub mod swap2;
mod tactics;
pub mod training;
mod weights;

pub use analysis::{Analysis, Line};
pub use engine::{Engine, MAX_THREADS};
pub use limits::Limits;
pub use margins::Margins;
pub use network::vector::Instructions;
pub use point::{Illegal, MAX_SIZE, MIN_SIZE, Point};
pub use position::Position;
pub use proof::{Proof, Prover};
pub use rule::{Colour, Rule};
pub use score::Score;
pub use weights::Weights;
