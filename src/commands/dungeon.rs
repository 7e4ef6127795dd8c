//! `parlor dungeon`: measures the dungeon's balance.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use parlor_dungeon::simulate::{Ban, Policy, Summary, Trial};
use parlor_dungeon::{Class, Difficulty, Dungeon};
use parlor_game::{Game, Language, tidy};

use crate::context::Context;
use crate::failure::BadInput;

#[derive(clap::Subcommand)]
pub enum Command {
    Simulate(Arguments),
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "simulate-class", long, ignore_case = true, default_value = "warrior", value_parser = one_of(Class::ALL, Class::id))]
    class: Class,
    #[arg(help = "simulate-policy", long, ignore_case = true, default_value = "careful", value_parser = one_of(Policy::ALL, Policy::id))]
    policy: Policy,
    #[arg(help = "simulate-runs", long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    #[arg(help = "simulate-difficulty", long, ignore_case = true, default_value = "normal", value_parser = one_of(Difficulty::ALL, Difficulty::id))]
    difficulty: Difficulty,
    #[arg(help = "simulate-forbid", long, ignore_case = true, value_name = "WHAT", value_delimiter = ',', value_parser = one_of(Ban::ALL, Ban::id))]
    forbid: Vec<Ban>,
    #[arg(help = "simulate-build", long, value_name = "SKILLS", value_delimiter = ',', value_parser = |typed: &str| Ok::<_, String>(tidy(typed)))]
    build: Vec<String>,
    #[arg(help = "simulate-seed", long, default_value_t = 0)]
    seed: u64,
    #[arg(help = r#"flag-json {"runs":2000,"cleared":1300,"stuck":0,…}"#, long)]
    json: bool,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(id)).try_map(move |typed| {
        all.into_iter().find(|&value| id(value).eq_ignore_ascii_case(&typed)).ok_or("no such value")
    })
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Simulate(Arguments { class, policy, runs, difficulty, forbid, build, seed, json }) = self;
        let trial = Trial { class, difficulty, policy, bans: forbid, build };
        let (skills, build) = (trial.learnable(), &trial.build);
        let is_new_skill =
            |(at, id): (usize, &String)| skills.contains(&id.as_str()) && !build[..at].contains(id);
        if build.len() > 2 || !build.iter().enumerate().all(is_new_skill) {
            return Err(BadInput(format!("--build takes up to two of: {}", skills.join(", "))).into());
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
        let progress = ProgressBar::new(runs.into()).with_style(style);
        let seeds = (0..runs).map(|run| seed.wrapping_add(run.into())).progress_with(progress);
        let summary = trial.run(seeds);
        let report =
            if json { serde_json::to_string(&summary)? } else { in_words(&summary, context.language()) };
        Ok(writeln!(stdout(), "{report}")?)
    }
}

fn in_words(summary: &Summary, language: Language) -> String {
    let defeats: Vec<String> = summary.defeats.iter().map(u64::to_string).collect();
    let text = Dungeon::NEWEST.info().wording.text("simulated");
    text.with("runs", summary.runs)
        .with("cleared", summary.cleared)
        .with("percent", format!("{:.1}", 100.0 * summary.cleared as f64 / summary.runs as f64))
        .with("defeats", defeats.join(", "))
        .with("stuck", summary.stuck)
        .words(language, &[])
}
