//! The Connect Four games that are being played.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use boardlens_vision::{Reader, Tracker};

use super::{
    lock::lock,
    reply::{Problem, Reply},
    secret::secret,
};
use crate::table::Table;

const MOST_GAMES: usize = 200;
/// When there are that many, one that has been idle this long makes room.
const IDLE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Games(Mutex<HashMap<String, (Arc<Seat>, Instant)>>);

/// One game. The tracker has a lock of its own, so that reading a frame holds up no move.
pub struct Seat {
    pub table: Mutex<Table>,
    pub tracker: Mutex<Tracker>,
    pub reader: Reader,
    pub started: Instant,
}

impl Games {
    pub fn add(&self, seat: Seat) -> Reply<String> {
        let (mut games, name) = (lock(&self.0), secret()?);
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
