//! Changes to a game's board on a person's word.

use anyhow::Context;
use axum::{
    Json,
    body::Body,
    extract::{Path, RawQuery, State},
};
use boardlens_connect4::{Cell, Grid, referee::Referee};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    events::Report,
    server::{
        App, Shared,
        disc::Disc,
        lock::lock,
        reply::Reply,
        request::{parameter, parse},
        state::state,
    },
    table::Table,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Board {
    grid: String,
}

pub async fn board(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Json<Value>> {
    change(&app, (&game, query), body, |_, bytes| Ok(parse::<Board>(bytes)?.grid.parse()?)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tap {
    cell: usize,
}

pub async fn tap(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Json<Value>> {
    change(&app, (&game, query), body, |table, bytes| {
        let cell = Cell::all().nth(parse::<Tap>(bytes)?.cell).context("a cell is from 0 to 41")?;
        Ok(table.tapped(cell)?)
    })
    .await
}

pub async fn drop_disc(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Json<Value>> {
    change(&app, (&game, query), body, |table, bytes| Ok(parse::<Disc>(bytes)?.dropped_on(table)?))
        .await
}

pub async fn undo(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Json<Value>> {
    change(&app, (&game, query), body, |table, _| Ok(table.undone()?)).await
}

/// Sets the board on a person's word, which the camera's tracker takes too. A request for another
/// version of the board changes nothing, so that one whose reply was lost can be sent again.
async fn change(
    app: &App,
    (game, query): (&str, Option<String>),
    body: Body,
    grid: fn(&Table, &[u8]) -> Reply<Grid>,
) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.frames.enter(body).await?;
    let seat = app.games.get(game)?;
    let version = parameter(query.as_deref(), "version").map(str::parse::<u64>).transpose();
    let version = version.context("version must be a whole number")?;
    let set = move || {
        let (mut tracker, mut table) = (lock(&seat.tracker), lock(&seat.table));
        if version.is_some_and(|version| version != table.version()) {
            return Ok(Json(state(&table, Vec::new(), None)));
        }
        let grid = grid(&table, &bytes)?;
        let events = table.take_in(&grid, Referee::correct)?.iter().map(Report::of).collect();
        tracker.correct(&table.facing(grid));
        Ok(Json(state(&table, events, None)))
    };
    ticket.run(set).await
}
