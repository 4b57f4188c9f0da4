//! Pictures of a game's real board.

use std::time::Duration;

use anyhow::Context;
use axum::{
    Json,
    body::Body,
    extract::{Path, RawQuery, State},
};
use boardlens_connect4::{Cell, Grid, referee::Referee};
use boardlens_picture::Picture;
use serde_json::{Value, json};

use crate::{
    events::Report,
    options::seconds,
    server::{Shared, lock::lock, reply::Reply, request::parameter, state::state},
    table::{Ruling, Table},
};

const MOST_FRAME_PIXELS: u64 = 4096 * 2304;

pub async fn frame(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.frames.enter(body).await?;
    let seat = app.games.get(&game)?;
    let stated = parameter(query.as_deref(), "time");
    let time: Duration =
        stated.map_or(Ok(seat.started.elapsed()), seconds).map_err(anyhow::Error::msg)?;
    let see = move || {
        let frame =
            Picture::decode_at_most(&bytes, MOST_FRAME_PIXELS).context("cannot read the frame")?;
        let mut tracker = lock(&seat.tracker);
        let (settled, mut table) = (tracker.see(&frame, time), lock(&seat.table));
        let events = sighted(&mut table, settled, Referee::observe);
        let mut state = state(&table, events, tracker.trouble());
        state["holes"] = holes(&table, &frame, |cell| tracker.centre(cell));
        Ok(Json(state))
    };
    ticket.run(see).await
}

/// Photos need not be of one board, so each is read by itself, without the tracker's memory.
pub async fn photo(State(app): Shared, Path(game): Path<String>, body: Body) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.photos.enter(body).await?;
    let seat = app.games.get(&game)?;
    let read = move || {
        let photo = Picture::decode(&bytes).context("cannot read that file")?;
        let (reading, mut table) = (seat.reader.read(&photo), lock(&seat.table));
        let grid = reading.iter().map(|reading| *reading.grid());
        let events = sighted(&mut table, grid, Referee::observe_any_game);
        let mut state = state(&table, events, reading.as_ref().err());
        state["holes"] = holes(&table, &photo, |cell| Some(reading.as_ref().ok()?.centre(cell)));
        Ok(Json(state))
    };
    ticket.run(read).await
}

/// Takes in boards as the camera has seen them.
fn sighted(
    table: &mut Table,
    grids: impl IntoIterator<Item = Grid>,
    ruling: Ruling,
) -> Vec<Report> {
    let see = |grid| Report::of_sighting(&table.take_in(&table.facing(grid), ruling));
    grids.into_iter().flat_map(see).collect()
}

/// The centre of each hole, in the order of the state's grid, as shares of the picture's sides.
fn holes(table: &Table, picture: &Picture, centre: impl Fn(Cell) -> Option<[f32; 2]>) -> Value {
    let place = |cell: Cell| {
        let column = table.facing_column(cell.column());
        let [x, y] = centre(Cell::new(column, cell.row())?)?;
        Some(
            [x / picture.width() as f32, y / picture.height() as f32]
                .map(|share| (f64::from(share) * 1e4).round() / 1e4),
        )
    };
    json!(Cell::all().map(place).collect::<Option<Vec<_>>>())
}
