//! What this server offers.

use axum::{Json, extract::State};
use boardlens_connect4::{Colour, Level};
use boardlens_mosaic::Palette;
use serde_json::{Value, json};

use crate::server::{Shared, limits::MOST_CELLS};

pub async fn about(State(app): Shared) -> Json<Value> {
    let preset = |name: &&str| {
        let palette = Palette::preset(name).ok()?;
        Some(json!({ "name": name, "palette": codes(&palette), "empty": palette.empty() }))
    };
    let disc = |colour: &Colour| json!({ "letter": colour.letter(), "name": colour.to_string(), "colour": Palette::code(colour.srgb()) });
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "palettes": Palette::PRESETS.iter().filter_map(preset).collect::<Vec<_>>(),
        "discs": Colour::ALL.iter().map(disc).collect::<Vec<_>>(),
        "levels": Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>(),
        "limits": { "photo_bytes": app.photos.most_bytes, "cells": MOST_CELLS },
    }))
}

pub fn codes(palette: &Palette) -> Vec<String> {
    palette.colours().iter().copied().map(Palette::code).collect()
}
