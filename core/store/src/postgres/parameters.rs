//! What a `postgres://` URL asks for, filled up as psql does it: from its service, and then from the `PG…`
//! variables. No error quotes a value, since it may be part of a password.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::user_files::{self, UserFile};
use crate::{Error, Result};

/// libpq's keywords, with their variables.
const KEYWORDS: [(&str, &str); 42] = [
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("client_encoding", ""),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("dbname", "PGDATABASE"),
    ("fallback_application_name", ""),
    ("gssdelegation", ""),
    ("gssencmode", "PGGSSENCMODE"),
    ("gsslib", ""),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("keepalives", ""),
    ("keepalives_count", ""),
    ("keepalives_idle", ""),
    ("keepalives_interval", ""),
    ("krbsrvname", ""),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("options", "PGOPTIONS"),
    ("passfile", "PGPASSFILE"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("replication", ""),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("requiressl", "PGREQUIRESSL"),
    ("service", "PGSERVICE"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcompression", ""),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslpassword", ""),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslsni", "PGSSLSNI"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("tcp_user_timeout", ""),
    ("user", "PGUSER"),
];

pub(super) fn bad(why: impl Into<String>) -> Error {
    Error::BadUrl(why.into())
}

/// A keyword as an error names it.
pub(super) fn named(keyword: &str) -> String {
    match KEYWORDS.iter().find(|&&(known, variable)| known == keyword && !variable.is_empty()) {
        Some((_, variable)) => format!("{keyword} (or {variable})"),
        None => keyword.to_owned(),
    }
}

pub(super) struct Parameters {
    values: BTreeMap<&'static str, String>,
    home: Option<PathBuf>,
}

impl Parameters {
    pub(super) fn read(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let home = variable(user_files::HOME_VARIABLE).map(PathBuf::from);
        let mut parameters = Self { values: BTreeMap::new(), home };
        parameters.take_url(url)?;
        let names_authority = parameters.get("sslrootcert").is_some();

        if let Some(service) = parameters.get("service").map(str::to_owned).or_else(|| variable("PGSERVICE"))
        {
            let own = variable("PGSERVICEFILE").map(PathBuf::from).or(parameters.usual(UserFile::Services));
            let shared = variable("PGSYSCONFDIR").map(|folder| PathBuf::from(folder).join("pg_service.conf"));
            for (name, value) in user_files::service(&service, own.into_iter().chain(shared))? {
                let keyword = keyword(&name).ok_or_else(|| bad("its service has an unknown parameter"))?;
                parameters.values.entry(keyword).or_insert(value);
            }
        }
        for (keyword, name) in KEYWORDS.into_iter().filter(|(_, name)| !name.is_empty()) {
            if let Some(value) = variable(name) {
                parameters.values.entry(keyword).or_insert(value);
            }
        }
        // psql would go on in the clear with a server that fails the check which the URL asks for.
        if names_authority || parameters.get("requiressl") == Some("1") {
            parameters.values.entry("sslmode").or_insert_with(|| "require".into());
        }
        Ok(parameters)
    }

    fn take_url(&mut self, url: &str) -> Result<()> {
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let reaches_query = |start: &str| {
            let query = start.split_once('/').and_then(|(_, path)| path.split_once('?'));
            query.is_some_and(|(_, query)| query.contains('='))
        };
        let (credentials, rest) =
            rest.split_once('@').filter(|(start, _)| !reaches_query(start)).unwrap_or(("", rest));
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        if place.contains('@') || credentials.contains("password=") {
            return Err(bad("write an @ in a password or name as %40"));
        }
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        let (servers, database) = place.split_once('/').unwrap_or((place, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();
        for (keyword, value) in [
            ("user", user),
            ("password", password),
            ("host", &hosts.join(",")),
            ("port", &ports.join(",")),
            ("dbname", database),
        ] {
            if !value.is_empty() {
                self.values.insert(keyword, decoded(value)?);
            }
        }
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            // JDBC's way to ask for TLS, which psql reads too.
            let parameter = if parameter == "ssl=true" { "sslmode=require" } else { parameter };
            let (name, value) = parameter.split_once('=').ok_or_else(|| bad("a parameter has no ="))?;
            let keyword = keyword(&decoded(name)?).ok_or_else(|| match query.contains("password=") {
                true => bad("a parameter is unknown"),
                false => bad(format!("there is no parameter {name}")),
            })?;
            self.values.insert(keyword, decoded(value)?);
        }
        Ok(())
    }

    pub(super) fn get(&self, keyword: &str) -> Option<&str> {
        self.values.get(keyword).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// One entry for each host. An empty one takes the default.
    pub(super) fn list(&self, keyword: &str) -> Vec<&str> {
        self.get(keyword).map_or_else(Vec::new, |list| list.split(',').collect())
    }

    pub(super) fn number<T: FromStr>(&self, keyword: &str) -> Result<Option<T>> {
        let number = self.get(keyword).map(|value| value.trim().parse()).transpose();
        number.map_err(|_| bad(format!("{} is a whole number", named(keyword))))
    }

    /// What the value stands for. The first choice is the default.
    pub(super) fn choice<T: Copy>(&self, keyword: &str, choices: &[(&str, T)]) -> Result<T> {
        let given = self.get(keyword).unwrap_or(choices[0].0);
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(given));
        chosen.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
            bad(format!("for Parlor, {} is one of {}", named(keyword), words.join(", ")))
        })
    }

    /// The file that is named, or else the user's usual one if that exists.
    pub(super) fn file(&self, keyword: &str, usual: UserFile) -> Option<PathBuf> {
        self.get(keyword).map(PathBuf::from).or_else(|| self.usual(usual))
    }

    fn usual(&self, file: UserFile) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(file.path_in_home())).filter(|path| path.exists())
    }
}

fn keyword(name: &str) -> Option<&'static str> {
    KEYWORDS.into_iter().map(|(keyword, _)| keyword).find(|&keyword| keyword == name)
}

fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((ipv6, rest)) => (ipv6, rest.strip_prefix(':').unwrap_or(rest)),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

fn decoded(part: &str) -> Result<String> {
    Ok(percent_decode_str(part).decode_utf8().map_err(|_| bad("write a % as %25"))?.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str, variables: &[(&str, &str)]) -> String {
        let variable = |name: &str| Some(variables.iter().find(|set| set.0 == name)?.1.to_owned());
        let values = Parameters::read(url, variable).unwrap().values;
        values.iter().map(|(keyword, value)| format!("{keyword}={value}")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_part_of_a_url_is_a_parameter() {
        for (url, expected) in [
            ("postgres://", ""),
            ("postgres://ann:a?b/c@one,two:6/db", "dbname=db host=one,two password=a?b/c port=,6 user=ann"),
            ("postgres://[::1]:6?dbname=a%20b", "dbname=a b host=::1 port=6"),
            ("postgres://%2Frun%2Fpg/db?host=other&ssl=true", "dbname=db host=other sslmode=require"),
            ("postgres://host/db?user=ann@cloud", "dbname=db host=host user=ann@cloud"),
        ] {
            assert_eq!(read(url, &[]), expected);
        }
    }

    #[test]
    fn the_url_goes_before_the_variables() {
        let set = [("PGHOST", "other"), ("PGPORT", "6"), ("PGUSER", ""), ("PGSSLMODE", "verify-full")];
        assert_eq!(read("postgres://host?sslmode=disable", &set), "host=host port=6 sslmode=disable");
    }

    #[test]
    fn an_authority_in_the_url_is_not_passed_over_unless_a_mode_says_so() {
        assert_eq!(read("postgres://?sslrootcert=ca", &[]), "sslmode=require sslrootcert=ca");
        let lenient = [("PGSSLMODE", "prefer")];
        assert_eq!(read("postgres://?sslrootcert=ca", &lenient), "sslmode=prefer sslrootcert=ca");
    }
}
