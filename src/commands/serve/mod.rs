//! `parlor serve`: the web front end and, beside it, whichever others are asked for.

mod desktop;
mod discord;
mod lan;
mod logs;
mod room;
mod signals;
mod tcpcom;
mod welcome;

use std::io::{IsTerminal, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context as _, Result};
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use parlor_groups::Groups;
use parlor_host::{Host, Settings};
use parlor_studies::Studies;
use parlor_tournaments::Tournaments;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;
use url::Url;

use self::room::Room;
use self::welcome::Welcome;
use crate::addresses::{read_address, read_network, read_public_url};
use crate::context::{Context, Database};
use crate::failure::BadInput;
use crate::wording::say;

const DUELS_A_PLAYER: u32 = 100;
const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
const SPARE_PORTS: u16 = 9;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = "serve-listen", long, env = "PARLOR_LISTEN", value_name = "HOST:PORT", value_parser = read_address)]
    listen: Option<SocketAddr>,
    #[arg(help = "serve-lan", long, env = "PARLOR_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    #[arg(help = "flag-public-url", long, env = "PARLOR_PUBLIC_URL", value_name = "URL", value_parser = read_public_url)]
    public_url: Option<Url>,
    #[arg(help = "serve-games", long, env = "PARLOR_GAMES", value_delimiter = ',', value_name = "GAME,…")]
    games: Vec<String>,
    #[arg(help = "flag-think-ms", long, env = "PARLOR_THINK_MS", default_value_t = 1_000, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=20_000))]
    think_ms: u64,
    #[arg(help = "serve-trusted-proxy", long, env = "PARLOR_TRUSTED_PROXY", value_delimiter = ',', value_name = "ADDRESS", value_parser = read_network)]
    trusted_proxy: Vec<IpNet>,
    #[arg(help = "serve-metrics-token", long, env = "PARLOR_METRICS_TOKEN", value_name = "TOKEN", value_parser = read_token)]
    metrics_token: Option<String>,
    #[arg(help = "serve-no-rate-limit", long, env = "PARLOR_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    #[command(flatten)]
    tcpcom: tcpcom::Arguments,
    #[command(flatten)]
    logs: logs::Arguments,
    #[command(flatten)]
    discord: discord::Arguments,
}

fn read_token(typed: &str) -> Result<String, &'static str> {
    Some(typed.trim().to_owned())
        .filter(|token| !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()))
        .ok_or("a token is ASCII letters, digits and signs, with no spaces")
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<()> {
        #[cfg(windows)]
        crate::window::keep_clicks_from_pausing();
        self.logs.start();
        // Every socket is an open file, and many systems allow only 1,024 unless asked.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "cannot raise the limit of open files");
        }
        let settings = Settings {
            think: Duration::from_millis(self.think_ms),
            offered: self.offered_games()?,
            duels_per_player: (!self.no_rate_limit).then_some(DUELS_A_PLAYER),
            ..Settings::default()
        };
        context.with_host(settings, async |host, store| {
            let above = (
                Groups::start(store, &host).await?,
                Studies::start(store, &host),
                Tournaments::start(store, &host).await?,
            );
            self.serve(host, above, context).await
        })
    }

    async fn serve(self, host: Host, above: (Groups, Studies, Tournaments), context: &Context) -> Result<()> {
        let (listener, language) = (self.bind(context).await?, context.language());
        let reach = lan::Reach::find(listener.local_addr()?, self.lan, self.public_url, language)?;
        let room = Room {
            host,
            tournaments: above.2.clone(),
            address: listener.local_addr()?,
            public_url: reach.public_url.clone(),
            shutdown: signals::shutdown_token()?,
            tasks: TaskTracker::new(),
        };
        let discord = self.discord.start(&room, language, self.no_rate_limit)?;
        room.host.cluster().take_on_duties();
        let tcpcom = self.tcpcom.start(&room, self.no_rate_limit, language).await?;

        let config = parlor_web::Config {
            public_url: room.public_url.clone(),
            unlimited: self.no_rate_limit,
            trusted_proxies: self.trusted_proxy,
            metrics_token: self.metrics_token,
            beside: Vec::from_iter(discord.map(|trouble| ("discord", trouble))),
            signpost: reach.on_show,
            tcpcom_lines: tcpcom.zip(reach.shown()).map(|(address, url)| tcpcom::pupils_lines(address, url)),
        };
        room.tasks.spawn(parlor_web::serve(
            room.host.clone(),
            above,
            listener,
            config,
            room.shutdown.clone(),
        ));
        let file = if let Database::File(path) = context.database()? { Some(path) } else { None };
        let welcome = Welcome { language, reach: &reach, tcpcom, file };
        let lines = if stdout().is_terminal() { welcome.for_a_terminal() } else { welcome.for_a_pipe() };
        // In one write, as a script may read the first line and close the pipe.
        stdout().write_all(lines.as_bytes())?;
        if context.is_by_hand {
            desktop::open_browser(desktop::own_url(room.address));
        }

        room.tasks.close();
        room.tasks.wait().await;
        tracing::info!("stopped");
        Ok(())
    }

    /// Somebody who has named no address, and may have no way to, gets the next port if the usual one is taken.
    async fn bind(&self, context: &Context) -> Result<TcpListener> {
        let asked = self.listen.unwrap_or(USUAL_ADDRESS);
        let asked = if self.lan { lan::opened(asked) } else { asked };
        let may_move = context.is_by_hand && self.listen.is_none() && self.public_url.is_none();
        let ports = asked.port()..=asked.port() + if may_move { SPARE_PORTS } else { 0 };
        let on_port = |port| {
            let mut address = asked;
            address.set_port(port);
            address
        };
        let addresses: Vec<_> = ports.map(on_port).collect();
        let failure = || say(context.language(), "cannot-listen", &[("address", &asked.to_string())]);
        TcpListener::bind(&addresses[..]).await.with_context(failure)
    }

    fn offered_games(&self) -> Result<Option<Vec<String>>> {
        let catalog = crate::games::catalog();
        let known: Vec<&str> = catalog.games().map(|game| game.info().id).collect();
        let named = self.games.iter().map(|typed| parlor_host::game_id(typed));
        let named: Vec<String> = named.filter(|id| !id.is_empty()).collect();
        match named.iter().find(|id| !known.contains(&id.as_str())) {
            Some(unknown) => {
                Err(BadInput(format!("there is no game “{unknown}”; there are {}", known.join(", "))).into())
            }
            None => Ok((!named.is_empty()).then_some(named)),
        }
    }
}
