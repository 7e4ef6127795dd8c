//! What the `ssl…` parameters ask of a connection.

use std::path::Path;
use std::sync::Arc;

use rustls::crypto::ring;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, RootCertStore};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificates::{Authorities, Verifier};
use super::parameters::{Parameters, bad, named};
use super::user_files::UserFile;
use crate::Result;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

const MODES: [(&str, Mode); 6] = [
    ("prefer", Mode::Prefer),
    ("disable", Mode::Disable),
    ("allow", Mode::Allow),
    ("require", Mode::Require),
    ("verify-ca", Mode::VerifyCa),
    ("verify-full", Mode::VerifyFull),
];

pub(super) struct Tls {
    /// The next is for when the server refuses this one.
    pub tries: &'static [SslMode],
    pub connector: MakeRustlsConnect,
}

impl Tls {
    pub(super) fn read(asked: &Parameters) -> Result<Self> {
        let mut mode = asked.choice("sslmode", &MODES)?;
        // Anybody can get a certificate from a public authority, so its name is all that counts.
        let is_system = asked.get("sslrootcert") == Some("system");
        if is_system && mode != Mode::Disable {
            mode = Mode::VerifyFull;
        }
        let file = asked
            .file("sslrootcert", UserFile::Authorities)
            .filter(|file| !is_system && (mode >= Mode::Require || mode > Mode::Disable && file.exists()));
        if file.is_none() && mode == Mode::VerifyCa {
            return Err(bad("sslmode=verify-ca needs an sslrootcert file"));
        }
        let revokes =
            asked.file("sslcrl", UserFile::Revocations).is_some() || asked.get("sslcrldir").is_some();
        if revokes && (file.is_some() || mode == Mode::VerifyFull) {
            return Err(bad("Parlor cannot check for revoked certificates (sslcrl, sslcrldir or root.crl)"));
        }

        #[expect(deprecated, reason = "ring is the only provider built in")]
        let provider = Arc::new(ring::default_provider());
        let algorithms = provider.signature_verification_algorithms;
        let builder = ClientConfig::builder_with_provider(provider)
            .with_protocol_versions(&versions(asked)?)
            .map_err(|_| bad("the ssl_…_protocol_version parameters allow neither TLSv1.2 nor TLSv1.3"))?;
        let builder = if file.is_none() && mode == Mode::VerifyFull {
            builder.with_root_certificates(RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() })
        } else {
            let authorities = file.map(|file| read("sslrootcert", &file, authorities)).transpose()?;
            let verifier = Verifier { authorities, checks_name: mode == Mode::VerifyFull, algorithms };
            builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier))
        };
        let own = if mode == Mode::Disable { None } else { own_certificate(asked)? };
        let mut config = match own {
            Some(own) => builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own))),
            None => builder.with_no_client_auth(),
        };
        config.enable_sni = asked.get("sslsni") != Some("0");
        config.alpn_protocols = vec![b"postgresql".to_vec()];

        let tries: &[_] = match mode {
            Mode::Disable => &[SslMode::Disable],
            Mode::Allow => &[SslMode::Disable, SslMode::Prefer],
            Mode::Prefer => &[SslMode::Prefer, SslMode::Disable],
            _ => &[SslMode::Require],
        };
        if asked.get("sslnegotiation") == Some("direct") && mode < Mode::Require {
            return Err(bad("sslnegotiation=direct needs sslmode=require or stricter"));
        }
        Ok(Self { tries, connector: MakeRustlsConnect::new(config) })
    }
}

fn versions(asked: &Parameters) -> Result<Vec<&'static rustls::SupportedProtocolVersion>> {
    let minors = |usual, other| [usual, other, ("TLSv1.1", 1), ("TLSv1", 0)];
    let (older, newer) = (("TLSv1.2", 2), ("TLSv1.3", 3));
    let allowed = asked.choice("ssl_min_protocol_version", &minors(older, newer))?
        ..=asked.choice("ssl_max_protocol_version", &minors(newer, older))?;
    let known = [(3, &TLS13), (2, &TLS12)].into_iter();
    Ok(known.filter(|(minor, _)| allowed.contains(minor)).map(|(_, version)| version).collect())
}

/// Not by `with_client_auth_cert`, which refuses certificates of version 1.
fn own_certificate(asked: &Parameters) -> Result<Option<CertifiedKey>> {
    let is_sent = asked.choice("sslcertmode", &[("allow", true), ("disable", false)])?;
    let Some(file) = asked.file("sslcert", UserFile::Certificate).filter(|file| is_sent && file.exists())
    else {
        return Ok(None);
    };
    let key = asked.file("sslkey", UserFile::Key).ok_or_else(|| bad("sslcert needs an sslkey file"))?;
    let key = read("sslkey", &key, |file| {
        let key = PrivateKeyDer::pem_file_iter(file)?.next().ok_or("it holds no unencrypted PEM key")??;
        Ok(ring::sign::any_supported_type(&key)?)
    })?;
    Ok(Some(CertifiedKey::new(read("sslcert", &file, certificates)?, key)))
}

type Read<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn read<T>(keyword: &str, file: &Path, reader: impl Fn(&Path) -> Read<T>) -> Result<T> {
    reader(file)
        .map_err(|error| bad(format!("cannot read {} as {}: {error}", file.display(), named(keyword))))
}

fn certificates(file: &Path) -> Read<Vec<CertificateDer<'static>>> {
    let found = CertificateDer::pem_file_iter(file)?.collect::<std::result::Result<Vec<_>, _>>()?;
    if found.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(found) }
}

fn authorities(file: &Path) -> Read<Authorities> {
    Ok(Authorities::new(certificates(file)?)?)
}
