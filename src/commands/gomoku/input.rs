//! The position or record that a gomoku command is given.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use parlor_game::Refusal;
use parlor_gomoku::records::{self, Assumed, Charset, GameRecord, Games, MAX_FILE_BYTES, RecordFile, Tree};
use parlor_gomoku::{DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, Rule, WORDING};
use parlor_host::{MatchId, Settings};
use parlor_terminal::Local;

use crate::context::Context;
use crate::failure::BadInput;

/// Games with their numbers in the file, from 1.
pub type Numbered<'a> = Box<dyn Iterator<Item = (usize, Result<Tree, Refusal>)> + 'a>;

#[derive(clap::Args)]
pub struct Source {
    #[arg(help = "gomoku-source", value_name = "POS|FILE|ID", value_parser = clap::builder::OsStringValueParser::new().map(PathBuf::from))]
    source: PathBuf,
    #[arg(help = "gomoku-size", long, value_name = "N", default_value_t = DEFAULT_SIZE,
          value_parser = value_parser!(u8).range(i64::from(MIN_SIZE)..=i64::from(MAX_SIZE)))]
    size: u8,
    #[arg(help = "gomoku-game", long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    game: Option<u32>,
    #[arg(help = "gomoku-moves", long, value_name = "N")]
    moves: Option<usize>,
    #[arg(help = "gomoku-charset", long, value_name = "NAME")]
    charset: Option<Charset>,
}

/// Reads the value of a `--rule` flag.
pub fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::id)).try_map(|id| {
        Rule::ALL.into_iter().find(|rule| id.eq_ignore_ascii_case(rule.id())).ok_or("no such rule")
    })
}

impl Source {
    /// `rule` holds for the games that state none.
    pub fn assumed(&self, context: &Context, rule: Option<Rule>) -> Assumed {
        Assumed { size: self.size, rule, charset: self.charset, language: context.language() }
    }

    /// What messages call the input, if it is a file.
    pub fn name(&self) -> Option<String> {
        if self.source == Path::new("-") {
            return Some("standard input".into());
        }
        names_a_file(&self.source).then(|| self.source.display().to_string())
    }

    /// Runs `work` on every game, or on the one that `--game` picks.
    pub fn with_games<T>(
        &self,
        context: &Context,
        rule: Option<Rule>,
        work: impl FnOnce(Numbered) -> Result<T>,
    ) -> Result<T> {
        let assumed = self.assumed(context, rule);
        let Some(name) = self.name() else {
            return work(self.picked(Box::new(iter::once(Ok(self.typed(context, assumed)?))))?);
        };
        let is_stdin = self.source == Path::new("-");
        let bytes =
            if is_stdin { read_capped(io::stdin()) } else { File::open(&self.source).and_then(read_capped) };
        let bytes = bytes.map_err(|error| BadInput(format!("cannot read {name}: {error}")))?;
        let read = || work(self.picked(RecordFile::open(&bytes, assumed)?.games())?);
        read().context(name)
    }

    /// The main line of the only game, or of the one that `--game` picks.
    pub fn game(&self, context: &Context, rule: Option<Rule>) -> Result<GameRecord> {
        self.with_games(context, rule, |games| {
            let tree = only(games)?;
            if tree.line_count() > 1 {
                let text = WORDING.text("first-line-only").with("lines", tree.line_count());
                self.remark(&text.words(context.language(), &[]));
            }
            Ok(self.cut(tree.main_line()?))
        })
    }

    /// A side that moves twice running has a pass between, which counts only in a line.
    pub fn cut(&self, game: GameRecord) -> GameRecord {
        game.up_to(self.moves.unwrap_or(usize::MAX))
    }

    /// Says something about the input that does not stop the command.
    pub fn remark(&self, words: &str) {
        crate::failure::warn(
            &self.name().map_or_else(|| words.to_owned(), |name| format!("{name}: {words}")),
        );
    }

    fn picked<'a>(&self, games: Games<'a>) -> Result<Numbered<'a>> {
        let moves = self.moves;
        let cut = move |tree: Tree| moves.map(|moves| tree.up_to(moves)).unwrap_or(tree);
        let mut games = (1..).zip(games.map(move |tree| tree.map(cut)));
        let Some(wanted) = self.game else { return Ok(Box::new(games)) };
        let mut last = 0;
        let found = games.find(|&(number, _)| {
            last = number;
            number == wanted as usize
        });
        let missing = || BadInput(format!("there is no game {wanted}: the last is game {last}"));
        Ok(Box::new(iter::once(found.ok_or_else(missing)?)))
    }

    /// Moves, or else the id of a match.
    fn typed(&self, context: &Context, assumed: Assumed) -> Result<Tree> {
        let typed = self.source.to_string_lossy();
        match (records::read_pos(&typed, assumed), typed.parse()) {
            (Err(refusal), Ok(id)) => saved_match(context, id).with_context(|| {
                format!(
                    "{typed} is neither moves ({}) nor a saved match",
                    refusal.text.words(context.language(), &[])
                )
            }),
            (tree, _) => Ok(tree?),
        }
    }
}

/// The one game that there must be.
pub fn only(mut games: Numbered) -> Result<Tree> {
    match (games.next(), games.count()) {
        (Some((_, tree)), 0) => Ok(tree?),
        (_, others) => Err(BadInput(format!("there are {} games; pick one with --game", others + 1)).into()),
    }
}

fn saved_match(context: &Context, id: MatchId) -> Result<Tree> {
    context.check_database_exists()?;
    context.with_host(Settings::default(), async |host, _| {
        let caller = Local::enter(host.clone(), context.language()).await?.caller().clone();
        let replay = host.matches().replay(&caller, id).await?;
        match replay.game.info().id {
            "gomoku" => Ok(Tree::of_match(&replay.record())?),
            other => Err(BadInput(format!("it is a match of {other}")).into()),
        }
    })
}

/// A mistyped file name should be reported as one, and not as a bad move.
fn names_a_file(path: &Path) -> bool {
    let has_extension = path
        .extension()
        .is_some_and(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic) && !it.is_empty());
    path.exists()
        || ((has_extension || path.components().count() > 1) && !is_typed_game(&path.to_string_lossy()))
}

/// A link has slashes, and so has the score of a draw.
fn is_typed_game(text: &str) -> bool {
    text.contains("://") || records::is_link(text) || text.trim_end().ends_with("1/2")
}

/// One byte more than a record may have, so that an endless input is refused too.
fn read_capped(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
