//! Starting, showing and forgetting a game.

use axum::{
    Json,
    body::Body,
    extract::{Path, State},
};
use boardlens_app::{
    api::{Created, NewGame, Nothing, parse},
    session,
};

use crate::server::{Shared, reply::Reply};

pub async fn create(State(app): Shared, body: Body) -> Reply<Json<Created>> {
    let (_ticket, bytes) = app.thoughts.enter(body).await?;
    let session = parse::<NewGame>(&bytes)?.session()?;
    let state = session.state();
    Ok(Json(Created::new(app.games.add(session)?, state)))
}

pub async fn show(State(app): Shared, Path(game): Path<String>) -> Reply<Json<session::State>> {
    let seat = app.games.get(&game)?;
    Ok(Json(tokio::task::spawn_blocking(move || seat.session().state()).await?))
}

pub async fn delete(State(app): Shared, Path(game): Path<String>) -> Json<Nothing> {
    app.games.remove(&game);
    Json(Nothing::default())
}
