//! Everything that changes a game's board.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::Context;
use axum::{
    Json,
    body::Body,
    extract::{Path, RawQuery, State},
};
use boardlens_connect4::{Cell, Column, Grid};
use boardlens_picture::Picture;
use boardlens_vision::Tracker;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    events::Report,
    options::{reading::ReaderOptions, seating::Seating, seconds},
    server::{
        App, Shared,
        flags::{self, Options},
        games::Seat,
        lock::lock,
        reply::{Reply, parameter, parse},
        state::state,
    },
    table::Table,
};

const MOST_FRAME_PIXELS: u64 = 4096 * 2304;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Disc {
    colour: Option<String>,
    column: usize,
}

impl Disc {
    fn dropped_on(&self, table: &Table) -> anyhow::Result<Grid> {
        let column = Column::from_number(self.column).context("a column is from 1 to 7")?;
        table.with_disc(column, self.colour.as_deref().map(str::parse).transpose()?)
    }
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
        let events = sighted(&mut table, settled);
        let mut state = state(&table, events, tracker.trouble());
        state["holes"] = holes(&table, &frame, |cell| tracker.centre(cell));
        Ok(Json(state))
    };
    ticket.run(see).await
}

pub async fn photo(State(app): Shared, Path(game): Path<String>, body: Body) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.photos.enter(body).await?;
    let seat = app.games.get(&game)?;
    let read = move || {
        let photo = Picture::decode(&bytes).context("cannot read that file")?;
        let (reading, mut table) = (seat.reader.read(&photo), lock(&seat.table));
        let events = sighted(&mut table, reading.iter().map(|reading| *reading.grid()));
        let mut state = state(&table, events, reading.as_ref().err());
        state["holes"] = holes(&table, &photo, |cell| Some(reading.as_ref().ok()?.centre(cell)));
        Ok(Json(state))
    };
    ticket.run(read).await
}

/// Takes in boards as the camera has seen them.
fn sighted(table: &mut Table, grids: impl IntoIterator<Item = Grid>) -> Vec<Report> {
    let see = |grid| Report::of_sighting(&table.observe(&table.facing(grid)));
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
        let events = table.observe(&grid)?.iter().map(Report::of).collect();
        tracker.correct(&table.facing(grid));
        Ok(Json(state(&table, events, None)))
    };
    ticket.run(set).await
}
