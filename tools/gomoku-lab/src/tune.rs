//! Tunes the search's margins by simultaneous perturbation: each pair of games is between two engines whose
//! margins lie a random step to either side of the current ones, which then move a little toward the winner.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use parlor_gomoku_engine::{Engine, Limits, Margins, Position, Weights};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::files::{Variant, WeightsFile};
use crate::journal::{Journal, fingerprint};
use crate::openings;
use crate::selfplay::MOST_STONES;

#[derive(clap::Args)]
pub struct Tune {
    /// Holds the margins after each pair of games. A run goes on from its last line
    file: PathBuf,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    weights: WeightsFile,
    #[arg(long, default_value_t = 3000)]
    pairs: usize,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The share of a step by which one game moves the margins
    #[arg(long, default_value_t = 0.012)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let weights = self.weights.load()?;
        let mut margins = weights.margins;
        // Single precision, which comes back from JSON exactly.
        let (start, steps): (Vec<f32>, Vec<f32>) =
            margins.each().map(|(_, value, step)| (*value as f32, step as f32)).unzip();
        let Self { variant, nodes, rate, seed, .. } = self;
        let run = fingerprint((weights.to_bytes(), format!("{margins:?} {variant:?} {nodes} {rate} {seed}")));
        let (mut journal, kept) = Journal::open::<(u64, Vec<f32>)>(&self.file)?;
        let is_own = kept.iter().all(|(other, values)| *other == run && values.len() == steps.len());
        ensure!(is_own, "{} is from a run with other weights, margins or flags", self.file.display());
        let mut history: Vec<_> = kept.into_iter().map(|(_, values)| values).collect();
        let mut scout = Engine::with_weights(1 << 20, weights.clone());
        for number in history.len()..self.pairs {
            let (values, mut rng) = (history.last().unwrap_or(&start), ChaCha8Rng::seed_from_u64(self.seed));
            rng.set_stream(number as u64);
            scout.forget();
            let opening =
                openings::even(&self.variant.after("")?, &mut scout, &[(300, 200), (3000, 120)], &mut rng)?;
            let leap: Vec<f32> = steps.iter().map(|&step| if rng.random() { step } else { -step }).collect();
            let along = |share: f32| {
                values
                    .iter()
                    .zip(&leap)
                    .map(|(value, step)| (value + share * step).max(0.0))
                    .collect::<Vec<_>>()
            };
            let [ahead, behind] = [1.0, -1.0]
                .map(|side| Arc::new(Weights { margins: rounded(&along(side)), ..(*weights).clone() }));
            let lead = self.play(&opening, [&ahead, &behind])? - self.play(&opening, [&behind, &ahead])?;
            let moved = along(self.rate * lead);
            journal.add(&(run, &moved))?;
            history.push(moved);
        }
        for (name, value, step) in rounded(history.last().unwrap_or(&start)).each() {
            println!("{name}: {value} by {step},");
        }
        Ok(())
    }

    /// 1 if the side that starts wins, and -1 if it loses. A proof ends the game.
    fn play(&self, opening: &Position, sides: [&Arc<Weights>; 2]) -> Result<f32> {
        let mut engines = sides.map(|weights| Engine::with_weights(1 << 20, weights.clone()));
        let (mut position, limits) =
            (opening.clone(), Limits { score_forced_move: false, ..Limits::nodes(self.nodes) });
        for (side, sign) in [(0, 1), (1, -1)].into_iter().cycle().take(MOST_STONES) {
            let Some(line) = engines[side].search(&position, &limits).lines.pop() else { break };
            if let Some(plies) = line.score.win_in() {
                return Ok((sign * plies.signum()) as f32);
            }
            position.play(line.moves[0])?;
        }
        Ok(0.0)
    }
}

fn rounded(values: &[f32]) -> Margins {
    let mut margins = Margins::default();
    margins.each().zip(values).for_each(|((_, margin, _), value)| *margin = value.round() as i32);
    margins
}
