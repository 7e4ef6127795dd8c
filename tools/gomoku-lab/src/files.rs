//! The files and flags that several commands share.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use parlor_gomoku_engine::{Position, Rule, Weights};

#[derive(clap::Args)]
pub struct WeightsFile {
    /// A file that `fit` or `quantise` wrote, or `zero` for no knowledge at all [default: the built-in weights]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl WeightsFile {
    pub fn load(&self) -> Result<Arc<Weights>> {
        let Some(path) = &self.weights else { return Ok(Weights::built_in()) };
        if path == "zero" {
            return Ok(Weights::zero().into());
        }
        let bytes = fs::read(path).with_context(|| path.display().to_string())?;
        Ok(Weights::from_bytes(&bytes)
            .with_context(|| format!("{} holds no weights", path.display()))?
            .into())
    }
}

#[derive(Clone, Copy, Debug, clap::Args, serde::Serialize, serde::Deserialize)]
pub struct Variant {
    #[arg(long, default_value_t = 15)]
    size: u8,
    #[arg(long, default_value = "freestyle")]
    rule: RuleName,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum RuleName {
    Freestyle,
    Standard,
    Renju,
}

impl Variant {
    pub fn after(self, moves: &str) -> Result<Position> {
        Ok(Position::from_moves(self.size, Rule::ALL[self.rule as usize], moves)?)
    }

    /// The positions of a file with an opening on each line. There is at least one.
    pub fn openings(self, path: &Path) -> Result<Vec<Position>> {
        let openings = read_lines(path, |line| self.after(line))?;
        ensure!(!openings.is_empty(), "{} holds no opening", path.display());
        Ok(openings)
    }
}

/// Reads each line that is not blank, and names the one that fails.
pub fn read_lines<T>(path: &Path, mut read: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines =
        text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines
        .map(|(line, number)| read(line).with_context(|| format!("{}, line {number}", path.display())))
        .collect()
}

/// The stones in the notation of [`Variant::after`].
pub fn notation(position: &Position) -> String {
    position.stones().iter().map(|(point, _)| point.to_string()).collect()
}
