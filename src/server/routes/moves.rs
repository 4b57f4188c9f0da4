//! Changes to a game's board on a person's word.

use anyhow::Context;
use axum::{
    Json,
    extract::{Path, RawQuery, State},
};
use boardlens_app::{
    api::{self, Dropped, SetBoard, Table, Tap, parse},
    session,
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
    change(app, game, query, incoming, |table, version, bytes| {
        api::change(table.session()?, version, || parse::<SetBoard>(bytes)?.change())
    })
    .await
}

pub async fn tap(app: Shared, game: Path<String>, query: RawQuery, incoming: Incoming) -> Changed {
    change(app, game, query, incoming, |table, version, bytes| {
        api::change(table.session()?, version, || parse::<Tap>(bytes)?.change())
    })
    .await
}

pub async fn drop_disc(
    app: Shared,
    game: Path<String>,
    query: RawQuery,
    incoming: Incoming,
) -> Changed {
    change(app, game, query, incoming, |table, version, bytes| {
        table.drop_disc(version, &parse(bytes)?)
    })
    .await
}

pub async fn undo(app: Shared, game: Path<String>, query: RawQuery, incoming: Incoming) -> Changed {
    change(app, game, query, incoming, |table, version, _| table.undo(version)).await
}

pub async fn dropped(State(app): Shared, Path(game): Path<String>, incoming: Incoming) -> Changed {
    let (ticket, bytes) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    ticket.run(move || Ok(Json(parse::<Dropped>(&bytes)?.tell(seat.table().session()?)?))).await
}

async fn change(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    incoming: Incoming,
    make: fn(&mut Table, Option<u64>, &[u8]) -> boardlens_app::Result<session::State>,
) -> Changed {
    let (ticket, bytes) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    let version = parameter(query.as_deref(), "version").map(str::parse).transpose();
    let version = version.context("version must be a whole number")?;
    ticket.run(move || Ok(Json(make(&mut seat.table(), version, &bytes)?))).await
}
