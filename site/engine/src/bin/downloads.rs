//! Files: a mosaic in every format, and saved mosaics and kits.

use boardlens_app::api::{DownloadsRequest, ExportRequest, Inventory, Opened, parse};
use boardlens_site::{Reply, json};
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

/// As `POST /api/downloads`.
#[wasm_bindgen]
pub fn offer(request: &[u8]) -> Reply {
    Ok(json(&parse::<DownloadsRequest>(request)?.run()?))
}

/// As `POST /api/check`.
#[wasm_bindgen]
pub fn check(file: &[u8]) -> Reply {
    Ok(json(&Opened::from_file(file)?))
}

/// As `POST /api/kit`.
#[wasm_bindgen]
pub fn kit(file: &[u8]) -> Reply {
    Ok(json(&Inventory::from_file(file)?))
}

fn main() {}
