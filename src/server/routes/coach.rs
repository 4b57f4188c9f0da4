//! What the engine thinks of a game.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use axum::{
    Json,
    body::Body,
    extract::{Path, State},
};
use boardlens_connect4::{Colour, Column, Game, Limit, Outlook, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    json::{Answer, Reviewed},
    options::engine::EngineOptions,
    server::{
        App, Shared,
        flags::{self, Options},
        games::Seat,
        lock::lock,
        reply::Reply,
        request::parse,
        state::state,
        stop::StopOnDrop,
    },
    words::instruction,
};

const TABLE_MEGABYTES: usize = 32;
/// For a move, for all hints together, and for each position of a review.
const THINKING_TIME: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    options: Options,
}

/// Thinks with a solver of its own, until done or until the client has gone.
async fn think(
    app: &App,
    game: &str,
    body: Body,
    thought: fn(&Seat, &Options, &mut Solver, &Limit) -> Reply<Value>,
) -> Reply<Json<Value>> {
    let (ticket, bytes) = app.thoughts.enter(body).await?;
    let (seat, question, stop) =
        (app.games.get(game)?, parse::<Question>(&bytes)?, StopOnDrop::default());
    let limit = Limit::none().time(THINKING_TIME).stop_flag(Arc::clone(&stop.0));
    let work = move || {
        thought(
            &seat,
            &question.options,
            &mut Solver::settings().table_megabytes(TABLE_MEGABYTES).build()?,
            &limit,
        )
    };
    ticket.run(work).await.map(Json)
}

/// The position, and the version of the board that it belongs to.
fn position(seat: &Seat) -> Reply<(Game, u64)> {
    let table = lock(&seat.table);
    Ok((table.game()?, table.version()))
}

pub async fn suggest(
    State(app): Shared,
    Path(game): Path<String>,
    body: Body,
) -> Reply<Json<Value>> {
    think(&app, &game, body, |seat, options, solver, limit| {
        let (engine, (game, version)) =
            (flags::parse::<EngineOptions>(options)?.engine(false)?, position(seat)?);
        let advice = engine.advise(game.position(), solver, limit);
        let mut table = lock(&seat.table);
        // A search that its client has left is no move to be held to.
        let is_current = table.version() == version && !limit.is_stopped();
        let event = advice.filter(|_| is_current).and_then(|advice| table.suggest(&advice));
        let mut state = state(&table, event.into_iter().collect(), None);
        state["advice"] = json!(is_current.then(|| Answer::new(&game, advice)));
        // The computer's move stands, whatever a second question is told.
        let column = table.referee().suggestion().or(advice.map(|advice| advice.column));
        let to_play = |column: Column| json!({ "column": column.number(), "text": instruction(&game, column) });
        state["instruction"] = json!(column.filter(|_| is_current).map(to_play));
        Ok(state)
    })
    .await
}

pub async fn hints(State(app): Shared, Path(game): Path<String>, body: Body) -> Reply<Json<Value>> {
    think(&app, &game, body, |seat, _, solver, limit| {
        let (game, version) = position(seat)?;
        let hint = |(column, score): (Column, Option<i32>)| {
            let outlook = score.map(|score| Outlook::proven(&game, score));
            let moves = outlook.and_then(|outlook| if let Outlook::Wins { moves, .. } = outlook { Some(moves) } else { None });
            game.play(column).ok().map(|_| json!({ "score": score, "moves": moves, "outlook": outlook.map(|outlook| outlook.to_string()) }))
        };
        let columns: Vec<_> = Column::ALL.into_iter().zip(solver.column_scores(game.position(), limit)).map(hint).collect();
        Ok(json!({ "version": version, "columns": columns }))
    })
    .await
}

pub async fn review(
    State(app): Shared,
    Path(game): Path<String>,
    body: Body,
) -> Reply<Json<Value>> {
    think(&app, &game, body, |seat, _, solver, limit| {
        let record = lock(&seat.table).referee().record().cloned().unwrap_or_default();
        let moves = record
            .moves()
            .context("the players did not take turns, so this game cannot be reviewed")?;
        let colour = |number: usize| {
            record
                .discs()
                .get(number)
                .and_then(|&disc| record.grid()[disc])
                .unwrap_or(Colour::USUAL_FIRST)
        };
        let remarks = solver.review(&moves, record.guessed(), limit);
        let reviewed =
            remarks.iter().map(|remark| Reviewed::new(remark, colour(remark.position.plies())));
        Ok(json!({ "moves": reviewed.collect::<Vec<_>>(), "guessed": record.guessed() }))
    })
    .await
}
