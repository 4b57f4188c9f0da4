//! Starting, showing and forgetting a game.

use std::{sync::Mutex, time::Instant};

use axum::{
    Json,
    body::Body,
    extract::{Path, State},
};
use boardlens_connect4::Grid;
use boardlens_vision::Tracker;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    options::{reading::ReaderOptions, seating::Seating},
    server::{
        Shared,
        disc::Disc,
        flags::{self, Options},
        games::Seat,
        lock::lock,
        reply::Reply,
        request::parse,
        state::state,
    },
    table::Table,
};

#[derive(clap::Args)]
struct Settings {
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    reader: ReaderOptions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    #[serde(default)]
    options: Options,
    discs: Option<Vec<Disc>>,
    #[serde(default)]
    guessed: usize,
    /// Whether the discs are listed from the other side of the board.
    #[serde(default)]
    turned: bool,
}

/// Sets these discs up. The table first sees the `guessed` ones all at once, as it did before.
fn replay(
    table: &mut Table,
    discs: &[Disc],
    Start { guessed, turned, .. }: &Start,
) -> anyhow::Result<()> {
    let mut rehearsal = table.clone();
    for played in 0..=discs.len() {
        let grid = match played.checked_sub(1) {
            Some(last) => discs[last].dropped_on(&rehearsal)?,
            None => Grid::EMPTY,
        };
        rehearsal.observe(&grid)?;
        if played >= discs.len().min(*guessed) {
            table.observe(&if *turned { grid.mirrored() } else { grid })?;
        }
    }
    Ok(())
}

pub async fn create(State(app): Shared, body: Body) -> Reply<Json<Value>> {
    let start: Start = parse(&app.thoughts.enter(body).await?.1)?;
    let Settings { seating, reader } = flags::parse(&start.options)?;
    let mut table = seating.table();
    if let Some(discs) = &start.discs {
        replay(&mut table, discs, &start)?;
    }
    let (mut state, reader) = (state(&table, Vec::new(), None), reader.reader()?);
    let tracker = Mutex::new(Tracker::new(reader.clone()));
    state["game"] = app
        .games
        .add(Seat { table: Mutex::new(table), tracker, reader, started: Instant::now() })?
        .into();
    Ok(Json(state))
}

pub async fn show(State(app): Shared, Path(game): Path<String>) -> Reply<Json<Value>> {
    Ok(Json(state(&lock(&app.games.get(&game)?.table), Vec::new(), None)))
}

pub async fn delete(State(app): Shared, Path(game): Path<String>) -> Json<Value> {
    app.games.remove(&game);
    Json(json!({}))
}
