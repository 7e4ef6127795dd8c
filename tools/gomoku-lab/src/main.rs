//! Trains and measures the gomoku engine. docs/engine.md tells how the commands fit together.

mod bench;
mod brain;
mod contest;
mod files;
mod fit;
mod journal;
mod ladder;
mod lessons;
mod openings;
mod parameters;
mod referee;
mod samples;
mod seats;
mod selfplay;
mod statistics;
mod tactics;
mod train;
mod tune;

use std::io::{stdin, stdout};

use anyhow::Result;
use clap::Parser;

/// Trains and measures Parlor's gomoku engine
#[derive(Parser)]
enum Command {
    /// Be a Gomocup engine, as pbrain-parlor is, but with any weights
    Brain(files::WeightsFile),
    /// Play two Gomocup engines against each other from paired openings
    Match(contest::Contest),
    /// Print random openings that the engine rates as even
    Openings(openings::Openings),
    /// Add games of the engine against itself to a file
    Selfplay(selfplay::Selfplay),
    /// Fit the move order of the weakest levels to self-play games
    Fit(fit::Fit),
    /// Train the network further on self-play games
    Train(train::Train),
    /// Turn a trained network into a file of 16-bit weights
    Quantise(train::Quantise),
    /// Tune the search's margins by games of the engine against itself
    Tune(tune::Tune),
    /// Count nodes a second with each set of vector instructions, beside other engines
    Bench(bench::Bench),
    /// Look for the forced win in each of some positions
    Tactics(tactics::Tactics),
    /// Play each computer level against the one below
    Ladder(ladder::Ladder),
    /// Play the computer against itself under an opening rule, and score the seats
    Seats(seats::Seats),
    /// Write a large library and collection, to time the readers on
    Samples(samples::Samples),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Brain(weights) => Ok(parlor_gomoku_protocol::serve(stdin(), stdout(), weights.load()?)?),
        Command::Match(command) => command.run(),
        Command::Openings(command) => command.run(),
        Command::Selfplay(command) => command.run(),
        Command::Fit(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Quantise(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Tactics(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Seats(command) => command.run(),
        Command::Samples(command) => command.run(),
    }
}
