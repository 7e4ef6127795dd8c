//! `parlor matchsticks check` and `play`: puzzle sets in the `QA.json` form.

use std::fs::File;
use std::io::{Read, Write, stderr, stdout};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::value_parser;
use parlor_game::{Game, Language, Refusal};
use parlor_host::{Games, NewMatch, Settings};
use parlor_matchsticks::{Checked, MAX_ROUND, Matchsticks, QuizFile, WORDING, sharing};
use parlor_terminal::{Local, Start};
use url::Url;

use super::flags::RuleFlags;
use crate::context::Context;
use crate::failure::BadInput;
use crate::terminal::Look;

/// Room for the largest set that `generate` writes with the usual signs.
const MAX_FILE_MEGABYTES: u64 = 256;

#[derive(clap::Args)]
pub struct Source {
    #[arg(help = "set-file")]
    file: PathBuf,
    #[command(flatten)]
    flags: RuleFlags,
}

impl Source {
    pub fn check(&self, language: Language) -> Result<()> {
        let Checked { puzzles, contradictions } = self.read(&mut stdout(), language)?;
        let summary = WORDING.text("quiz-checked").with("sound", puzzles.len());
        let summary = summary.with("contradicted", contradictions.len());
        if !contradictions.is_empty() {
            return Err(Refusal::new("contradicted", summary).into());
        }
        Ok(writeln!(stdout(), "{}", summary.words(language, &[]))?)
    }

    /// Reads the set, and names each contradicted entry in `report`.
    fn read(&self, report: &mut dyn Write, language: Language) -> Result<Checked> {
        let (name, limit) = (self.file.display().to_string(), MAX_FILE_MEGABYTES << 20);
        let mut bytes = Vec::new();
        let read = File::open(&self.file).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
        if read.map_err(|error| BadInput(format!("cannot read {name}: {error}")))? as u64 > limit {
            return Err(BadInput(format!("{name} is larger than {MAX_FILE_MEGABYTES} MB")).into());
        }
        let checked = QuizFile::read(&bytes).context(name)?.check(self.flags.moves, self.flags.rules());
        for contradiction in &checked.contradictions {
            writeln!(report, "{}", contradiction.words(language, &[]))?;
        }
        Ok(checked)
    }
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    source: Source,
    #[arg(help = "set-count", long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u8).range(1..=MAX_ROUND as i64))]
    count: u8,
    #[arg(help = "flag-puzzle-seed", long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = "set-link", long, value_name = "URL", value_parser = read_server)]
    link: Option<Url>,
    #[command(flatten)]
    look: Look,
}

fn read_server(typed: &str) -> Result<Url, &'static str> {
    let url = Url::parse(&format!("{}/", typed.trim().trim_end_matches('/'))).ok();
    url.filter(|url| ["http", "https"].contains(&url.scheme()))
        .ok_or("an address starts with http:// or https://")
}

impl Play {
    pub fn run(self, context: &Context) -> Result<()> {
        let (language, flags) = (context.language(), &self.source.flags);
        let drawn = self
            .source
            .read(&mut stderr(), language)?
            .draw(self.count.into(), self.seed.unwrap_or_else(Games::short_seed))?;
        let (game, options) = (Matchsticks.info().id, sharing(&drawn, flags.moves, flags.rules()));
        if let Some(server) = &self.link {
            let mut link = server.join(&format!("new/{game}"))?;
            link.query_pairs_mut()
                .extend_pairs(options.iter().filter_map(|(key, _)| Some((key, options.typed(key)?))));
            return Ok(writeln!(stdout(), "{link}")?);
        }
        context.with_host(Settings::default(), async |host, _| {
            let room = Local::enter(host, language).await?;
            let new = NewMatch { game: game.to_owned(), options, ..NewMatch::default() };
            self.look.run(&room, Start::New(new), language).await
        })
    }
}
