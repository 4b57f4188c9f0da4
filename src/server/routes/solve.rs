//! Solves a mosaic, and streams its progress as lines of JSON.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use axum::{
    Json,
    body::Body,
    extract::{Path, State},
    http::header::CONTENT_TYPE,
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_mosaic::Progress;
use boardlens_picture::Picture;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, Sender};

use crate::{
    options::{
        design::{DesignOptions, Players},
        search::Goal,
    },
    server::{
        App, Shared,
        describe::{codes, described},
        flags::{self, Options},
        lane::StopOnDrop,
        limits::{check_cells, check_model, check_size},
        lock::lock,
        reply::{Reply, parse},
        secret::secret,
    },
};

const MOST_PIXELS: u64 = 16_000_000;
const LONGEST_RUN: Duration = Duration::from_secs(300);
const BETWEEN_UPDATES: Duration = Duration::from_millis(120);
/// A line is sent at least this often, because only sending shows that a client has gone.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// The stop flag of each running job.
#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, Arc<AtomicBool>>>);

/// Lives as long as its reply does.
struct Job {
    app: Arc<App>,
    name: String,
    _stop: StopOnDrop,
    task: tokio::task::JoinHandle<()>,
}

impl Drop for Job {
    fn drop(&mut self) {
        // This gives up the place of a job that is still waiting.
        self.task.abort();
        lock(&self.app.jobs.0).remove(&self.name);
    }
}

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
    let (order, name, stop) =
        (flags::parse::<Order>(&request.options)?, secret()?, StopOnDrop::default());
    lock(&app.jobs.0).insert(name.clone(), Arc::clone(&stop.0));

    let ((sender, lines), flag) = (mpsc::channel(2), Arc::clone(&stop.0));
    sender.try_send(json!({ "event": "queued", "job": name }))?;
    let task = tokio::spawn(async move {
        let (updates, overdue) = (sender.clone(), Arc::clone(&flag));
        let mut work =
            std::pin::pin!(ticket.run(move || Ok(solve(&request, &order, flag, &updates)?)));
        let done = match tokio::time::timeout(LONGEST_RUN, &mut work).await {
            Ok(done) => done,
            Err(_) => {
                overdue.store(true, Ordering::Relaxed);
                work.await
            }
        };
        let _ =
            sender
                .send(done.unwrap_or_else(
                    |problem| json!({ "event": "error", "error": problem.message }),
                ))
                .await;
    });
    let job = Job { app, name, _stop: stop, task };
    let stream = futures_util::stream::unfold((job, lines), |(job, mut lines)| async move {
        let line = tokio::time::timeout(HEARTBEAT, lines.recv())
            .await
            .unwrap_or(Some(json!({ "event": "alive" })))?;
        Some((Ok::<_, Infallible>(format!("{line}\n")), (job, lines)))
    });
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)))
}

pub async fn stop(State(app): Shared, Path(job): Path<String>) -> Json<Value> {
    let flag = lock(&app.jobs.0).get(&job).cloned();
    Json(json!({ "stopped": flag.inspect(|flag| flag.store(true, Ordering::Relaxed)).is_some() }))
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
    if order.goal.gap.is_some() && problem.objective().has_bound() {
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
    Ok(done)
}

fn update(progress: &Progress) -> Value {
    let cells: String =
        progress.shades.iter().filter_map(|&shade| char::from_digit(shade.into(), 16)).collect();
    json!({ "event": "progress", "cells": cells, "error": progress.error, "bound": progress.bound, "gap": progress.gap() })
}
