//! Trains the network further on the games' results and best moves.

mod checkpoint;
mod net;
mod sample;
mod sharing;

use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use checkpoint::Quantise;
use checkpoint::{Checkpoint, Plan};
use net::Net;
use parlor_gomoku_engine::Weights;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sample::Sample;

use crate::files::WeightsFile;
use crate::journal::fingerprint;
use crate::lessons::Games;

const BATCH: usize = 2048;

#[derive(clap::Args)]
pub struct Train {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    weights: WeightsFile,
    /// The checkpoint, which is written after each epoch. A run goes on from it
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 2)]
    epochs: u32,
    /// The learning rate at the start. It falls evenly to zero. From `--weights zero`, try 0.01
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Stop after this epoch, to go on another time
    #[arg(long, value_name = "EPOCH")]
    pause_after: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let weights = self.weights.load()?;
        let [samples, held_out] = self.games.samples(Sample::new)?;
        let Self { epochs, rate, seed, .. } = self;
        let labels: Vec<_> = samples.iter().map(|sample| (sample.result.to_bits(), sample.best)).collect();
        let plan = Plan { fingerprint: fingerprint((labels, weights.to_bytes())), epochs, rate, seed };
        let (finished, mut net) = self.start(&plan, &weights)?;
        for epoch in finished..self.pause_after.unwrap_or(epochs).min(epochs) {
            let (mut order, mut rng) = (Vec::from_iter(&samples), ChaCha8Rng::seed_from_u64(seed));
            rng.set_stream(1 + u64::from(epoch));
            order.shuffle(&mut rng);
            let (batches, mut losses) = (order.len().div_ceil(BATCH), Vec::new());
            for (number, batch) in order.chunks(BATCH).enumerate() {
                losses.extend(batch.iter().map(|sample| net.study(sample)));
                net.step(rate * (1.0 - (epoch as f32 + number as f32 / batches as f32) / epochs as f32));
            }
            eprintln!("epoch {}: {}", epoch + 1, report(&losses));
            Checkpoint { plan: plan.clone(), finished_epochs: epoch + 1, memories: net.memories() }
                .write(&self.out)?;
        }
        let losses: Vec<_> = held_out.iter().map(|sample| net.study(sample)).collect();
        eprintln!("held out: {}", report(&losses));
        Ok(())
    }

    /// The epochs that are done, and the network after them.
    fn start(&self, plan: &Plan, weights: &Weights) -> Result<(u32, Net)> {
        if !self.out.exists() {
            return Ok((
                0,
                Net::new(weights.network.layers().clone(), &mut ChaCha8Rng::seed_from_u64(self.seed)),
            ));
        }
        let checkpoint = Checkpoint::read(&self.out)?;
        ensure!(
            checkpoint.plan == *plan,
            "{} is from a run with other games, weights or flags",
            self.out.display()
        );
        Ok((checkpoint.finished_epochs, checkpoint.into_net()?))
    }
}

fn report(losses: &[(f32, Option<f32>)]) -> String {
    let mean =
        |losses: Vec<f32>| losses.iter().copied().map(f64::from).sum::<f64>() / losses.len().max(1) as f64;
    let results = mean(losses.iter().map(|loss| loss.0).collect());
    let moves = mean(losses.iter().filter_map(|loss| loss.1).collect());
    format!("loss {results:.4} on the results, {moves:.4} on the moves")
}

#[cfg(test)]
mod tests {
    use parlor_gomoku_engine::training::{Layers, Network, PROMISE_SCALE, guesses};
    use parlor_gomoku_engine::{Position, Rule, Score};

    use super::*;
    use crate::lessons::Lesson;

    #[test]
    fn the_engine_computes_what_was_trained() {
        let mut net = Net::new(Layers::zero(), &mut ChaCha8Rng::seed_from_u64(1));
        let openings = ["h8i9j10", "a1b3c2o15", "m6k7k3j5i5l5l7", "h8h9h6i10i6i9g9g8"];
        let positions = openings.into_iter().zip([Rule::Renju, Rule::Standard, Rule::Freestyle, Rule::Renju]);
        let positions: Vec<_> =
            positions.map(|(moves, rule)| Position::from_moves(15, rule, moves).unwrap()).collect();
        let sample = |(position, result): (&Position, f32)| Sample {
            best: Some(1),
            ..Sample::new(position, Lesson { result, best: None }).unwrap()
        };
        let samples: Vec<_> = positions.iter().zip([0.1, 0.9, 0.3, 0.7]).map(sample).collect();
        for _ in 0..150 {
            samples.iter().for_each(|sample| _ = net.study(sample));
            net.step(0.002);
        }
        let network = Network::new(net.quantised());
        for (position, sample) in positions.iter().zip(&samples) {
            let (logit, (score, promises)) = (net.think(sample).logit, guesses(&network, position));
            assert!((Score(score).chance() - f64::from(sample.result)).abs() < 0.05, "{score}");
            assert!((score as f32 / Score::SCALE as f32 - logit).abs() < 0.1, "{score} for {logit}");
            // Rounding errors grow with the query, and so with the largest logit.
            let rounding = 0.1 + 0.02 * net.logits().iter().fold(0.0, |most, logit| logit.abs().max(most));
            for (&promise, logit) in promises.iter().zip(net.logits()) {
                assert!((promise as f32 / PROMISE_SCALE - logit).abs() < rounding, "{promise} for {logit}");
            }
        }
    }
}
