//! A network in training, as a file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use parlor_gomoku_engine::training::Network;

use super::net::Net;
use crate::files::WeightsFile;
use crate::parameters::Memory;

/// What two runs must agree on for one to go on from the other.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Plan {
    /// Of the samples' labels, and of the weights at the start.
    pub fingerprint: u64,
    pub epochs: u32,
    pub rate: f32,
    pub seed: u64,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Checkpoint {
    pub plan: Plan,
    pub finished_epochs: u32,
    pub memories: Vec<Memory>,
}

impl Checkpoint {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| path.display().to_string())?;
        serde_json::from_slice(&bytes).with_context(|| format!("`train` did not write {}", path.display()))
    }

    /// A run that is cut off meanwhile leaves the last checkpoint whole.
    pub fn write(&self, path: &Path) -> Result<()> {
        let draft = path.with_added_extension("new");
        let written = fs::write(&draft, serde_json::to_vec(self)?).and_then(|()| fs::rename(&draft, path));
        written.with_context(|| path.display().to_string())
    }

    pub fn into_net(self) -> Result<Net> {
        let mut net = Net::zero();
        net.recall(self.memories).context("the checkpoint is of a network of another shape")?;
        Ok(net)
    }
}

#[derive(clap::Args)]
pub struct Quantise {
    /// A file that `train` wrote
    checkpoint: PathBuf,
    #[command(flatten)]
    weights: WeightsFile,
    /// Where to write those weights with this network
    #[arg(long)]
    out: PathBuf,
}

impl Quantise {
    pub fn run(self) -> Result<()> {
        let checkpoint = Checkpoint::read(&self.checkpoint)?;
        let mut weights = Arc::unwrap_or_clone(self.weights.load()?);
        weights.network = Network::new(checkpoint.into_net()?.quantised());
        fs::write(&self.out, weights.to_bytes()).with_context(|| self.out.display().to_string())
    }
}
