//! `parlor players`: what an operator can do about a player. It works beside a running server.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::Result;
use parlor_host::{Caller, Error, Found, PlayerId, Settings, check_name};

use crate::context::Context;

const LISTED: usize = 100;
/// Longer than a player's own link lasts, as this one travels by chat or on paper.
const LINK_LASTS: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Subcommand)]
pub enum Command {
    List {
        #[arg(help = "players-part")]
        name: Option<String>,
    },
    Rename {
        #[arg(help = "players-id")]
        id: String,
        #[arg(help = "players-name")]
        name: String,
        #[arg(help = "players-unlock", long)]
        unlock: bool,
    },
    Ban {
        #[arg(help = "players-id")]
        id: String,
    },
    Unban {
        #[arg(help = "players-id")]
        id: String,
    },
    Link {
        #[arg(help = "players-id")]
        id: String,
        #[arg(help = "flag-public-url", long, env = "PARLOR_PUBLIC_URL", default_value = "http://127.0.0.1:8080", value_name = "URL", value_parser = crate::addresses::read_public_url)]
        public_url: url::Url,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        context.check_database_exists()?;
        let operator = &Caller::operator(context.language());
        let read = |id: String| id.parse::<PlayerId>().map_err(Error::from);
        context.with_host(Settings::default(), async |host, _| {
            match self {
                Self::List { name } => {
                    for Found { player, banned, .. } in
                        host.players().find(operator, name.unwrap_or_default().trim().into(), LISTED).await?
                    {
                        writeln!(
                            stdout(),
                            "{}\t{}{}",
                            player.id,
                            player.name,
                            if banned { "\tbanned" } else { "" }
                        )?;
                    }
                }
                Self::Rename { id, name, unlock } => {
                    let (id, name) = (read(id)?, check_name(&name)?);
                    host.players().lock_name(operator, id, !unlock).await?;
                    writeln!(stdout(), "{}", host.accounts().rename(operator, id, &name).await?.name)?
                }
                Self::Ban { id } => host.accounts().set_banned(operator, read(id)?, true).await?,
                Self::Unban { id } => host.accounts().set_banned(operator, read(id)?, false).await?,
                Self::Link { id, public_url } => {
                    let secret = host.players().issue_link(operator, read(id)?, LINK_LASTS).await?;
                    writeln!(stdout(), "{public_url}link/{secret}")?;
                }
            }
            Ok(())
        })
    }
}
