//! The files that psql reads for its user: passwords, services and certificates.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Error, Result};

pub(super) const HOME_VARIABLE: &str = if cfg!(windows) { "APPDATA" } else { "HOME" };

#[derive(Clone, Copy)]
pub(super) enum UserFile {
    Passwords,
    Services,
    Authorities,
    Revocations,
    Certificate,
    Key,
}

impl UserFile {
    pub(super) fn path_in_home(self) -> &'static str {
        let (unix, windows) = match self {
            Self::Passwords => (".pgpass", "postgresql/pgpass.conf"),
            Self::Services => (".pg_service.conf", "postgresql/.pg_service.conf"),
            Self::Authorities => (".postgresql/root.crt", "postgresql/root.crt"),
            Self::Revocations => (".postgresql/root.crl", "postgresql/root.crl"),
            Self::Certificate => (".postgresql/postgresql.crt", "postgresql/postgresql.crt"),
            Self::Key => (".postgresql/postgresql.key", "postgresql/postgresql.key"),
        };
        if cfg!(windows) { windows } else { unix }
    }
}

/// The parameters of a service, from the first file that has it.
pub(super) fn service(name: &str, files: impl Iterator<Item = PathBuf>) -> Result<Vec<(String, String)>> {
    let heading = format!("[{name}]");
    for text in files.filter_map(|file| fs::read_to_string(file).ok()) {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        if lines.any(|line| line == heading) {
            let section = lines.take_while(|line| !line.starts_with('['));
            let pairs = section.map(|line| line.split_once('=').unwrap_or((line, "")));
            return Ok(pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect());
        }
    }
    Err(Error::BadUrl(format!("no service file defines {heading}")))
}

/// From the first line that fits a host, a port, a database and a user.
pub(super) fn password(file: &Path, wanted: [&str; 4]) -> Option<String> {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(&file.metadata().ok()?) & 0o077 != 0 {
        tracing::warn!("{} is passed over, since others may use it. Give it mode 600.", file.display());
        return None;
    }
    let fits = |fields: &Vec<String>| {
        fields.len() > wanted.len()
            && wanted.iter().zip(fields).all(|(it, field)| field == "*" || field == it)
    };
    let text = fs::read_to_string(file).ok()?;
    let mut found = text.lines().filter(|line| !line.starts_with('#')).map(fields).find(fits)?;
    Some(found.swap_remove(wanted.len()))
}

fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field, mut signs) = (Vec::new(), String::new(), line.chars());
    while let Some(sign) = signs.next() {
        match sign {
            ':' => fields.push(std::mem::take(&mut field)),
            '\\' => field.push(signs.next().unwrap_or('\\')),
            _ => field.push(sign),
        }
    }
    fields.push(field);
    fields
}
