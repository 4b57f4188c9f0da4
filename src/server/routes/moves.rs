//! Changes to a game's board on a person's word.

use anyhow::Context;
use axum::{
    Json,
    extract::{Path, RawQuery, State},
};
use boardlens_app::{
    api::{self, Dropped, SetBoard, Tap, parse},
    session::{self, Change, Disc},
};

use crate::server::{
    Shared,
    reply::Reply,
    request::{Incoming, parameter},
};

type Changed = Reply<Json<session::State>>;

pub async fn board(
    app: Shared,
    game: Path<String>,
    query: RawQuery,
    incoming: Incoming,
) -> Changed {
    change(app, game, query, incoming, |bytes| parse::<SetBoard>(bytes)?.change()).await
}

pub async fn tap(app: Shared, game: Path<String>, query: RawQuery, incoming: Incoming) -> Changed {
    change(app, game, query, incoming, |bytes| parse::<Tap>(bytes)?.change()).await
}

pub async fn drop_disc(
    app: Shared,
    game: Path<String>,
    query: RawQuery,
    incoming: Incoming,
) -> Changed {
    change(app, game, query, incoming, |bytes| parse::<Disc>(bytes)?.change()).await
}

pub async fn undo(app: Shared, game: Path<String>, query: RawQuery, incoming: Incoming) -> Changed {
    change(app, game, query, incoming, |_| Ok(Change::Undo)).await
}

pub async fn dropped(State(app): Shared, Path(game): Path<String>, incoming: Incoming) -> Changed {
    let (ticket, bytes) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    ticket.run(move || Ok(Json(parse::<Dropped>(&bytes)?.tell(&mut seat.session())?))).await
}

async fn change(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    incoming: Incoming,
    read: fn(&[u8]) -> boardlens_app::Result<Change>,
) -> Changed {
    let (ticket, bytes) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    let version = parameter(query.as_deref(), "version").map(str::parse).transpose();
    let version = version.context("version must be a whole number")?;
    ticket.run(move || Ok(Json(api::change(&mut seat.session(), version, || read(&bytes))?))).await
}
