//! Starts a `parlor` binary on loopback and measures it. `docs/performance.md` has the method and results.

mod archive;
mod crowd;
mod door;
mod hall;
mod lesson;
mod lobbies;
mod long_match;
mod samples;
mod server;
mod swiss;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Starts a parlor binary on loopback, on a scratch database, and measures it.
#[derive(Parser)]
struct Arguments {
    /// The binary to measure
    #[arg(long, default_value = "target/dist/parlor")]
    parlor: PathBuf,
    #[command(subcommand)]
    scenario: Scenario,
}

#[derive(clap::Subcommand)]
enum Scenario {
    /// Many matches at a steady pace: the time from a move to its opponent
    Crowd(crowd::Arguments),
    /// The same with more matches than there can be sockets, a hundred on each
    Hall(hall::Arguments),
    /// Start-up and pages with many stored matches, beside the same with a thousand
    Archive(archive::Arguments),
    /// One match up to the limit of events: late moves beside early ones, and loading it
    LongMatch,
    /// A class plays level 5 while others analyse, review and make worksheets: how long each waits
    Lesson(lesson::Arguments),
    /// Open lobby pages: the server's share of a core, beside none and beside pages that poll
    Lobbies(lobbies::Arguments),
    /// A class of 100 signs in at one moment: others' moves then, beside the same without
    Door,
    /// A large Swiss with many watching: how soon a round's boards are open, and the time from a move to its opponent
    Swiss(swiss::Arguments),
}

fn main() -> Result<()> {
    let Arguments { parlor, scenario } = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match scenario {
        Scenario::Crowd(arguments) => arguments.run(&parlor, &runtime),
        Scenario::Hall(arguments) => arguments.run(&parlor, &runtime),
        Scenario::Archive(arguments) => arguments.run(&parlor, &runtime),
        Scenario::Lesson(arguments) => arguments.run(&parlor),
        Scenario::Lobbies(arguments) => arguments.run(&parlor, &runtime),
        Scenario::Door => door::run(&parlor),
        Scenario::Swiss(arguments) => arguments.run(&parlor, &runtime),
        Scenario::LongMatch => long_match::run(&parlor),
    }
}
