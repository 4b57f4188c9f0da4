//! What this server offers.

use axum::{Json, extract::State};
use boardlens_connect4::{Colour, Level};
use boardlens_mosaic::{Design, Game, MAX_PLAYERS, Objective, Palette, Tone};
use serde_json::{Map, Value, json};

use crate::{
    options::design::USUAL_PLAYERS,
    server::{Shared, limits::MOST_CELLS},
};

pub async fn about(State(app): Shared) -> Json<Value> {
    let preset = |name: &&str| {
        let palette = Palette::preset(name).ok()?;
        Some(json!({ "name": name, "palette": codes(&palette), "empty": palette.empty() }))
    };
    let disc = |colour: &Colour| {
        json!({
            "letter": colour.letter(),
            "name": colour.to_string(),
            "colour": Palette::code(colour.srgb()),
            "dark": colour.is_dark(),
            "opponent": colour.usual_opponent().to_string(),
        })
    };
    let named = |&(name, colour): &(&str, _)| (name.to_owned(), Palette::code(colour).into());
    let bounded = Objective::ALL.iter().filter(|objective| objective.has_bound());
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "palettes": Palette::PRESETS.iter().filter_map(preset).collect::<Vec<_>>(),
        "discs": Colour::ALL.iter().map(disc).collect::<Vec<_>>(),
        "colours": Palette::NAMED_COLOURS.iter().map(named).collect::<Map<_, _>>(),
        "provable": bounded.map(|objective| objective.name()).collect::<Vec<_>>(),
        "defaults": {
            "game": Game::default().name(),
            "size": Design::DEFAULT_SIZE,
            "players": USUAL_PLAYERS,
            "objective": Objective::default().name(),
            "tone": Tone::default().name(),
            "human": Colour::USUAL_FIRST.to_string(),
        },
        "levels": Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>(),
        "limits": { "photo_bytes": app.photos.most_bytes, "cells": MOST_CELLS, "players": MAX_PLAYERS },
    }))
}

pub fn codes(palette: &Palette) -> Vec<String> {
    palette.colours().iter().copied().map(Palette::code).collect()
}
