//! Limits on one kind of work: how large a request may be, how many run, and how many may wait.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use tokio::sync::oneshot;

use super::{
    connections::KeepOpen,
    lock::lock,
    memory,
    queue::{Owner, Queue, Room},
    reply::{Problem, Reply},
    request::Incoming,
};

pub struct Lane {
    name: &'static str,
    queue: Arc<Mutex<Queue>>,
    most_bytes: usize,
}

/// A request's place in a lane.
pub struct Ticket {
    lane: &'static str,
    queue: Arc<Mutex<Queue>>,
    number: u64,
    turn: oneshot::Receiver<()>,
    _connection: KeepOpen,
}

impl Lane {
    pub fn new(name: &'static str, room: Room, most_bytes: usize) -> Self {
        Self { name, queue: Arc::new(Mutex::new(Queue::new(room))), most_bytes }
    }

    /// A request's bytes, for work that is too brief to need a place.
    pub async fn receive(&self, request: Incoming) -> Reply<Vec<u8>> {
        request.uploads.receive(request.peer.socket.ip(), request.body, self.most_bytes).await
    }

    /// Receives a request's bytes, and only then takes a place, so that a slow upload holds none.
    pub async fn enter(&self, request: Incoming, game: Option<&str>) -> Reply<(Ticket, Vec<u8>)> {
        let peer = request.peer.clone();
        let bytes = self.receive(request).await?;
        let owner = Owner { address: peer.socket.ip(), game: game.map(str::to_owned) };
        let (number, turn) =
            lock(&self.queue).join(owner, bytes.len()).ok_or_else(|| Problem::busy(self.name))?;
        let queue = Arc::clone(&self.queue);
        Ok((Ticket { lane: self.name, queue, number, turn, _connection: peer.keep_open() }, bytes))
    }

    /// Does the work of a request that is for no game, when its turn comes.
    pub async fn run<T: Send + 'static>(
        &self,
        request: Incoming,
        work: impl FnOnce(Vec<u8>) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let (ticket, bytes) = self.enter(request, None).await?;
        ticket.run(move || work(bytes)).await
    }
}

impl Ticket {
    pub async fn run<T: Send + 'static>(
        mut self,
        work: impl FnOnce() -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        (&mut self.turn).await.map_err(|_| Problem::busy(self.lane))?;
        // The work holds its place itself, since it goes on if the client does not.
        let work_and_tidy = move || {
            let (started, done) = (Instant::now(), work());
            // Brief work, such as a frame, leaves too little behind to be worth the time.
            if started.elapsed() > Duration::from_millis(100) {
                memory::release();
            }
            drop(self);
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

impl Drop for Ticket {
    fn drop(&mut self) {
        lock(&self.queue).leave(self.number);
    }
}
