//! `parlor play`: a match in this terminal, with no server.

use anyhow::Result;
use parlor_game::Seat;
use parlor_host::{NewMatch, Opponent, SeatChoice};
use parlor_studies::Studies;
use parlor_tcpcom::Address;
use parlor_terminal::{Local, Start};

use crate::context::Context;
use crate::failure::BadInput;
use crate::terminal::{Look, Terms, Thinking};

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = "play-game")]
    game: Option<String>,
    #[arg(help = "play-vs", long, value_name = "OPPONENT", default_value = "local", requires = "game", value_parser = read_opponent)]
    vs: Versus,
    #[arg(help = "play-name", long)]
    name: Vec<String>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    look: Look,
}

#[derive(Clone, PartialEq)]
enum Versus {
    Here(Opponent),
    Pupil(Address),
}

fn read_opponent(typed: &str) -> Result<Versus, String> {
    if Address::is_meant(typed) {
        return typed.parse().map(Versus::Pupil).map_err(|refusal| refusal.to_string());
    }
    let opponent = typed.parse().ok().filter(|it: &Opponent| *it == Opponent::Local || it.is_computer());
    opponent
        .map(Versus::Here)
        .ok_or_else(|| "the opponent is local, bot:1 to bot:5, bot:adaptive, or tcpcom://HOST:PORT".into())
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let language = context.language();
        context.with_host(self.thinking.settings(), async |host, store| {
            let game = self.game.as_deref().map(|typed| host.games().find(typed)).transpose()?;
            let room = Local::enter(host.clone(), language).await?.with(Studies::start(store, &host).reviews);
            let shared =
                self.vs == Versus::Here(Opponent::Local) && game.is_some_and(|game| game.info().seats == 2);
            match &self.name[..] {
                [_, _, ..] if !shared => {
                    return Err(BadInput("a second --name is for two players at one keyboard".into()).into());
                }
                [name] if !shared => {
                    drop(host.accounts().rename(room.caller(), room.caller().id()?, name).await?)
                }
                _ => {}
            }
            let pattern = self.terms.pattern(SeatChoice::Seat(Seat::FIRST));
            let opponent = match self.vs {
                Versus::Here(opponent) => opponent,
                Versus::Pupil(address) => {
                    let asked = NewMatch { game: game.map_or("", |game| game.info().id).into(), ..pattern };
                    return crate::tcpcom::play(&host, &room, &self.look, address, &asked).await;
                }
            };
            let new = NewMatch { opponent, names: self.name, ..pattern };
            let start = match game {
                Some(game) => {
                    // Before anyone is asked for a name.
                    let options = game.check_options(&new.options)?;
                    Start::New(NewMatch { game: game.info().id.to_owned(), options, ..new })
                }
                None => Start::Menu(new),
            };
            self.look.run(&room, start, language).await
        })
    }
}
