//! The flags that turn the Discord bot on, and starting it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use parlor_discord::{Config, Health};
use parlor_game::{Language, tidy};
use tokio::sync::watch;
use url::Url;

use super::room::Room;
use crate::addresses::read_public_url;
use crate::failure::BadInput;

/// There is no flag for the token itself, as every user of a machine can read its command lines.
const TOKEN_VARIABLE: &str = "DISCORD_TOKEN";
const LONGEST_TOKEN_FILE: u64 = 4096;
const LONGEST_PREFIX: usize = 8;
const A_WEEK: u64 = 7 * 24 * 60 * 60;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "heading-discord")]
pub struct Arguments {
    #[arg(help = "serve-discord-token-file", long, env = "PARLOR_DISCORD_TOKEN_FILE", value_name = "FILE")]
    discord_token_file: Option<PathBuf>,
    #[arg(help = "serve-discord-prefix", long, env = "PARLOR_DISCORD_PREFIX", default_value = "!", value_name = "TEXT", value_parser = read_prefix)]
    discord_prefix: String,
    #[arg(help = "serve-discord-remind-after", long, env = "PARLOR_DISCORD_REMIND_AFTER", default_value_t = 60, value_name = "SECONDS", value_parser = value_parser!(u64).range(0..=A_WEEK))]
    discord_remind_after: u64,
    #[arg(help = "serve-discord-challenge-lasts", long, env = "PARLOR_DISCORD_CHALLENGE_LASTS", default_value_t = 900, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=A_WEEK))]
    discord_challenge_lasts: u64,
    #[arg(help = "serve-discord-api", long, env = "PARLOR_DISCORD_API", default_value = "https://discord.com", value_name = "URL", value_parser = read_public_url)]
    discord_api: Url,
}

fn read_prefix(typed: &str) -> Result<String, String> {
    let fits =
        |prefix: &String| (1..=LONGEST_PREFIX).contains(&prefix.chars().count()) && !prefix.contains('`');
    Some(tidy(typed))
        .filter(fits)
        .ok_or_else(|| format!("expected 1 to {LONGEST_PREFIX} characters, and no `"))
}

fn read_token_file(path: &Path) -> Result<String, BadInput> {
    let mut bytes = Vec::new();
    // Not even the path is quoted: it may be the token, given here by mistake.
    File::open(path)
        .and_then(|file| file.take(LONGEST_TOKEN_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| BadInput(format!("cannot read the file named by --discord-token-file: {error}")))?;
    if bytes.len() as u64 > LONGEST_TOKEN_FILE {
        return Err(BadInput("the file named by --discord-token-file is too long to be a token".into()));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

impl Arguments {
    /// With a token, this gives what is wrong with the bot at any time.
    pub fn start(
        self,
        room: &Room,
        language: Language,
        unlimited: bool,
    ) -> Result<Option<watch::Receiver<Option<String>>>> {
        let variable = std::env::var_os(TOKEN_VARIABLE).filter(|set| !set.is_empty());
        let pasted = match (variable, &self.discord_token_file) {
            (None, None) => return Ok(None),
            (Some(token), None) => token.to_string_lossy().into_owned(),
            (None, Some(path)) => read_token_file(path)?,
            (Some(_), Some(_)) => {
                return Err(
                    BadInput(format!("give {TOKEN_VARIABLE} or --discord-token-file, not both")).into()
                );
            }
        };
        let token = match pasted.parse() {
            Ok(token) => token,
            Err(error) => {
                tracing::error!(
                    "The Discord bot is off, and everything else goes on. The token is wrong: {error}."
                );
                return Ok(Some(
                    watch::channel(Some(format!("The bot is off. The token is wrong: {error}."))).1,
                ));
            }
        };
        let origin = |url: &Url| url.origin().ascii_serialization();
        let config = Config {
            token,
            api: origin(&self.discord_api),
            public_url: room.public_url.as_ref().map(origin),
            prefix: self.discord_prefix,
            language,
            unlimited,
            remind_after: Some(Duration::from_secs(self.discord_remind_after)).filter(|wait| !wait.is_zero()),
            challenge_lasts: Duration::from_secs(self.discord_challenge_lasts),
        };
        let (services, (health, trouble)) = ((room.host.clone(), room.tournaments.clone()), Health::new());
        room.tasks.spawn(parlor_discord::run(services, config, health, room.shutdown.clone()));
        Ok(Some(trouble))
    }
}
