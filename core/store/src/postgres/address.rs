//! A `postgres://` URL. No error quotes it, since it may hold a password.

use std::time::Duration;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{Trust, connector};
use crate::{Error, Result};

const CONNECT_PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Address {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

fn bad(why: impl Into<String>) -> Error {
    Error::BadUrl(why.into())
}

impl Address {
    /// What the URL leaves out may come from `PGPASSWORD`, `PGSSLMODE` and `PGSSLROOTCERT`.
    pub(crate) fn read(url: &str) -> Result<Self> {
        Self::read_with(url, |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
    }

    fn read_with(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let (start, rest) = url.split_at(url.find('@').map_or(0, |at| at + 1));
        if rest.contains('@') || start.contains("password=") {
            return Err(bad("write an @ in a password or name as %40"));
        }
        // The client knows neither certificates nor the modes that check them, so those are taken out.
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (mut mode, mut authority, mut others) = (variable("PGSSLMODE"), None, Vec::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value.to_owned()),
                Some(("sslrootcert", value)) => {
                    authority = Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
                }
                _ => others.push(parameter),
            }
        }
        let mut config: Config = format!("{start}{place}?{}", others.join("&")).parse().map_err(|error| {
            // The name of an unknown parameter could be the rest of a password.
            if query.contains("password=") {
                bad("a parameter is unknown or malformed")
            } else {
                bad(Error::from(error).to_string())
            }
        })?;
        let (is_from_variable, authority) =
            (authority.is_none(), authority.or_else(|| variable("PGSSLROOTCERT")));
        let (ssl_mode, trust) = match (mode.as_deref().unwrap_or("prefer"), authority.as_deref()) {
            ("disable", _) => (SslMode::Disable, Trust::Anyone),
            ("allow" | "prefer", None) => (SslMode::Prefer, Trust::Anyone),
            ("require", None) => (SslMode::Require, Trust::Anyone),
            // Anybody can get a certificate from a public authority, so its name is all that counts.
            ("verify-ca", None | Some("system")) => {
                return Err(bad("sslmode=verify-ca needs an sslrootcert file"));
            }
            ("verify-ca", Some(file)) => (SslMode::Require, Trust::AnyNameFrom(file)),
            ("allow" | "prefer" | "require" | "verify-full", None | Some("system")) => {
                (SslMode::Require, Trust::Public)
            }
            // The variable may be set for psql, and asks here for no more than it does there.
            ("allow" | "prefer", Some(file)) if is_from_variable => {
                (SslMode::Prefer, Trust::AnyNameFrom(file))
            }
            ("require", Some(file)) if is_from_variable => (SslMode::Require, Trust::AnyNameFrom(file)),
            ("allow" | "prefer" | "require" | "verify-full", Some(file)) => {
                (SslMode::Require, Trust::File(file))
            }
            _ => {
                return Err(bad(
                    "sslmode or PGSSLMODE is disable, allow, prefer, require, verify-ca or verify-full",
                ));
            }
        };
        config.ssl_mode(ssl_mode);
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(bad("it names no host"));
        }
        if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_PATIENCE);
        }
        if config.get_application_name().is_none() {
            config.application_name("parlor");
        }
        Ok(Self { config, tls: connector(trust)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_modes_of_tls_are_read_beside_other_parameters() {
        let url = "postgres://ann:a?b/c@one,two:6/db?sslmode=verify-full&connect_timeout=9";
        let Address { config, .. } = Address::read_with(url, |_| None).unwrap();
        assert_eq!((config.get_password(), config.get_ports()), (Some(&b"a?b/c"[..]), &[5432, 6][..]));
        assert_eq!(config.get_ssl_mode(), SslMode::Require);
        assert_eq!(config.get_connect_timeout(), Some(&Duration::from_secs(9)));
    }

    #[test]
    fn the_url_goes_before_the_variables() {
        let mode = |url, set: &str| {
            let address = Address::read_with(url, |name| (name == "PGSSLMODE").then(|| set.to_owned()));
            address.unwrap().config.get_ssl_mode()
        };
        assert_eq!(mode("postgres://host/db", "verify-full"), SslMode::Require);
        assert_eq!(mode("postgres://host/db", ""), SslMode::Prefer);
        assert_eq!(mode("postgres://host/db?sslmode=disable", "verify-full"), SslMode::Disable);
    }

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for (url, why) in [
            ("postgres://ann:se@cret@host/db", "%40"),
            ("postgres://host/db?password=se@cret", "%40"),
            ("postgres://ann:secret@host:x/db", "port"),
            ("postgres://ann:secret/db", "port"),
            ("postgres://ann:secret@host/db?colour=red", "colour"),
            ("postgres://host/db?password=se&cret=1", "parameter"),
            ("postgres://ann:secret@host/db?sslmode=on", "verify-full"),
            ("postgres://ann:secret@/db", "no host"),
            ("postgres://ann:secret@host/db?sslrootcert=no%20such.pem", "no such.pem"),
        ] {
            let Err(Error::BadUrl(said)) = Address::read_with(url, |_| None) else { panic!("{url}") };
            assert!(said.contains(why) && !said.contains("cret"), "{said}");
        }
    }
}
