//! The choices and defaults, which the page needs before it can show anything.

use boardlens_app::api::About;
use boardlens_site::json;
use wasm_bindgen::prelude::*;

/// As `GET /api/about`.
#[wasm_bindgen]
pub fn about() -> String {
    json(&About::current())
}

fn main() {}
