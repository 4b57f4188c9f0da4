//! The Connect Four games that are being played.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use boardlens_app::session::Session;

use super::{
    lock::lock,
    reply::{Problem, Reply},
    secret::secret,
};

const MOST_GAMES: usize = 200;
/// When there are that many, one that has been idle this long makes room.
const IDLE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Games(Mutex<HashMap<String, (Arc<Seat>, Instant)>>);

/// One game.
pub struct Seat {
    session: Mutex<Session>,
    pub started: Instant,
}

impl Seat {
    /// This waits while a picture is being read, so it is not for the thread of the connections.
    pub fn session(&self) -> MutexGuard<'_, Session> {
        lock(&self.session)
    }
}

impl Games {
    pub fn add(&self, session: Session) -> Reply<String> {
        let name = secret()?;
        let mut games = lock(&self.0);
        if games.len() >= MOST_GAMES {
            let idlest = games
                .iter()
                .min_by_key(|(_, (_, used))| *used)
                .filter(|(_, (_, used))| used.elapsed() > IDLE);
            let full = || {
                Problem::new(
                    StatusCode::TOO_MANY_REQUESTS,
                    "the server has too many games; try again in a minute",
                )
            };
            let idlest = idlest.ok_or_else(full)?.0.clone();
            games.remove(&idlest);
        }
        let seat = Seat { session: Mutex::new(session), started: Instant::now() };
        games.insert(name.clone(), (Arc::new(seat), Instant::now()));
        Ok(name)
    }

    pub fn get(&self, name: &str) -> Reply<Arc<Seat>> {
        let mut games = lock(&self.0);
        let (seat, used) = games
            .get_mut(name)
            .ok_or(Problem::new(StatusCode::NOT_FOUND, "there is no such game; start a new one"))?;
        *used = Instant::now();
        Ok(Arc::clone(seat))
    }

    pub fn remove(&self, name: &str) {
        lock(&self.0).remove(name);
    }
}
