//! Fits the classical evaluation to the games' scores and results, and the move order to their best moves.

mod model;
mod order;
mod value;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlor_gomoku_engine::Weights;
use parlor_gomoku_engine::training::Features;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use self::model::{Model, Sample};
use crate::lessons::Games;

const BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Fit {
    #[command(flatten)]
    games: Games,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 3)]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        let (mut weights, mut rng) = (Weights::zero(), ChaCha8Rng::seed_from_u64(self.seed));
        let [mut samples, held_out] = self.games.samples(|position, lesson| {
            let features = Features::of(position, &weights)?;
            let best = features.moves.iter().position(|&(point, _)| Some(point) == lesson.best);
            Some(Sample { features, result: lesson.result, best })
        })?;
        let models: [(_, Box<dyn Model>); _] =
            [("evaluation", Box::new(value::Value::new())), ("move order", Box::new(order::Order::new()))];
        for (name, mut model) in models {
            for epoch in 0..self.epochs {
                samples.shuffle(&mut rng);
                let batches = samples.len().div_ceil(BATCH);
                let mut loss = 0.0;
                for (number, batch) in samples.chunks(BATCH).enumerate() {
                    loss += mean_loss(&mut *model, batch) / batches as f32;
                    model.step(1.0 - (epoch as f32 + number as f32 / batches as f32) / self.epochs as f32);
                }
                eprintln!("{name}, epoch {}: loss {loss:.4}", epoch + 1);
            }
            model.write(&mut weights);
            eprintln!("{name}, held out: loss {:.4}", mean_loss(&mut *model, &held_out));
        }
        fs::write(&self.out, weights.to_bytes()).with_context(|| self.out.display().to_string())
    }
}

fn mean_loss(model: &mut dyn Model, samples: &[Sample]) -> f32 {
    let losses: Vec<f32> = samples.iter().filter_map(|sample| model.study(sample)).collect();
    (losses.iter().copied().map(f64::from).sum::<f64>() / losses.len().max(1) as f64) as f32
}
