//! The servers that a URL names, and the ways to try each.

use std::error::Error as _;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use tokio_postgres::config::{ChannelBinding, SslMode, SslNegotiation, TargetSessionAttrs};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::parameters::{Parameters, bad, named};
use super::tls::Tls;
use super::user_files::{self, UserFile};
use crate::{Error, Result};

const CONNECT_SECONDS: u64 = 5;
const USUAL_PORT: &str = "5432";

type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

pub(crate) struct Address {
    /// For each host, the tries with and without TLS in their order.
    hosts: Vec<Vec<Config>>,
    is_shuffled: bool,
    patience: Duration,
    tls: MakeRustlsConnect,
}

impl Address {
    pub(crate) fn read(url: &str) -> Result<Self> {
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        Self::new(&Parameters::read(url, variable)?)
    }

    fn new(asked: &Parameters) -> Result<Self> {
        let (names, numbers, ports) = (asked.list("host"), asked.list("hostaddr"), asked.list("port"));
        let count = names.len().max(numbers.len()).max(1);
        if ![names.len(), numbers.len()].iter().all(|given| [0, count].contains(given))
            || ![0, 1, count].contains(&ports.len())
        {
            return Err(bad("host, hostaddr and port do not list as many servers"));
        }
        let (common, tls) = (common_config(asked)?, Tls::read(asked)?);
        let host = |nth: usize| {
            let entry = |list: &[&'_ str]| list.get(nth % list.len().max(1)).map_or("", |it| it).to_owned();
            let config = for_host(common.clone(), asked, &entry(&names), &entry(&numbers), &entry(&ports))?;
            let is_local = config.get_hostaddrs().is_empty()
                && !matches!(config.get_hosts(), [tokio_postgres::config::Host::Tcp(_)]);
            let modes = if is_local { &[SslMode::Disable] } else { tls.tries };
            Ok(modes.iter().map(|&mode| config.clone().ssl_mode(mode).clone()).collect())
        };
        Ok(Self {
            hosts: (0..count).map(host).collect::<Result<_>>()?,
            is_shuffled: asked.choice("load_balance_hosts", &[("disable", false), ("random", true)])?,
            patience: Duration::from_secs(positive(asked, "connect_timeout")?.unwrap_or(CONNECT_SECONDS)),
            tls: tls.connector,
        })
    }

    pub(super) async fn connect(&self) -> Result<(Client, Connection)> {
        let mut hosts: Vec<_> = self.hosts.iter().enumerate().collect();
        if self.is_shuffled {
            let chance = RandomState::new();
            hosts.sort_by_key(|(nth, _)| chance.hash_one(nth));
        }
        let mut failures = Vec::new();
        for (_, tries) in hosts {
            for config in tries {
                let Ok(answer) = tokio::time::timeout(self.patience, config.connect(self.tls.clone())).await
                else {
                    failures.push("the server does not answer".to_owned());
                    break;
                };
                let error = match answer {
                    Ok(connected) => return Ok(connected),
                    Err(error) => error,
                };
                let may_try_again = is_refusal(&error);
                failures.push(Error::from(error).to_string());
                if !may_try_again {
                    break;
                }
            }
        }
        failures.dedup();
        Err(Error::Unavailable(failures.join("; ")))
    }
}

/// Whether the server was there, and it or its certificate would not do.
fn is_refusal(error: &tokio_postgres::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<std::io::Error>()?.get_ref());
    error.as_db_error().is_some() || cause.is_some_and(|cause| cause.is::<rustls::Error>())
}

/// Zero and less stand for the default.
fn positive(asked: &Parameters, keyword: &str) -> Result<Option<u64>> {
    Ok(asked.number::<i32>(keyword)?.and_then(|number| u64::try_from(number).ok()).filter(|&it| it > 0))
}

fn common_config(asked: &Parameters) -> Result<Config> {
    // To pass over these would be to skip a check that was asked for.
    for keyword in ["require_auth", "requirepeer", "replication"] {
        if asked.get(keyword).is_some() {
            return Err(bad(format!("Parlor does not support {}", named(keyword))));
        }
    }
    asked.choice("gssencmode", &[("prefer", ()), ("disable", ())])?;

    let mut config = Config::new();
    let user = match asked.get("user") {
        Some(user) => user.to_owned(),
        None => whoami::username().map_err(|_| bad("it names no user"))?,
    };
    config.dbname(asked.get("dbname").unwrap_or(&user)).user(user);
    let name = asked.get("application_name").or(asked.get("fallback_application_name"));
    config.application_name(name.unwrap_or("parlor"));
    if let Some(options) = asked.get("options") {
        config.options(options);
    }
    let bindings = [
        ("prefer", ChannelBinding::Prefer),
        ("disable", ChannelBinding::Disable),
        ("require", ChannelBinding::Require),
    ];
    config.channel_binding(asked.choice("channel_binding", &bindings)?);
    let negotiations = [("postgres", SslNegotiation::Postgres), ("direct", SslNegotiation::Direct)];
    config.ssl_negotiation(asked.choice("sslnegotiation", &negotiations)?);
    // Parlor writes, so a standby is of no use to it.
    let writable = TargetSessionAttrs::ReadWrite;
    let targets = [
        ("any", TargetSessionAttrs::Any),
        ("read-write", writable),
        ("primary", writable),
        ("prefer-standby", writable),
    ];
    config.target_session_attrs(asked.choice("target_session_attrs", &targets)?);

    config.keepalives(asked.number::<i32>("keepalives")? != Some(0));
    if let Some(seconds) = positive(asked, "keepalives_idle")? {
        config.keepalives_idle(Duration::from_secs(seconds));
    }
    if let Some(seconds) = positive(asked, "keepalives_interval")? {
        config.keepalives_interval(Duration::from_secs(seconds));
    }
    if let Some(count) = asked.number("keepalives_count")?.filter(|&count| count > 0) {
        config.keepalives_retries(count);
    }
    if let Some(milliseconds) = positive(asked, "tcp_user_timeout")? {
        config.tcp_user_timeout(Duration::from_millis(milliseconds));
    }
    Ok(config)
}

fn for_host(mut config: Config, asked: &Parameters, name: &str, number: &str, port: &str) -> Result<Config> {
    let port = Some(port.trim()).filter(|port| !port.is_empty()).unwrap_or(USUAL_PORT);
    config.port(port.parse().map_err(|_| bad(format!("{} is a number up to 65535", named("port"))))?);
    if !number.is_empty() {
        let address: IpAddr = number.parse().map_err(|_| bad("hostaddr is an address in numbers"))?;
        config.hostaddr(address);
    }
    let host = [name, number].into_iter().find(|given| !given.is_empty()).unwrap_or_else(|| usual_host());
    config.host(host);

    let from_file = || {
        let host = if host == usual_host() { "localhost" } else { host };
        let file = asked.file("passfile", UserFile::Passwords)?;
        user_files::password(&file, [host, port, config.get_dbname()?, config.get_user()?])
    };
    if let Some(password) = asked.get("password").map(str::to_owned).or_else(from_file) {
        config.password(password);
    }
    Ok(config)
}

/// Linux distributions build psql with the first folder for sockets, and PostgreSQL itself with the second.
fn usual_host() -> &'static str {
    let folders = if cfg!(unix) { &["/var/run/postgresql", "/tmp"][..] } else { &[] };
    folders.iter().copied().find(|folder| Path::new(folder).is_dir()).unwrap_or("localhost")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str) -> Result<Address> {
        Address::new(&Parameters::read(url, |_| None)?)
    }

    #[test]
    fn each_host_is_tried_in_the_ways_of_the_mode() {
        let tries = |url| {
            let hosts = read(url).unwrap().hosts;
            Vec::from_iter(
                hosts.iter().flatten().map(|config| (config.get_ports()[0], config.get_ssl_mode())),
            )
        };
        let (with, without) = (SslMode::Require, SslMode::Disable);
        assert_eq!(tries("postgres://ann@one,two:6?sslmode=require"), [(5432, with), (6, with)]);
        assert_eq!(tries("postgres://ann@one?sslmode=allow"), [(5432, without), (5432, SslMode::Prefer)]);
        #[cfg(unix)]
        assert_eq!(tries("postgres://ann@%2Frun,one?port=6&sslmode=require"), [(6, without), (6, with)]);
    }

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for (url, why) in [
            ("postgres://ann:se@cret@host/db", "%40"),
            ("postgres://host?password=se@cret", "%40"),
            ("postgres://ann:secret@host:x/db", "port"),
            ("postgres://ann:secret/db", "port"),
            ("postgres://ann:%ffsecret@host/db", "%25"),
            ("postgres://ann:secret@host/db?colour=red", "colour"),
            ("postgres://host/db?password=se&cret=1", "parameter"),
            ("postgres://ann:secret@host/db?sslmode=on", "verify-full"),
            ("postgres://ann:secret@one,two/db?port=1,2,3", "as many"),
            ("postgres://ann:secret@host/db?sslrootcert=no%20such.pem", "no such.pem"),
            ("postgres://ann:secret@host/db?gssencmode=require", "PGGSSENCMODE"),
            ("postgres://ann:secret@host/db?require_auth=scram-sha-256", "require_auth"),
            ("postgres://ann:secret@host/db?sslrootcert=system&sslcrl=list.pem", "revoked"),
            ("postgres://ann:secret@host/db?service=unheard", "[unheard]"),
        ] {
            let Err(Error::BadUrl(said)) = read(url) else { panic!("{url}") };
            assert!(said.contains(why) && !said.contains("cret"), "{said}");
        }
    }
}
