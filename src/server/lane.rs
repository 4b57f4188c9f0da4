//! Limits on one kind of work: how large a request may be, how many run, and how many may wait.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{body::Body, http::StatusCode};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    MEGABYTE, memory,
    reply::{Problem, Reply},
};

const UPLOAD_TIME: Duration = Duration::from_secs(120);
/// A refused upload is still read this far, since a browser that is cut off shows no reply.
const MOST_DISCARDED: usize = 512 * MEGABYTE;

pub struct Lane {
    name: &'static str,
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    most_bytes: usize,
}

/// A request's place in a lane.
pub struct Ticket {
    running: Arc<Semaphore>,
    admitted: OwnedSemaphorePermit,
}

impl Lane {
    pub fn new(name: &'static str, running: usize, admitted: usize, most_bytes: usize) -> Self {
        let [running, admitted] = [running, admitted].map(|count| Arc::new(Semaphore::new(count)));
        Self { name, running, admitted, most_bytes }
    }

    /// Takes a place, and only then keeps the request's bytes.
    pub async fn enter(&self, body: Body) -> Reply<(Ticket, Vec<u8>)> {
        let admitted = Arc::clone(&self.admitted).try_acquire_owned();
        let kept = if admitted.is_ok() { self.most_bytes } else { 0 };
        let bytes = tokio::time::timeout(UPLOAD_TIME, read(body, kept)).await;
        let busy = |_| {
            Problem::new(
                StatusCode::TOO_MANY_REQUESTS,
                format!("the server is busy with other {}; try again in a moment", self.name),
            )
        };
        let ticket =
            Ticket { running: Arc::clone(&self.running), admitted: admitted.map_err(busy)? };
        let bytes = bytes.map_err(|_| {
            Problem::new(
                StatusCode::REQUEST_TIMEOUT,
                "the upload took too long; try a smaller file",
            )
        })??;
        let most = self.most_bytes as f32 / MEGABYTE as f32;
        let too_large = || {
            Problem::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("that is larger than {most} MB; send something smaller"),
            )
        };
        Ok((ticket, bytes.ok_or_else(too_large)?))
    }

    /// Does a request's work when its turn comes.
    pub async fn run<T: Send + 'static>(
        &self,
        body: Body,
        work: impl FnOnce(Vec<u8>) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let (ticket, bytes) = self.enter(body).await?;
        ticket.run(move || work(bytes)).await
    }
}

impl Ticket {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        // The work holds its places itself, since it goes on if the client does not.
        let places = (self.admitted, self.running.acquire_owned().await?);
        let work_and_tidy = move || {
            let (started, done) = (Instant::now(), work());
            // Brief work, such as a frame, leaves too little behind to be worth the time.
            if started.elapsed() > Duration::from_millis(100) {
                memory::release();
            }
            drop(places);
            done
        };
        let done = tokio::task::spawn_blocking(work_and_tidy).await;
        done.map_err(|_| {
            Problem::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "that failed because of a bug in boardlens",
            )
        })?
    }
}

/// `None` for a body of more than `most` bytes.
async fn read(body: Body, most: usize) -> Reply<Option<Vec<u8>>> {
    let (mut chunks, mut bytes, mut length) = (body.into_data_stream(), Some(Vec::new()), 0);
    while length <= MOST_DISCARDED
        && let Some(chunk) = chunks.next().await.transpose()?
    {
        length += chunk.len();
        bytes = bytes.filter(|_| length <= most);
        bytes.iter_mut().for_each(|bytes| bytes.extend_from_slice(&chunk));
    }
    Ok(bytes)
}
