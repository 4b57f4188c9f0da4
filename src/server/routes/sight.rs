//! Pictures of a game's real board. Each is decoded before its game is locked.

use axum::{
    Json,
    extract::{Path, RawQuery, State},
};
use boardlens_app::{
    api::{Frame, Photo, Sighted},
    units::seconds,
};

use crate::server::{
    Shared,
    reply::Reply,
    request::{Incoming, parameter},
};

pub async fn frame(
    State(app): Shared,
    Path(game): Path<String>,
    RawQuery(query): RawQuery,
    incoming: Incoming,
) -> Reply<Json<Sighted>> {
    let (ticket, bytes) = app.frames.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    let time = match parameter(query.as_deref(), "time") {
        Some(stated) => seconds(stated).map_err(anyhow::Error::msg)?,
        None => seat.started.elapsed(),
    };
    ticket.run(move || Ok(Json(Frame::decode(&bytes)?.show(seat.table().session()?, time)))).await
}

pub async fn photo(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<Sighted>> {
    let (ticket, bytes) = app.photos.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    ticket.run(move || Ok(Json(Photo::decode(&bytes)?.show(seat.table().session()?)))).await
}
