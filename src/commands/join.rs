//! `parlor join`: a server's matches, from this terminal.

use std::io::{Write, stderr};
use std::path::PathBuf;

use anyhow::Result;
use parlor_host::{NewMatch, Opponent, SeatChoice};
use parlor_terminal::{Address, Page, Remote, Start, harmless};

use crate::context::{Context, block_on, data_folder};
use crate::failure::BadInput;
use crate::terminal::{Look, Terms, explain};

#[derive(clap::Args)]
pub struct Command {
    /// A match's link, a server's own address, or a sign-in link
    #[arg(value_name = "URL")]
    address: Address,
    /// Watch the match even if a seat is empty
    #[arg(long, conflicts_with = "game")]
    watch: bool,
    /// Your name on this server, which is kept
    #[arg(long)]
    name: Option<String>,
    /// Where your players are kept. Another file makes you another player [default: players.json in your data folder]
    #[arg(long, env = "PARLOR_PLAYER_FILE", value_name = "FILE")]
    player_file: Option<PathBuf>,
    /// Start a match of this game on the server [default: a menu of games and open matches]
    #[arg(long)]
    game: Option<String>,
    /// invite for whoever gets the link, open for anyone, bot:1 to bot:5, local or player:ID
    #[arg(long, value_name = "OPPONENT", default_value = "invite", requires = "game")]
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
            (Page::Match(_), Some(_)) => {
                return Err(
                    BadInput("--game starts a new match, so it takes a server's own address".into()).into()
                );
            }
            (Page::Match(id), None) => Start::Match(id.parse().map_err(parlor_host::Error::from)?),
            (_, Some(game)) => Start::New(NewMatch { game, ..new }),
            (_, None) if self.watch => return Err(BadInput("--watch takes a match's link".into()).into()),
            (_, None) => Start::Menu(new),
        };
        let file = self.player_file.map_or_else(|| data_folder().map(|it| it.join("players.json")), Ok)?;
        let (file, language) = (std::path::absolute(file)?, context.language());
        block_on(async {
            let room =
                Remote::enter(&self.address, &file, self.name.as_deref(), language).await.map_err(explain)?;
            room.greeting.iter().try_for_each(|words| writeln!(stderr(), "{}", harmless(words)))?;
            if let (Start::Match(id), false) = (&start, self.watch) {
                room.sit_down(*id).await.map_err(explain)?;
            }
            self.look.run(&room, start, language).await
        })
    }
}
