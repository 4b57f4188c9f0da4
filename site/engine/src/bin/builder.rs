//! Following a mosaic while it is built.

use boardlens_app::api::{GlanceRequest, PlanRequest, parse};
use boardlens_site::{Reply, json};
use wasm_bindgen::prelude::*;

/// As `POST /api/plan`.
#[wasm_bindgen]
pub fn plan(request: &[u8]) -> Reply {
    Ok(json(&parse::<PlanRequest>(request)?.run()?))
}

/// As `POST /api/glance`.
#[wasm_bindgen]
pub fn glance(request: &[u8]) -> Reply {
    Ok(json(&parse::<GlanceRequest>(request)?.run()?))
}

fn main() {}
