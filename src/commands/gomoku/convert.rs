//! `parlor gomoku convert`: a record in another format.

use std::io::{BufWriter, IsTerminal, StdoutLock, Write, stdout};
use std::iter;

use anyhow::Result;
use clap::ValueEnum;
use parlor_game::{Language, Refusal, Text};
use parlor_gomoku::records::{Assumed, Charset, GameRecord, LeftOut, Library, Part, Tree};
use parlor_gomoku::{Colour, Point, Rule, WORDING};
use serde::Serialize;

use super::input::{Numbered, Source, only, rule_parser};
use crate::context::Context;
use crate::failure::BadInput;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(help = "convert-to", long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    #[arg(help = "convert-all-lines", long)]
    all_lines: bool,
    #[arg(help = "convert-to-charset", long, value_name = "NAME")]
    to_charset: Option<Charset>,
    #[arg(help = "convert-rule", long, value_parser = rule_parser(), ignore_case = true)]
    rule: Option<Rule>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    Json,
    Pos,
    Sgf,
    Psq,
    Lib,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.to == Target::Psq && self.all_lines {
            return Err(BadInput("a psq file holds one line; --all-lines needs pos or json".into()).into());
        }
        if self.to == Target::Lib && stdout().is_terminal() {
            return Err(BadInput("a RenLib file is not text; add > name.lib".into()).into());
        }
        if self.to != Target::Lib && self.to_charset.is_some() {
            return Err(BadInput("--to-charset needs --to lib; the other formats are UTF-8".into()).into());
        }
        let mut conversion = Conversion {
            arguments: &self,
            language: context.language(),
            out: BufWriter::new(stdout().lock()),
            library: Library::default(),
            written: 0,
            left_out: LeftOut::default(),
            doubt: None,
            skipped: None,
        };
        self.source.with_games(context, self.rule, |games| {
            let games: Numbered =
                if self.to == Target::Psq { Box::new(iter::once((1, Ok(only(games)?)))) } else { games };
            for (number, tree) in games {
                conversion.add(number, tree)?;
            }
            conversion.finish(context)
        })
    }
}

struct Conversion<'a> {
    arguments: &'a Arguments,
    language: Language,
    out: BufWriter<StdoutLock<'static>>,
    library: Library,
    written: usize,
    left_out: LeftOut,
    doubt: Option<Text>,
    /// The last game or line that failed. It is named late, as it is the command's error if nothing is written.
    skipped: Option<(Text, Refusal)>,
}

impl Conversion<'_> {
    fn add(&mut self, game: usize, tree: Result<Tree, Refusal>) -> Result<()> {
        let (skipped_game, before) = (WORDING.text("skipped-game").with("game", game), self.written);
        let tree = match tree {
            Ok(tree) => tree,
            Err(refusal) => return self.take(Err(refusal), || skipped_game),
        };
        match self.arguments.to {
            Target::Sgf => self.take(Ok(tree.sgf()), || skipped_game)?,
            Target::Lib => {
                let added = self.library.add(&tree);
                self.take(added.map(|()| String::new()), || skipped_game)?;
            }
            _ if self.arguments.all_lines && tree.line_count() > 1 => {
                for (line, found) in (1_usize..).zip(tree.lines()) {
                    let written = found.and_then(|found| self.line(found));
                    self.take(written, || {
                        WORDING.text("skipped-line").with("game", game).with("line", line)
                    })?;
                }
            }
            _ => {
                let written = tree.main_line().and_then(|found| self.line(found));
                self.take(written, || skipped_game)?;
            }
        }
        if self.written > before {
            self.note_losses(&tree);
        }
        Ok(())
    }

    fn line(&mut self, game: GameRecord) -> Result<String, Refusal> {
        self.left_out.note_line(&game);
        let game = self.arguments.source.cut(game);
        match self.arguments.to {
            Target::Pos => game.pos(),
            Target::Psq => game.psq(),
            _ => {
                let entry = serde_json::to_string(&Entry::of(&game)).expect("an entry is plain data");
                Ok(format!("{}{entry}", if self.written == 0 { '[' } else { ',' }))
            }
        }
    }

    fn take(&mut self, written: Result<String, Refusal>, skipped: impl FnOnce() -> Text) -> Result<()> {
        match written {
            Ok(text) => {
                self.written += 1;
                self.out.write_all(text.as_bytes())?;
            }
            Err(refusal) => {
                self.name_skipped();
                self.skipped = Some((skipped(), refusal));
            }
        }
        Ok(())
    }

    fn note_losses(&mut self, tree: &Tree) {
        let carried: &[Part] = match (self.arguments.to, self.arguments.all_lines) {
            (Target::Json, false) => &[Part::Size, Part::Result],
            (Target::Json, true) => &[Part::Size, Part::Result, Part::Lines],
            (Target::Pos, false) => &[],
            (Target::Pos, true) => &[Part::Lines],
            (Target::Psq, _) => &[Part::Size, Part::Names],
            (Target::Lib, _) => &[Part::Lines, Part::Comments, Part::Labels, Part::MarkedMoves],
            (Target::Sgf, _) => &Part::ALL,
        };
        self.left_out.note(tree, carried);
        if self.doubt.is_none() && !matches!(self.arguments.to, Target::Json | Target::Pos) {
            self.doubt = tree.doubt_about_text();
        }
    }

    fn finish(mut self, context: &Context) -> Result<()> {
        if let Some((_, refusal)) = self.skipped.take_if(|_| self.written == 0) {
            return Err(refusal.into());
        }
        self.name_skipped();
        let mut remarks = self.left_out.sentences();
        remarks.extend(self.doubt.take());
        if self.arguments.to == Target::Json {
            self.out.write_all(b"]\n")?;
        } else if self.arguments.to == Target::Lib {
            let read = self.arguments.source.assumed(context, None);
            let written = Assumed { charset: self.arguments.to_charset.or(read.charset), ..read };
            let (file, remark) = std::mem::take(&mut self.library).finish(written);
            self.out.write_all(&file)?;
            remarks.extend(remark);
            remarks
                .extend((self.written > 1).then(|| WORDING.text("games-merged").with("count", self.written)));
        }
        self.out.flush()?;
        remarks.into_iter().for_each(|remark| self.remark(&remark));
        Ok(())
    }

    fn name_skipped(&mut self) {
        if let Some((place, refusal)) = self.skipped.take() {
            self.remark(&place.with("cause", refusal.text));
        }
    }

    fn remark(&self, text: &Text) {
        self.arguments.source.remark(&text.words(self.language, &[]));
    }
}

#[derive(Serialize)]
struct Entry {
    size: u8,
    moves: Vec<&'static str>,
    winner: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<SetUp>,
}

#[derive(Serialize)]
struct SetUp {
    black: Vec<&'static str>,
    white: Vec<&'static str>,
    first: &'static str,
}

impl Entry {
    fn of(game: &GameRecord) -> Self {
        let stones = |colour| game.set_up_of(colour).map(Point::name).collect();
        Self {
            size: game.size(),
            moves: game.turns().map(|(_, point)| point.map_or("pass", Point::name)).collect(),
            winner: game.winner().map(|colour| colour.mark().id()),
            setup: (!game.set_up().is_empty()).then(|| SetUp {
                black: stones(Colour::Black),
                white: stones(Colour::White),
                first: game.first().mark().id(),
            }),
        }
    }
}
