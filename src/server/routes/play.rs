//! Starting, restoring, showing and forgetting a game.

use axum::{
    Json,
    extract::{Path, State},
};
use boardlens_app::{
    api::{Created, NewGame, Nothing, Table, parse},
    session,
};

use crate::server::{Shared, reply::Reply, request::Incoming};

pub async fn create(State(app): Shared, incoming: Incoming) -> Reply<Json<Created>> {
    let creator = incoming.peer.socket;
    let bytes = app.thoughts.receive(incoming).await?;
    let table = Table::new(&parse::<NewGame>(&bytes)?)?;
    let state = table.state();
    Ok(Json(Created::new(app.games.add(table, creator)?, state)))
}

pub async fn restore(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<session::State>> {
    let (ticket, bytes) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    ticket.run(move || Ok(Json(seat.table().restore(&parse(&bytes)?)?))).await
}

pub async fn show(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<session::State>> {
    let (ticket, _) = app.moves.enter(incoming, Some(&game)).await?;
    let seat = app.games.get(&game)?;
    ticket.run(move || Ok(Json(seat.table().state()))).await
}

pub async fn delete(State(app): Shared, Path(game): Path<String>) -> Json<Nothing> {
    app.games.remove(&game);
    Json(Nothing::default())
}
