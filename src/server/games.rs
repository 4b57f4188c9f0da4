//! The Connect Four games that are being played.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use boardlens_app::api::Table;

use super::{
    lock::lock,
    reply::{Problem, Reply},
    secret::secret,
};

const MOST_GAMES: usize = 200;
/// When there are that many, one that has been idle this long makes room.
const IDLE: Duration = Duration::from_secs(60);
/// A connection that has started more games than this is hoarding them.
const FAIR_SHARE: usize = 8;

#[derive(Default)]
pub struct Games(Mutex<HashMap<String, Entry>>);

struct Entry {
    seat: Arc<Seat>,
    /// The connection that started it.
    creator: SocketAddr,
    used: Instant,
    /// It was started when half the room had gone, and has not been asked for since. This marks
    /// the games of a client that opens a new connection for each.
    is_provisional: bool,
}

/// One game.
pub struct Seat {
    table: Mutex<Table>,
    pub started: Instant,
}

impl Seat {
    /// This waits while a picture is being read, so it is not for the thread of the connections.
    pub fn table(&self) -> MutexGuard<'_, Table> {
        lock(&self.table)
    }
}

impl Games {
    pub fn add(&self, table: Table, creator: SocketAddr) -> Reply<String> {
        let name = secret()?;
        let mut games = lock(&self.0);
        if games.len() >= MOST_GAMES {
            let full = || {
                Problem::new(
                    StatusCode::TOO_MANY_REQUESTS,
                    "the server has too many games; try again in a minute",
                )
            };
            let leaving = giving_way(&games, creator).ok_or_else(full)?;
            games.remove(&leaving);
        }
        let seat = Arc::new(Seat { table: Mutex::new(table), started: Instant::now() });
        let is_provisional = games.len() >= MOST_GAMES / 2;
        games.insert(name.clone(), Entry { seat, creator, used: Instant::now(), is_provisional });
        Ok(name)
    }

    pub fn get(&self, name: &str) -> Reply<Arc<Seat>> {
        let mut games = lock(&self.0);
        let entry = games
            .get_mut(name)
            .ok_or(Problem::new(StatusCode::NOT_FOUND, "there is no such game; start a new one"))?;
        entry.used = Instant::now();
        entry.is_provisional = false;
        Ok(Arc::clone(&entry.seat))
    }

    pub fn remove(&self, name: &str) {
        lock(&self.0).remove(name);
    }
}

/// The game to forget for a newcomer's sake: an idle one, or one of a client that has taken more.
fn giving_way(games: &HashMap<String, Entry>, newcomer: SocketAddr) -> Option<String> {
    let creators = || games.values().map(|entry| entry.creator);
    let share = |client: SocketAddr| creators().filter(|other| other.ip() == client.ip()).count();
    let hoards =
        |client: SocketAddr| creators().filter(|&other| other == client).count() > FAIR_SHARE;
    let newcomers_share = share(newcomer);
    let newcomer_hoards = hoards(newcomer);
    let may_go = |entry: &Entry| {
        if newcomer_hoards {
            entry.creator == newcomer && entry.used.elapsed() > IDLE
        } else if entry.used.elapsed() > IDLE {
            true
        } else if entry.creator.ip() == newcomer.ip() {
            hoards(entry.creator) || entry.is_provisional
        } else {
            share(entry.creator) > newcomers_share + 1
        }
    };
    let rank = |entry: &Entry| {
        (share(entry.creator), hoards(entry.creator), entry.is_provisional, entry.used.elapsed())
    };
    let candidates = games.iter().filter(|(_, entry)| may_go(entry));
    candidates.max_by_key(|(_, entry)| rank(entry)).map(|(name, _)| name.clone())
}
