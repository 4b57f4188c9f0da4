//! Solves a mosaic, and streams its progress as lines of JSON.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use axum::{
    Json,
    body::Body,
    extract::{Path, State},
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_mosaic::Progress;
use boardlens_picture::Picture;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::Sender;

use crate::{
    options::{
        design::{DesignOptions, Players},
        search::Goal,
    },
    server::{
        Shared,
        describe::{codes, described},
        flags::{self, Options},
        jobs,
        limits::{check_cells, check_model, check_size},
        reply::Reply,
        request::parse,
    },
};

const MOST_PIXELS: u64 = 16_000_000;
const BETWEEN_UPDATES: Duration = Duration::from_millis(120);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    picture: String,
    mask: Option<String>,
    #[serde(default)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Order {
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    design: DesignOptions,
    #[command(flatten)]
    goal: Goal,
}

pub async fn start(State(app): Shared, body: Body) -> Reply<impl IntoResponse> {
    let (ticket, bytes) = app.mosaics.enter(body).await?;
    let request: Request = parse(&bytes)?;
    let order = flags::parse::<Order>(&request.options)?;
    jobs::start(app, ticket, move |stop, updates| solve(&request, &order, stop, updates))
}

pub async fn stop(State(app): Shared, Path(job): Path<String>) -> Json<Value> {
    Json(json!({ "stopped": app.jobs.stop(&job) }))
}

fn solve(
    request: &Request,
    order: &Order,
    stop: Arc<AtomicBool>,
    updates: &Sender<Value>,
) -> Result<Value> {
    let decode = |text: &String| {
        Ok::<_, anyhow::Error>(Picture::decode_at_most(
            &BASE64_STANDARD.decode(text)?,
            MOST_PIXELS,
        )?)
    };
    let mask = request.mask.as_ref().map(decode).transpose().context("cannot read the mask")?;
    let picture = decode(&request.picture).context("cannot read the picture")?;
    let design = order.design.design(&picture, mask, order.players.rules(&order.design)?, None)?;
    let [cols, rows] = design.board_size(&picture)?;
    check_cells(cols * rows)?;
    let (problem, region) = (design.problem(&picture)?, design.shown_part(&picture)?);
    drop((design, picture));
    check_size(&problem)?;
    if order.goal.solver().may_build_large_model() {
        check_model(&problem)?;
    }

    let (palette, game) = (problem.palette(), problem.rules().game().name());
    updates.blocking_send(json!({ "event": "started", "cols": cols, "rows": rows, "region": region, "game": game, "palette": codes(palette), "empty": palette.empty() }))?;
    let mut last_update: Option<Instant> = None;
    let solver = order.goal.solver().threads(1).stop_flag(stop);
    let mosaic = solver.solve_watching(&problem, |progress| {
        if last_update.is_none_or(|last| last.elapsed() > BETWEEN_UPDATES)
            && let Ok(slot) = updates.try_reserve()
        {
            slot.send(update(&progress));
            last_update = Some(Instant::now());
        }
    })?;
    let mut done = described(&mosaic)?;
    done["event"] = "done".into();
    done["setback"] = json!(mosaic.setback().map(ToString::to_string));
    Ok(done)
}

// Each cell is sent as one hexadecimal digit.
const _: () = assert!(boardlens_mosaic::MAX_PLAYERS < 16);

fn update(progress: &Progress) -> Value {
    let cells: String =
        progress.shades.iter().filter_map(|&shade| char::from_digit(shade.into(), 16)).collect();
    json!({ "event": "progress", "cells": cells, "error": progress.error, "bound": progress.bound, "gap": progress.gap() })
}
