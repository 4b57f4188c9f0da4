//! Mosaics and palettes as the API shows them.

use anyhow::Result;
use boardlens_mosaic::{Mosaic, Palette};
use serde_json::{Value, json};

/// A mosaic with an order in which to play its pieces.
pub fn described(mosaic: &Mosaic) -> Result<Value> {
    let order: Vec<_> =
        mosaic.games().concat().iter().map(|step| mosaic.board().index(step.point)).collect();
    Ok(json!({ "mosaic": serde_json::from_str::<Value>(&mosaic.to_json())?, "order": order }))
}

pub fn codes(palette: &Palette) -> Vec<String> {
    palette.colours().iter().copied().map(Palette::code).collect()
}
