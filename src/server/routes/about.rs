//! What this server offers.

use axum::{Json, extract::State};
use boardlens_connect4::{Colour, Level};
use boardlens_export::piece_outline;
use boardlens_mosaic::{Design, Game, MAX_PLAYERS, Objective, Palette, Tone};
use boardlens_vision::Tracker;
use serde_json::{Map, Value, json};

use super::solve::Order;
use crate::{
    format::Format,
    options::{design::USUAL_PLAYERS, exports::Pdf},
    server::{Shared, describe::codes, flags, limits::MOST_CELLS},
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
        })
    };
    let named = |&(name, colour): &(&str, _)| (name.to_owned(), Palette::code(colour).into());
    let game = |&game: &Game| json!({ "name": game.name(), "chess": game.is_chess(), "piece": piece_outline(game) });
    let objective = |objective: &Objective| json!({ "name": objective.name(), "provable": objective.has_bound() });
    let downloads = |&format: &Format| match format {
        Format::Pdf => Pdf::ALL
            .iter()
            .map(|kind| json!({ "format": format.name(), "pdf": kind.name() }))
            .collect(),
        _ => vec![json!({ "format": format.name() })],
    };
    let mut defaults = flags::defaults::<Order>();
    // These depend on other flags, so the parser does not know them.
    defaults.insert("size".into(), Design::DEFAULT_SIZE.to_string().into());
    defaults.insert("players".into(), USUAL_PLAYERS.to_string().into());
    defaults.insert("human".into(), Colour::USUAL_FIRST.to_string().into());
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "palettes": Palette::PRESETS.iter().filter_map(preset).collect::<Vec<_>>(),
        "discs": Colour::ALL.iter().map(disc).collect::<Vec<_>>(),
        "colours": Palette::NAMED_COLOURS.iter().map(named).collect::<Map<_, _>>(),
        "games": Game::ALL.iter().map(game).collect::<Vec<_>>(),
        "objectives": Objective::ALL.iter().map(objective).collect::<Vec<_>>(),
        "tones": Tone::ALL.iter().map(|tone| json!({ "name": tone.name() })).collect::<Vec<_>>(),
        "defaults": defaults,
        "frames_per_second": Tracker::FRAMES_PER_SECOND,
        "downloads": Format::ALL.iter().flat_map(downloads).collect::<Vec<_>>(),
        "levels": Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>(),
        "limits": { "photo_bytes": app.photos.most_bytes, "cells": MOST_CELLS, "players": MAX_PLAYERS, "adjustment": Design::MOST_ADJUSTMENT },
    }))
}
