//! The server under test, and plain requests to it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

pub struct Server {
    child: Child,
    /// `HOST:PORT`.
    pub address: String,
    agent: ureq::Agent,
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
}

impl Server {
    /// Returns once it listens.
    pub fn start(parlor: &Path, db: &Path) -> Result<Self> {
        let mut child = Command::new(parlor)
            .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limit", "--log", "error", "--db"])
            .arg(db)
            .env_remove("DISCORD_TOKEN")
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", parlor.display()))?;
        let lines = BufReader::new(child.stdout.as_mut().context("no output")?).lines();
        let address = lines
            .map_while(Result::ok)
            .find_map(|line| Some(line.strip_prefix("listening on http://")?.into()));
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .max_idle_connections(64)
            .max_idle_connections_per_host(64)
            .build()
            .into();
        Ok(Self { child, address: address.context("the server did not start")?, agent })
    }

    /// On Linux, the time for which its present threads have run.
    pub fn cpu_time(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// On Linux, its resident memory.
    pub fn mebibytes(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let figure = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        Ok(figure.context("no VmRSS")?.trim().parse::<u64>()? / 1024)
    }

    pub fn get(&self, path: &str, player: &Player) -> Result<String> {
        let request = self.agent.get(format!("http://{}{path}", self.address));
        Ok(request.header("authorization", player.bearer()).call()?.body_mut().read_to_string()?)
    }

    pub fn post(&self, path: &str, player: Option<&Player>, body: &Value) -> Result<Value> {
        let mut request = self.agent.post(format!("http://{}/api/v1/{path}", self.address));
        if let Some(player) = player {
            request = request.header("authorization", player.bearer());
        }
        let mut answer = request.send(body.to_string()).with_context(|| format!("POST {path}"))?;
        Ok(serde_json::from_str(&answer.body_mut().read_to_string()?)?)
    }

    pub fn player(&self) -> Result<Player> {
        let session = self.post("players", None, &json!({"name": "Load"}))?;
        Ok(Player { id: text(&session, "id")?, token: text(&session, "token")? })
    }

    /// The id of a match under way between two new players, who are given by seat.
    pub fn duel(&self, game: &str) -> Result<(String, [Player; 2])> {
        let players = [self.player()?, self.player()?];
        Ok((self.seat(game, &players)?, players))
    }

    /// The same between these two.
    pub fn seat(&self, game: &str, players: &[Player; 2]) -> Result<String> {
        let id = text(&self.post("matches", Some(&players[0]), &json!({"game": game, "seat": 0}))?, "id")?;
        self.post(&format!("matches/{id}/join"), Some(&players[1]), &json!({}))?;
        Ok(id)
    }

    pub fn play(&self, id: &str, player: &Player, step: usize, text: &str) -> Result<Value> {
        self.post(&format!("matches/{id}/moves"), Some(player), &json!({"step": step, "move": text}))
    }
}

impl Player {
    pub fn bearer(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

pub fn text(object: &Value, field: &str) -> Result<String> {
    Ok(object[field].as_str().with_context(|| format!("the answer has no {field}"))?.to_owned())
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
