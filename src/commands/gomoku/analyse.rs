//! `parlor gomoku analyse`: the engine's best lines in a position.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use parlor_game::{Game, Language, Scene, Text};
use parlor_gomoku::{Colour, Gomoku, Phase, Position, Rule, WORDING};
use parlor_gomoku_engine::{Analysis, Engine, Limits, Line, MAX_THREADS};
use serde_json::{Value, json};

use super::input::{Source, rule_parser};
use crate::context::Context;
use crate::failure::BadInput;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// Depths that finish sooner than this are too fleeting to show.
const FIRST_REPORT: Duration = Duration::from_millis(20);
/// So many moves of an unproven line fit a terminal's row.
const GUESSES_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(help = "analyse-rule", long, value_parser = rule_parser(), ignore_case = true)]
    rule: Option<Rule>,
    #[arg(help = "analyse-time", long, value_name = "MS", default_value_t = 3000, value_parser = value_parser!(u64).range(..=DAY))]
    time: u64,
    #[arg(help = "gomoku-threads", long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MAX_THREADS as i64))]
    threads: u8,
    #[arg(help = "analyse-lines", long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=20))]
    lines: u8,
    #[arg(help = r#"flag-json {"best":"j8","win_in":5,"score":…,"pv":[…],"depth":…,"nodes":…}"#, long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let (game, language) = (self.source.game(context, self.rule)?, context.language());
        let position = game.position(self.rule.or(game.rule()).unwrap_or(Rule::Freestyle))?;
        if matches!(position.phase(), Phase::Over(_)) {
            return Err(BadInput(WORDING.text("analysis-over").words(language, &[])).into());
        }
        if !self.json {
            show_position(&position, language)?;
        }
        let (lines, threads) = (self.lines.into(), self.threads.into());
        let limits = Limits { lines, threads, ..Limits::time(Duration::from_millis(self.time)) };
        let megabytes = (self.time * u64::from(self.threads) / 100).clamp(1, 256) as usize;
        let (stones, mut engine) = (position.for_engine(), Engine::new(megabytes << 20));
        let nobody_reads = AtomicBool::new(false);
        let mut analysis = engine.search_with(&stones, &limits, &nobody_reads, |analysis| {
            if !self.json && analysis.time >= FIRST_REPORT {
                nobody_reads.store(show_lines(analysis, language).is_err(), Ordering::Relaxed);
            }
        });
        analysis.lines.iter_mut().for_each(|line| engine.finish_line(&stones, line));
        if self.json {
            return Ok(writeln!(stdout(), "{}", as_json(&analysis))?);
        }
        show_lines(&analysis, language)?;
        let summary = WORDING.text("analysis-best").with("move", Text::literal(best(&analysis)));
        Ok(writeln!(stdout(), "\n{}", summary.words(language, &[]))?)
    }
}

/// Black has to pass when every free point is a foul.
fn best(analysis: &Analysis) -> String {
    analysis.best().map_or("pass".into(), |point| point.to_string())
}

fn moves(line: &Line) -> Vec<String> {
    line.moves.iter().map(ToString::to_string).collect()
}

fn as_json(analysis: &Analysis) -> Value {
    let line =
        |line: &Line| json!({ "win_in": line.score.win_in(), "score": line.score.0, "pv": moves(line) });
    let mut answer =
        analysis.lines.first().map_or(json!({ "win_in": null, "score": 0, "pv": ["pass"] }), line);
    answer["best"] = best(analysis).into();
    answer["depth"] = analysis.depth.into();
    answer["nodes"] = analysis.nodes.into();
    answer["lines"] = analysis.lines.iter().map(line).collect();
    answer
}

fn show_position(position: &Position, language: Language) -> io::Result<()> {
    if let Scene::Grid(grid) = Gomoku.scene(position) {
        writeln!(stdout(), "{}\n", parlor_render::grid::text(&grid).trim_end())?;
    }
    let key = if position.next_colour() == Colour::Black { "analysis-black" } else { "analysis-white" };
    writeln!(stdout(), "{}\n", WORDING.text(key).words(language, &[]))
}

fn show_lines(analysis: &Analysis, language: Language) -> io::Result<()> {
    let depth = WORDING.text("analysis-depth").with("depth", Text::literal(format!("{:>2}", analysis.depth)));
    let (depth, seconds) = (depth.words(language, &[]), analysis.time.as_secs_f64());
    for line in &analysis.lines {
        let verdict = match line.score.win_in() {
            Some(plies @ 1..) => WORDING.text("analysis-wins").with("plies", plies).words(language, &[]),
            Some(plies) => WORDING.text("analysis-loses").with("plies", -plies).words(language, &[]),
            None => format!("{:>+5} {:>3.0} %", line.score.0, 100.0 * line.score.chance()),
        };
        let mut moves = moves(line);
        if line.score.win_in().is_none() {
            moves.truncate(GUESSES_SHOWN);
        }
        writeln!(stdout(), "{depth} {seconds:>6.2} s  {verdict}  {}", moves.join(" "))?;
    }
    Ok(())
}
