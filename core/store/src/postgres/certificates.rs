//! Checks a server's certificate as psql does. The web's rules are stricter: they refuse what PostgreSQL's
//! manual has people make, which is of version 1 or signed by itself, and has the host as its common name.

use std::net::IpAddr;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{
    CertificateDer, ServerName, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime,
};
use rustls::{CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme};
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::{Certificate, Version};

type Verified<T> = Result<T, rustls::Error>;

/// The certificates of an `sslrootcert` file.
#[derive(Debug)]
pub(super) struct Authorities {
    certificates: Vec<CertificateDer<'static>>,
    /// The same, in their order.
    roots: RootCertStore,
}

impl Authorities {
    pub(super) fn new(certificates: Vec<CertificateDer<'static>>) -> Verified<Self> {
        let mut roots = RootCertStore::empty();
        certificates.iter().try_for_each(|certificate| roots.add(certificate.clone()))?;
        Ok(Self { certificates, roots })
    }

    /// Chains and constraints are the library's work, so this takes neither.
    fn signed_directly(
        &self,
        server: &Certificate,
        algorithms: &WebPkiSupportedAlgorithms,
    ) -> Verified<bool> {
        let signed = server.tbs_certificate.to_der().map_err(unreadable)?;
        for (authority, root) in self.certificates.iter().zip(&self.roots.roots) {
            let Ok(authority) = parsed(authority) else { continue };
            if authority.tbs_certificate.subject == server.tbs_certificate.issuer
                && root.name_constraints.is_none()
                && has_signed(&authority, &signed, server.signature.raw_bytes(), algorithms.all)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[derive(Debug)]
pub(super) struct Verifier {
    /// With none, any certificate will do.
    pub authorities: Option<Authorities>,
    pub checks_name: bool,
    pub algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Verified<ServerCertVerified> {
        let Some(authorities) = &self.authorities else { return Ok(ServerCertVerified::assertion()) };
        let server = parsed(certificate)?;
        let validity = server.tbs_certificate.validity;
        if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
            return Err(CertificateError::NotValidYet.into());
        }
        if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
            return Err(CertificateError::Expired.into());
        }
        if !authorities.certificates.contains(certificate) {
            if server.tbs_certificate.version == Version::V3 {
                let (server, all) = (certificate.try_into()?, self.algorithms.all);
                verify_server_cert_signed_by_trust_anchor(&server, &authorities.roots, chain, now, all)?;
            } else if !authorities.signed_directly(&server, &self.algorithms)? {
                return Err(CertificateError::UnknownIssuer.into());
            }
        }
        if self.checks_name && !is_for(&server, &host.to_str())? {
            return Err(CertificateError::NotValidForName.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        let fitting = self.algorithms.mapping.iter().find(|(scheme, _)| *scheme == signed.scheme);
        let fitting = fitting.map_or(&[][..], |(_, algorithms)| algorithms);
        match has_signed(&parsed(certificate)?, message, signed.signature(), fitting)? {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        verify_tls13_signature_with_raw_key(message, &key(&parsed(certificate)?)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn unreadable(_: impl std::error::Error) -> rustls::Error {
    CertificateError::BadEncoding.into()
}

fn parsed(certificate: &CertificateDer) -> Verified<Certificate> {
    Certificate::from_der(certificate).map_err(unreadable)
}

fn key(owner: &Certificate) -> Verified<SubjectPublicKeyInfoDer<'static>> {
    Ok(owner.tbs_certificate.subject_public_key_info.to_der().map_err(unreadable)?.into())
}

fn has_signed(
    signer: &Certificate,
    message: &[u8],
    signature: &[u8],
    algorithms: &[&dyn SignatureVerificationAlgorithm],
) -> Verified<bool> {
    let key = key(signer)?;
    let key = webpki::RawPublicKeyEntity::try_from(&key).map_err(unreadable)?;
    Ok(algorithms.iter().any(|&algorithm| key.verify_signature(algorithm, message, signature).is_ok()))
}

/// The common name counts only where no alternative name is of the host's kind.
fn is_for(server: &Certificate, host: &str) -> Verified<bool> {
    let octets = host.parse().ok().map(|address| match address {
        IpAddr::V4(v4) => v4.octets().to_vec(),
        IpAddr::V6(v6) => v6.octets().to_vec(),
    });
    let alternatives = server.tbs_certificate.get::<SubjectAltName>().map_err(unreadable)?;
    let mut has_kind = false;
    for name in alternatives.iter().flat_map(|(_, names)| &names.0) {
        match name {
            GeneralName::DnsName(name) if covers(name.as_bytes(), host) => return Ok(true),
            GeneralName::IpAddress(address) if octets.as_deref() == Some(address.as_bytes()) => {
                return Ok(true);
            }
            GeneralName::DnsName(_) => has_kind |= octets.is_none(),
            GeneralName::IpAddress(_) => has_kind |= octets.is_some(),
            _ => {}
        }
    }
    let mut subject = server.tbs_certificate.subject.0.iter().flat_map(|part| part.0.iter());
    let common = subject.find(|attribute| attribute.oid == COMMON_NAME);
    Ok(!has_kind && common.is_some_and(|name| covers(name.value.value(), host)))
}

/// A `*` stands for the whole first label.
fn covers(name: &[u8], host: &str) -> bool {
    match (name.strip_prefix(b"*."), host.split_once('.')) {
        (Some(domain), Some((_, rest))) => domain.eq_ignore_ascii_case(rest.as_bytes()),
        _ => name.eq_ignore_ascii_case(host.as_bytes()),
    }
}

#[test]
fn a_star_covers_one_label() {
    let hosts = ["db.Example.org", "example.org", "a.db.example.org", "db.example.org.test"];
    assert_eq!(hosts.map(|host| covers(b"*.example.org", host)), [true, false, false, false]);
}
