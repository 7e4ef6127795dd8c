//! `--tcpcom`: the listener for the clients of TigerJython's tic-tac-toe.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context as _, Result};
use parlor_game::{Language, tidy};
use parlor_tcpcom::{DEFAULT_PORT, GAME, Limits, Opponents, Server, Settings};
use tokio::net::TcpListener;
use url::Url;

use super::room::Room;
use crate::addresses::read_address;
use crate::failure::BadInput;
use crate::wording::say;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(help = "serve-tcpcom", long, env = "PARLOR_TCPCOM", value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "5000", value_parser = read_place)]
    tcpcom: Option<Place>,
    #[arg(
        help = "serve-tcpcom-opponent",
        long,
        env = "PARLOR_TCPCOM_OPPONENT",
        default_value = "open",
        value_name = "OPPONENT",
        requires = "tcpcom"
    )]
    tcpcom_opponent: Opponents,
}

/// With no address, it is that of the web listener.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place(Option<IpAddr>, u16);

fn read_place(typed: &str) -> Result<Place, String> {
    let typed = tidy(typed);
    match (typed.parse(), typed.parse()) {
        (Ok(port), _) => Ok(Place(None, port)),
        (_, Ok(ip)) => Ok(Place(Some(ip), DEFAULT_PORT)),
        _ => match read_address(&typed) {
            Ok(address) => Ok(Place(Some(address.ip()), address.port())),
            Err(cause) => Err(format!("{cause}; expected a port or HOST:PORT, such as 0.0.0.0:5000")),
        },
    }
}

impl Arguments {
    /// Starts the listener if one was asked for, and gives its address.
    pub async fn start(
        &self,
        room: &Room,
        unlimited: bool,
        language: Language,
    ) -> Result<Option<SocketAddr>> {
        let Some(Place(ip, port)) = self.tcpcom else { return Ok(None) };
        if room.host.games().find(GAME).is_err() {
            return Err(BadInput(format!("--tcpcom needs {GAME} among the --games")).into());
        }
        let asked = SocketAddr::new(ip.unwrap_or(room.address.ip()), port);
        let listener = TcpListener::bind(asked)
            .await
            .with_context(|| say(language, "cannot-listen-for-tcpcom", &[("address", &asked.to_string())]))?;
        let address = listener.local_addr()?;
        let settings = Settings {
            opponents: self.tcpcom_opponent,
            limits: if unlimited { Limits::default().for_any_crowd() } else { Limits::default() },
            public_url: room
                .public_url
                .as_ref()
                .map_or_else(|| format!("http://{}", room.address), Url::to_string),
            language,
            tournaments: Some(room.tournaments.clone()),
        };
        room.tasks.spawn(Server::new(listener, room.host.clone(), settings).run(room.shutdown.clone()));
        Ok(Some(address))
    }
}

/// What pupils change in the lesson's client, for a room that reaches this computer at `url`.
pub fn pupils_lines(listening: SocketAddr, url: &Url) -> String {
    let host = match (listening.ip(), url.host_str()) {
        (ip, Some(name)) if ip.is_unspecified() => name.trim_matches(['[', ']']).to_owned(),
        (ip, _) => ip.to_string(),
    };
    match listening.port() {
        DEFAULT_PORT => format!("host = \"{host}\""),
        port => format!("host = \"{host}\"\nport = {port}"),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Serve {
        #[command(flatten)]
        arguments: Arguments,
    }

    #[test]
    fn the_address_and_the_port_may_each_be_left_out() {
        let read = |flag| Serve::parse_from(["serve", flag]).arguments.tcpcom.unwrap();
        assert_eq!(read("--tcpcom"), Place(None, 5000));
        assert_eq!(read("--tcpcom=５００１"), Place(None, 5001));
        assert_eq!(read("--tcpcom=10.0.0.2"), Place("10.0.0.2".parse().ok(), 5000));
        assert_eq!(read("--tcpcom=[::1]:0"), Place("::1".parse().ok(), 0));
    }

    #[test]
    fn pupils_change_one_line_unless_the_port_is_another() {
        let url = Url::parse("http://10.0.4.17:8080").unwrap();
        let lines = |listening: &str| pupils_lines(listening.parse().unwrap(), &url);
        assert_eq!(lines("0.0.0.0:5000"), "host = \"10.0.4.17\"");
        assert_eq!(lines("10.9.9.9:5001"), "host = \"10.9.9.9\"\nport = 5001");
    }
}
