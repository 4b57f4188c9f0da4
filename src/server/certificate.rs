//! A certificate of our own, since a phone's browser gives no camera without HTTPS.

use std::{
    fs, io,
    net::IpAddr,
    path::Path,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, KeyPair, date_time_ymd};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        crypto::ring,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
};

use crate::exit::tell;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Apple's devices refuse a certificate that lasts more than 825 days.
const VALID_DAYS: u32 = 800;

pub struct Identity(pub(super) TlsAcceptor);

impl Identity {
    /// The certificate of earlier runs, so that a browser warns only once, or else a new one.
    pub fn load_or_create(addresses: &[IpAddr]) -> Result<Self> {
        let path =
            etcetera::choose_base_strategy()?.data_dir().join("boardlens").join("certificate.pem");
        let age = fs::metadata(&path)
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        let kept =
            fs::read(&path).ok().filter(|_| age.is_some_and(|age| age < DAY * (VALID_DAYS - 30)));
        if let Some(identity) = kept.and_then(|pem| Self::from_pem(&pem).ok()) {
            return Ok(identity);
        }
        let pem = generate(addresses).context("cannot make a certificate")?;
        if let Err(error) = save(&path, &pem) {
            tell(format_args!(
                "warning: cannot keep the certificate in {}, so browsers will warn again: {error}",
                path.display()
            ));
        }
        Self::from_pem(pem.as_bytes())
    }

    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but builds with a C compiler alone"
    )]
    fn from_pem(pem: &[u8]) -> Result<Self> {
        let (certificate, key) =
            (CertificateDer::from_pem_slice(pem)?, PrivateKeyDer::from_pem_slice(pem)?);
        let versions = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?;
        let config = versions.with_no_client_auth().with_single_cert(vec![certificate], key)?;
        Ok(Self(Arc::new(config).into()))
    }
}

/// The certificate and its key.
fn generate(addresses: &[IpAddr]) -> Result<String> {
    let names: Vec<_> =
        addresses.iter().map(IpAddr::to_string).chain(["localhost".to_owned()]).collect();
    let (mut params, key) = (CertificateParams::new(names)?, KeyPair::generate()?);
    params.distinguished_name.push(DnType::CommonName, "boardlens");
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    params.not_before = date_time_ymd(1970, 1, 1) + SystemTime::UNIX_EPOCH.elapsed()? - DAY;
    params.not_after = params.not_before + DAY * VALID_DAYS;
    Ok(params.self_signed(&key)?.pem() + &key.serialize_pem())
}

/// A temporary file is private to its owner, as a key should be.
fn save(path: &Path, pem: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let scratch = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&scratch, pem)?;
    Ok(scratch.persist(path).map(drop)?)
}
