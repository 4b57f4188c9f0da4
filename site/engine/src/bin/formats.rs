//! Reading pictures in every format, HEIC and SVG among them.

use boardlens_app::api;
use boardlens_site::Reply;
use wasm_bindgen::prelude::*;

/// As `POST /api/picture`.
#[wasm_bindgen]
pub fn picture(file: &[u8]) -> Reply<Vec<u8>> {
    Ok(api::working_copy(file)?)
}

fn main() {}
