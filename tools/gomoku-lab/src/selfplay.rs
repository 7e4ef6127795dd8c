//! Games of the engine against itself, a line of JSON each. A game depends only on the seed and its number.

use std::path::PathBuf;

use anyhow::Result;
use parlor_gomoku_engine::levels::Habits;
use parlor_gomoku_engine::{Engine, Limits, Weights};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::files::{Variant, WeightsFile, notation};
use crate::journal::Journal;
use crate::openings;

/// How often a plausible move is played in place of the best. A search meets many such positions.
const EXPLORATION: f64 = 0.08;
/// Games are cut off at this many stones, as what follows is nearly always a draw.
pub const MOST_STONES: usize = 110;

#[derive(clap::Args)]
pub struct Selfplay {
    /// Games that it already holds are kept, and count
    file: PathBuf,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    weights: WeightsFile,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// For each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Game {
    #[serde(flatten)]
    pub variant: Variant,
    pub opening: String,
    /// The best move, its score for the mover, and the move that was played.
    pub turns: Vec<(String, i32, String)>,
}

impl Selfplay {
    pub fn run(self) -> Result<()> {
        let weights = self.weights.load()?;
        let mut engine = Engine::with_weights(1 << 20, weights.clone());
        let (mut journal, kept) = Journal::open::<Game>(&self.file)?;
        for number in kept.len()..self.games {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(number as u64);
            journal.add(&self.play(&mut engine, &weights, &mut rng)?)?;
        }
        Ok(())
    }

    fn play(&self, engine: &mut Engine, weights: &Weights, rng: &mut ChaCha8Rng) -> Result<Game> {
        engine.forget();
        let mut position = openings::even(&self.variant.after("")?, engine, &[(self.nodes / 8, 250)], rng)?;
        let mut game = Game { variant: self.variant, opening: notation(&position), turns: Vec::new() };
        let limits = Limits { seed: rng.random(), blur: 4, ..Limits::nodes(self.nodes) };
        while position.stones().len() < MOST_STONES {
            let Some(line) = engine.search(&position, &limits).lines.pop() else { break };
            let explores = line.score.win_in().is_none() && rng.random_bool(EXPLORATION);
            let other = explores.then(|| Habits::ATTENTIVE.choose(&position, weights, rng)).flatten();
            let played = other.unwrap_or(line.moves[0]);
            game.turns.push((line.moves[0].to_string(), line.score.0, played.to_string()));
            if line.score.win_in().is_some_and(|plies| (1..=5).contains(&plies)) {
                break;
            }
            position.play(played)?;
        }
        Ok(game)
    }
}
