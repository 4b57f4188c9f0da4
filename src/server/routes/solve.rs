//! Solves a mosaic, and streams its progress as lines of JSON.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::Result;
use axum::{
    Json,
    body::Body,
    extract::{Path, State},
    response::IntoResponse,
};
use boardlens_app::{
    Error,
    api::{Job, JobEvent, Stopped, parse},
};
use tokio::sync::mpsc::Sender;

use crate::{
    server::{Shared, jobs, reply::Reply},
    solving::with_highs_worker,
};

const BETWEEN_UPDATES: Duration = Duration::from_millis(120);

pub async fn start(State(app): Shared, body: Body) -> Reply<impl IntoResponse> {
    let (ticket, bytes) = app.mosaics.enter(body).await?;
    let job = Job::new(parse(&bytes)?)?;
    jobs::start(app, ticket, move |stop, updates| solve(job, stop, updates))
}

pub async fn stop(State(app): Shared, Path(job): Path<String>) -> Json<Stopped> {
    Json(Stopped { stopped: app.jobs.stop(&job) })
}

fn solve(job: Job, stop: Arc<AtomicBool>, updates: &Sender<JobEvent>) -> Result<JobEvent> {
    let solver = with_highs_worker(job.solver()).stop_flag(stop);
    let (problem, started) = job.start()?;
    updates.blocking_send(started)?;
    let mut last_update: Option<Instant> = None;
    let solved = solver.solve_watching(&problem, |progress| {
        if last_update.is_none_or(|last| last.elapsed() > BETWEEN_UPDATES)
            && let Ok(slot) = updates.try_reserve()
        {
            slot.send(JobEvent::progress(&progress));
            last_update = Some(Instant::now());
        }
    });
    Ok(JobEvent::done(&solved.map_err(Error::from)?))
}
