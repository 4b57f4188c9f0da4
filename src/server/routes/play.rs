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
use boardlens_connect4::{Cell, Colour, Column, Grid};
use boardlens_picture::Picture;
use boardlens_vision::Tracker;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    options::{reading::ReaderOptions, seating::Seating, seconds},
    server::{
        App, Shared,
        flags::{self, Options},
        games::{Seat, Table, lock},
        reply::{Reply, parse},
    },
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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Disc {
    colour: Option<String>,
    column: usize,
}

impl Disc {
    /// The board after this disc, which is by default that of the side to move.
    fn dropped_on(&self, table: &Table) -> anyhow::Result<Grid> {
        let colour: Colour = match &self.colour {
            Some(name) => name.parse()?,
            None => table
                .referee
                .game()
                .context("the game is over, or its board has not been seen")?
                .to_move(),
        };
        let (column, mut grid) =
            (Column::from_number(self.column).context("a column is from 1 to 7")?, table.grid());
        let cell = grid.landing_cell(column).with_context(|| format!("column {column} is full"))?;
        grid[cell] = Some(colour);
        Ok(grid)
    }
}

pub async fn create(State(app): Shared, body: Body) -> Reply<Json<Value>> {
    let start: Start = parse(&app.thoughts.enter(body).await?.1)?;
    let Settings { seating, reader } = flags::parse(&start.options)?;
    let mut table = Table { referee: seating.referee(), mirror: seating.mirror, version: 0 };
    if let Some(discs) = start.discs {
        table.observe(&Grid::EMPTY)?;
        discs.iter().try_for_each(|disc| table.observe(&disc.dropped_on(&table)?).map(drop))?;
    }
    let (mut state, reader) = (table.state(Vec::new(), None), reader.reader()?);
    let tracker = Mutex::new(Tracker::new(reader.clone()));
    state["game"] = app
        .games
        .add(Seat { table: Mutex::new(table), tracker, reader, started: Instant::now() })?
        .into();
    Ok(Json(state))
}

pub async fn state(State(app): Shared, Path(game): Path<String>) -> Reply<Json<Value>> {
    Ok(Json(lock(&app.games.get(&game)?.table).state(Vec::new(), None)))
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
    let stated =
        query.iter().flat_map(|query| query.split('&')).find_map(|pair| pair.strip_prefix("time="));
    let time: Duration =
        stated.map_or(Ok(seat.started.elapsed()), seconds).map_err(anyhow::Error::msg)?;
    let see = move || {
        let frame =
            Picture::decode_at_most(&bytes, MOST_FRAME_PIXELS).context("cannot read the frame")?;
        let mut tracker = lock(&seat.tracker);
        let (settled, mut table, mut events) =
            (tracker.see(&frame, time), lock(&seat.table), Vec::new());
        for grid in settled {
            let grid = table.facing(grid);
            events.extend(table.observe(&grid)?);
        }
        let mut state = table.state(events, tracker.refusal());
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
        let seen = reading.as_ref().ok().map(|reading| table.facing(*reading.grid()));
        let events = seen.map_or(Ok(Vec::new()), |grid| table.observe(&grid))?;
        let mut state = table.state(events, reading.as_ref().err());
        state["holes"] = holes(&table, &photo, |cell| Some(reading.as_ref().ok()?.centre(cell)));
        Ok(Json(state))
    };
    ticket.run(read).await
}

/// The centre of each hole, in the order of the state's grid, as shares of the picture's sides.
fn holes(table: &Table, picture: &Picture, centre: impl Fn(Cell) -> Option<[f32; 2]>) -> Value {
    let place = |cell: Cell| {
        let column = if table.mirror { cell.column().mirrored() } else { cell.column() };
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

pub async fn board(State(app): Shared, Path(game): Path<String>, body: Body) -> Reply<Json<Value>> {
    change(&app, &game, body, |_, bytes| Ok(parse::<Board>(bytes)?.grid.parse()?)).await
}

pub async fn drop_disc(
    State(app): Shared,
    Path(game): Path<String>,
    body: Body,
) -> Reply<Json<Value>> {
    change(&app, &game, body, |table, bytes| Ok(parse::<Disc>(bytes)?.dropped_on(table)?)).await
}

pub async fn undo(State(app): Shared, Path(game): Path<String>, body: Body) -> Reply<Json<Value>> {
    change(&app, &game, body, |table, _| {
        Ok(table.referee.undone().context("there is no move to take back")?)
    })
    .await
}

/// Sets the board on a person's word, which the camera's tracker takes too.
async fn change(
    app: &App,
    game: &str,
    body: Body,
    grid: fn(&Table, &[u8]) -> Reply<Grid>,
) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.frames.enter(body).await?;
    let seat = app.games.get(game)?;
    let set = move || {
        let (mut tracker, mut table) = (lock(&seat.tracker), lock(&seat.table));
        let grid = grid(&table, &bytes)?;
        let events = table.observe(&grid)?;
        tracker.correct(&table.facing(grid));
        Ok(Json(table.state(events, None)))
    };
    ticket.run(set).await
}
