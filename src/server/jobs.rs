//! Long work that streams lines of JSON, can be stopped by name, and ends when its client goes.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{body::Body, http::header::CONTENT_TYPE, response::IntoResponse};
use boardlens_app::api::JobEvent;
use tokio::sync::mpsc::{self, Sender};

use super::{App, lane::Ticket, lock::lock, reply::Reply, secret::secret, stop::StopOnDrop};

/// A line is sent at least this often, because only sending shows that a client has gone.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// The stop flag of each running job.
#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, Arc<AtomicBool>>>);

impl Jobs {
    /// Whether there was such a job.
    pub fn stop(&self, name: &str) -> bool {
        lock(&self.0).get(name).inspect(|flag| flag.store(true, Ordering::Relaxed)).is_some()
    }
}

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

/// `work` gets a stop flag and a place to send its progress, and returns the last line.
pub(super) fn start(
    app: Arc<App>,
    ticket: Ticket,
    work: impl FnOnce(Arc<AtomicBool>, &Sender<JobEvent>) -> JobEvent + Send + 'static,
) -> Reply<impl IntoResponse> {
    let (name, stop) = (secret()?, StopOnDrop::default());
    lock(&app.jobs.0).insert(name.clone(), Arc::clone(&stop.0));

    let ((sender, lines), flag) = (mpsc::channel(2), Arc::clone(&stop.0));
    sender.try_send(JobEvent::queued(name.clone()))?;
    let task = tokio::spawn(async move {
        let updates = sender.clone();
        let unless_stopped = move || {
            if flag.load(Ordering::Relaxed) {
                return Err(anyhow::anyhow!("the search was stopped before its turn came").into());
            }
            Ok(work(flag, &updates))
        };
        let done = ticket.run(unless_stopped).await;
        let _ = sender.send(done.unwrap_or_else(|problem| JobEvent::Error(problem.failure))).await;
    });
    let job = Job { app, name, _stop: stop, task };
    let stream = futures_util::stream::unfold((job, lines), |(job, mut lines)| async move {
        let event =
            tokio::time::timeout(HEARTBEAT, lines.recv()).await.unwrap_or(Some(JobEvent::Alive))?;
        Some((serde_json::to_string(&event).map(|line| line + "\n"), (job, lines)))
    });
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)))
}
