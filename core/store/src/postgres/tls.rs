//! Which servers' certificates are accepted.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{Error, Result};

pub(super) enum Trust<'a> {
    /// Encrypts without asking who is there, which is what `prefer` and `require` mean to PostgreSQL.
    Anyone,
    /// The authorities that browsers trust.
    Public,
    /// The authorities in this PEM file.
    File(&'a str),
    /// The same, whatever host the certificate is for.
    AnyNameFrom(&'a str),
}

pub(super) fn connector(trust: Trust) -> Result<MakeRustlsConnect> {
    #[expect(deprecated, reason = "so is the other way to choose ring, the only provider built in")]
    let builder = ClientConfig::builder();
    let algorithms = builder.crypto_provider().signature_verification_algorithms;
    let nameless = |authorities| Arc::new(Nameless { authorities, algorithms });
    let read = |file| {
        authorities(file).map_err(|error| Error::BadUrl(format!("cannot read sslrootcert {file}: {error}")))
    };
    let builder = match trust {
        Trust::Anyone => builder.dangerous().with_custom_certificate_verifier(nameless(None)),
        Trust::AnyNameFrom(file) => {
            builder.dangerous().with_custom_certificate_verifier(nameless(Some(read(file)?)))
        }
        Trust::Public => {
            builder.with_root_certificates(RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() })
        }
        Trust::File(file) => builder.with_root_certificates(read(file)?),
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

fn authorities(file: &str) -> std::result::Result<RootCertStore, Box<dyn std::error::Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(file)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(roots) }
}

/// Does not look at a certificate's name, nor without `authorities` at who signed it.
#[derive(Debug)]
struct Nameless {
    authorities: Option<RootCertStore>,
    algorithms: WebPkiSupportedAlgorithms,
}

type Verified<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Nameless {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Verified<ServerCertVerified> {
        if let Some(roots) = &self.authorities {
            let parsed = certificate.try_into()?;
            verify_server_cert_signed_by_trust_anchor(&parsed, roots, chain, now, self.algorithms.all)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
