//! Solves a mosaic or seeks candidates, and streams the progress as lines of JSON.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use axum::{
    Json,
    extract::{Path, State},
    response::IntoResponse,
};
use boardlens_app::{
    api::{CandidateJob, Job, JobEvent, Stopped, parse},
    mosaic::Clock,
    picture::Decoder,
};
use tokio::sync::mpsc::Sender;

use crate::{
    server::{Shared, jobs, reply::Reply, request::Incoming},
    solving::with_highs_worker,
};

pub async fn start(State(app): Shared, incoming: Incoming) -> Reply<impl IntoResponse> {
    let (ticket, bytes) = app.mosaics.enter(incoming, None).await?;
    let job = Job::requested(parse(&bytes)?)?;
    jobs::start(app, ticket, move |stop, updates| solve(job, stop, updates))
}

pub async fn candidates(State(app): Shared, incoming: Incoming) -> Reply<impl IntoResponse> {
    let (ticket, bytes) = app.mosaics.enter(incoming, None).await?;
    let job = CandidateJob::new(Decoder::ALL, parse(&bytes)?)?;
    jobs::start(app, ticket, move |stop, updates| {
        job.run(Clock::default(), |event| {
            // No candidate may be missed, so this waits for a slow client.
            let has_gone = event.is_some_and(|event| updates.blocking_send(event).is_err());
            match has_gone || stop.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })
    })
}

pub async fn stop(State(app): Shared, Path(job): Path<String>) -> Json<Stopped> {
    Json(Stopped::new(app.jobs.stop(&job)))
}

fn solve(job: Job, stop: Arc<AtomicBool>, updates: &Sender<JobEvent>) -> JobEvent {
    let equip = |solver| with_highs_worker(solver).stop_flag(stop);
    job.run(Clock::default(), equip, |event| {
        // The channel has room for the first events. A slow client misses some boards.
        if let Some(event) = event {
            let _ = updates.try_send(event);
        }
        ControlFlow::Continue(())
    })
}
