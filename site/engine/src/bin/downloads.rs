//! A mosaic in every format.

use boardlens_app::api::{ExportRequest, parse};
use boardlens_site::Reply;
use wasm_bindgen::prelude::*;

/// A file that was asked for.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Its media type.
    pub media_type: String,
    /// What is amiss in it.
    pub warning: Option<String>,
}

/// As `POST /api/export`.
#[wasm_bindgen]
pub fn download(request: &[u8]) -> Reply<Download> {
    let file = parse::<ExportRequest>(request)?.run()?;
    let media_type = file.format.media_type().to_owned();
    Ok(Download { bytes: file.bytes, media_type, warning: file.warning })
}

fn main() {}
