//! What the subcommands that play in a terminal share: their flags, and running the client.

use std::time::Duration;

use anyhow::Result;
use parlor_game::{Language, Seat, tidy};
use parlor_host::{NewMatch, SeatChoice, Settings, TimeControl};
use parlor_terminal::{Client, Error, Room, Start};

use crate::failure::BadInput;

#[derive(clap::Args)]
pub struct Look {
    #[arg(help = "flag-plain", long)]
    plain: bool,
}

impl Look {
    pub async fn run(&self, room: &dyn Room, start: Start, language: Language) -> Result<()> {
        Client { language, plain: self.plain }.run(room, start).await.map_err(explain)
    }
}

#[derive(clap::Args)]
pub struct Thinking {
    #[arg(help = "flag-think-ms", long, env = "PARLOR_THINK_MS", default_value_t = 1_000, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=20_000))]
    think_ms: u64,
}

impl Thinking {
    pub fn settings(&self) -> Settings {
        Settings { think: Duration::from_millis(self.think_ms), ..Settings::default() }
    }
}

/// Gives a refusal the exit status of bad input.
pub fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Refused { words, .. } => BadInput(words).into(),
        other => other.into(),
    }
}

/// What is chosen before a new match, but for its game and opponent.
#[derive(clap::Args)]
pub struct Terms {
    #[arg(help = "flag-set", long, value_name = "KEY=VALUE", value_parser = read_option)]
    set: Vec<(String, String)>,
    #[arg(help = "flag-seat", long, value_parser = read_seat)]
    seat: Option<SeatChoice>,
    #[arg(help = "flag-clock", long, value_name = "MIN+SEC", value_parser = read_clock)]
    clock: Option<TimeControl>,
    #[arg(help = "flag-seed", long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = "flag-daily", long, conflicts_with_all = ["set", "seed"])]
    daily: bool,
}

impl Terms {
    pub fn pattern(self, usual_seat: SeatChoice) -> NewMatch {
        NewMatch {
            options: self.set.into_iter().collect(),
            seat: self.seat.unwrap_or(usual_seat),
            clock: self.clock,
            seed: self.seed,
            daily: self.daily,
            ..NewMatch::default()
        }
    }
}

fn read_option(typed: &str) -> Result<(String, String), &'static str> {
    let typed = tidy(typed);
    let (key, value) = typed.split_once('=').ok_or("an option is written KEY=VALUE, such as size=19")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

fn read_seat(typed: &str) -> Result<SeatChoice, &'static str> {
    match tidy(typed).as_str() {
        "0" => Ok(SeatChoice::Seat(Seat::FIRST)),
        "1" => Ok(SeatChoice::Seat(Seat::SECOND)),
        "random" => Ok(SeatChoice::Random),
        _ => Err("a seat is 0, 1 or random"),
    }
}

/// The host judges the range.
fn read_clock(typed: &str) -> Result<TimeControl, &'static str> {
    let typed = tidy(typed).replace(',', ".");
    let (minutes, increment) = typed.split_once('+').unwrap_or((&typed, "0"));
    match (minutes.trim().parse::<f64>(), increment.trim().parse()) {
        (Ok(minutes), Ok(increment)) => Ok(TimeControl { base: (minutes * 60.0).round() as u32, increment }),
        _ => Err("a clock is minutes plus seconds a move, such as 5+3 or 0.5+0"),
    }
}
