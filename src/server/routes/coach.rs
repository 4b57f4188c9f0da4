//! What the engine thinks of a game. The game is not locked while it thinks.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
};
use boardlens_app::{
    api::{Advised, Hints, Thinking, parse},
    coach::Review,
    connect4::Limit,
};

use crate::server::{App, Shared, games::Seat, reply::Reply, request::Incoming, stop::StopOnDrop};

/// Thinks until done, or until the client has gone.
async fn think<T: Send + 'static>(
    app: &App,
    game: &str,
    incoming: Incoming,
    work: fn(&Seat, &Thinking, &Limit) -> Reply<T>,
) -> Reply<Json<T>> {
    let (ticket, bytes) = app.thoughts.enter(incoming, Some(game)).await?;
    let seat = app.games.get(game)?;
    let request = parse(&bytes)?;
    let stop = StopOnDrop::default();
    let limit = Thinking::limit().stop_flag(Arc::clone(&stop.0));
    ticket.run(move || work(&seat, &request, &limit)).await.map(Json)
}

pub async fn suggest(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<Advised>> {
    think(&app, &game, incoming, |seat, request, limit| {
        let mut coach = request.opponent(fastrand::u64(..))?;
        let turn = seat.table().turn()?;
        let advice = turn.think(&mut coach, limit);
        Ok(seat.table().hear(turn, advice))
    })
    .await
}

pub async fn hints(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<Hints>> {
    think(&app, &game, incoming, |seat, _, limit| {
        let turn = seat.table().turn()?;
        Ok(turn.hints(&mut Thinking::perfect_coach()?, limit))
    })
    .await
}

pub async fn review(
    State(app): Shared,
    Path(game): Path<String>,
    incoming: Incoming,
) -> Reply<Json<Review>> {
    think(&app, &game, incoming, |seat, _, limit| {
        let moves = seat.table().moves()?;
        Ok(Thinking::perfect_coach()?.sized().review(&moves, None, limit)?)
    })
    .await
}
