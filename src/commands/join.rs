//! `parlor join`: a server's matches, from this terminal.

use std::io::{Write, stderr};
use std::path::PathBuf;

use anyhow::Result;
use parlor_host::{NewMatch, Opponent, SeatChoice};
use parlor_terminal::{Address, Card, Page, Remote, Start, harmless};

use crate::context::{Context, block_on, data_folder};
use crate::failure::BadInput;
use crate::terminal::{Look, Terms, explain};

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = "join-address", value_name = "URL")]
    address: Address,
    #[arg(help = "join-watch", long, conflicts_with = "game")]
    watch: bool,
    #[arg(help = "join-name", long)]
    name: Option<String>,
    #[arg(help = "join-code", long)]
    code: Option<String>,
    #[arg(help = "join-player-file", long, env = "PARLOR_PLAYER_FILE", value_name = "FILE")]
    player_file: Option<PathBuf>,
    #[arg(help = "join-game", long)]
    game: Option<String>,
    #[arg(help = "join-vs", long, value_name = "OPPONENT", default_value = "invite", requires = "game")]
    vs: Opponent,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    look: Look,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let new = NewMatch { opponent: self.vs, ..self.terms.pattern(SeatChoice::Random) };
        let start = match (&self.address.page, self.game) {
            (Page::Match(_) | Page::Tournament(_), Some(_)) => {
                return Err(
                    BadInput("--game starts a new match, so it takes a server's own address".into()).into()
                );
            }
            (Page::Match(id), None) => Start::Match(id.parse().map_err(parlor_host::Error::from)?),
            (Page::Tournament(id), None) => Start::Tournament(id.clone()),
            (_, Some(game)) => Start::New(NewMatch { game, ..new }),
            (_, None) if self.watch => {
                return Err(BadInput("--watch takes a match's or a tournament's link".into()).into());
            }
            (_, None) => Start::Menu(new),
        };
        let card = match (&self.address.page, self.code) {
            (Page::Class(card), code) => Some(Card { code: code.or(card.code.clone()), ..card.clone() }),
            (_, code) => code.map(|code| Card { code: Some(code), ..Card::default() }),
        };
        let (language, is_pupil) = (context.language(), card.is_some());
        block_on(async {
            let entered = if let Some(card) = card {
                Remote::enter_class(&self.address, Card { name: self.name.or(card.name), ..card }, language)
                    .await
            } else {
                let file =
                    self.player_file.map_or_else(|| data_folder().map(|it| it.join("players.json")), Ok)?;
                Remote::enter(&self.address, &std::path::absolute(file)?, self.name.as_deref(), language)
                    .await
            };
            let room = entered.map_err(explain)?;
            room.greeting.iter().try_for_each(|words| writeln!(stderr(), "{}", harmless(words)))?;
            match (&start, self.watch) {
                (Start::Match(id), false) => room.sit_down(*id).await.map_err(explain)?,
                (Start::Tournament(id), false) => room.enter_tournament(id).await.map_err(explain)?,
                _ => {}
            }
            let played = self.look.run(&room, start, language).await;
            if is_pupil {
                // The token is stored nowhere, and runs out by itself.
                let _ = room.sign_out().await;
            }
            played
        })
    }
}
