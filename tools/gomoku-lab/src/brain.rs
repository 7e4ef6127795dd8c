//! Drives another process that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use parlor_gomoku_engine::{Point, Position, Rule};

use crate::referee::{Fault, Player};

/// How long an engine may take to start a game.
const START_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Terms {
    /// Milliseconds a move
    #[arg(long, default_value_t = 200)]
    pub time: u64,
    /// A move that is later by more milliseconds than this loses
    #[arg(long, default_value_t = 1000)]
    pub grace: u64,
    /// Nodes a move, for engines that read `INFO max_node`
    #[arg(long)]
    pub nodes: Option<u64>,
}

pub struct Brain {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    command: String,
    terms: Terms,
    threads: u8,
    /// How many stones it knows of in this game.
    stones: Option<usize>,
    is_broken: bool,
    /// How long each of its moves took.
    pub times: Vec<Duration>,
    /// The latest count that it told.
    pub nodes: Option<u64>,
}

impl Brain {
    /// `command` is a program and its arguments, between spaces.
    pub fn start(command: &str, terms: Terms, threads: u8) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("an engine's command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        let (command, times) = (command.into(), Vec::new());
        Ok(Self {
            child,
            input,
            lines,
            command,
            terms,
            threads,
            stones: None,
            is_broken: false,
            times,
            nodes: None,
        })
    }

    /// Sends text, and waits for the first line that `read` understands.
    fn ask<T>(
        &mut self,
        text: &str,
        patience: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let deadline = Instant::now() + patience;
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)?;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => match read(&line) {
                    Some(answer) => return Ok(answer),
                    None if line.starts_with("ERROR") => {
                        eprintln!("{}: {}", self.command, line.escape_debug())
                    }
                    None => self.nodes = told_nodes(&line).or(self.nodes),
                },
                Err(mpsc::RecvTimeoutError::Timeout) => return Err(Fault::Time),
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }

    /// Some engines drop what arrives just after their move, so this asks until one answers.
    fn wait_until_listening(&mut self) -> Result<(), Fault> {
        let (started, pause) = (Instant::now(), Duration::from_millis(100));
        loop {
            match self.ask("ABOUT\n", pause, |line| (!line.starts_with("MESSAGE")).then_some(())) {
                Err(Fault::Time) if started.elapsed() < START_TIME => {}
                outcome => return outcome,
            }
        }
    }
}

/// The count in a line such as `MESSAGE depth 9 nodes 1200` or `MESSAGE Node 174K`.
fn told_nodes(line: &str) -> Option<u64> {
    let line = line.to_ascii_lowercase();
    let count = line.split_whitespace().skip_while(|word| !["nd", "node", "nodes"].contains(word)).nth(1)?;
    count.replace('k', "000").replace('m', "000000").parse().ok()
}

impl Player for Brain {
    fn new_game(&mut self, position: &Position) -> Result<()> {
        if self.is_broken {
            let times = std::mem::take(&mut self.times);
            *self = Self::start(&self.command, self.terms, self.threads)?;
            self.times = times;
        }
        self.stones = None;
        let rule = match position.rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let nodes = self.terms.nodes.map_or(String::new(), |nodes| format!("INFO max_node {nodes}\n"));
        let settings = format!(
            "INFO rule {rule}\nINFO timeout_turn {}\nINFO timeout_match 100000000\nINFO max_memory 67108864\n\
             INFO thread_num {}\n{nodes}",
            self.terms.time, self.threads,
        );
        let started = self.wait_until_listening().and_then(|()| {
            self.ask(&format!("START {}\n", position.width()), START_TIME, |line| {
                (line == "OK").then_some(())
            })?;
            self.input.write_all(settings.as_bytes()).map_err(|_| Fault::Crash)
        });
        started.or_else(|fault| bail!("{} did not start a game: {fault}", self.command))
    }

    fn choose(&mut self, position: &Position) -> Result<Point, Fault> {
        let stones = position.stones();
        let request = match stones.last() {
            Some((last, _)) if self.stones == Some(stones.len() - 1) => {
                format!("TURN {},{}\n", last.x, last.y)
            }
            _ => {
                let field = |colour| if colour == position.turn { 1 } else { 2 };
                let lines =
                    stones.iter().map(|&(Point { x, y }, colour)| format!("{x},{y},{}\n", field(colour)));
                format!("BOARD\n{}DONE\n", lines.collect::<String>())
            }
        };
        self.is_broken = true;
        self.wait_until_listening()?;
        let (asked, patience) = (Instant::now(), Duration::from_millis(self.terms.time + self.terms.grace));
        let point = self.ask(&format!("INFO time_left 100000000\n{request}"), patience, |line| {
            let (x, y) = line.split_once(',')?;
            let coordinate =
                |text: &str| Some(text.trim().parse::<i32>().ok()?.try_into().unwrap_or(u8::MAX));
            Some(Point { x: coordinate(x)?, y: coordinate(y)? })
        })?;
        self.times.push(asked.elapsed());
        (self.stones, self.is_broken) = (Some(stones.len() + 1), false);
        Ok(point)
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // Not every engine heeds END or the end of its input.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn counts_of_nodes_are_read_with_their_units() {
    let lines = ["MESSAGE depth 9 nodes 1200 time 3", "MESSAGE Speed 482K | Node 174K | Time 361ms", "7,7"];
    assert_eq!(lines.map(told_nodes), [Some(1200), Some(174_000), None]);
}
