//! The Connect Four games that are being played.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use boardlens_connect4::{Cell, Colour, Column, Grid, referee::Referee};
use boardlens_vision::{Reader, Refusal, Tracker};
use serde_json::{Value, json};

use super::reply::{Problem, Reply, secret};
use crate::events::{Report, places};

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

pub struct Table {
    pub referee: Referee,
    pub mirror: bool,
    /// Rises with each change of the board.
    pub version: u64,
}

/// A panic elsewhere leaves these values whole, so the lock is taken anyway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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

impl Table {
    /// Turns a board from the camera's side to the player's, or back.
    pub fn facing(&self, grid: Grid) -> Grid {
        if self.mirror { grid.mirrored() } else { grid }
    }

    pub fn observe(&mut self, grid: &Grid) -> Reply<Vec<Report>> {
        let events = self.referee.observe(grid)?;
        self.version += u64::from(!events.is_empty());
        Ok(events.iter().map(Report::of).collect())
    }

    pub fn grid(&self) -> Grid {
        self.referee.record().map_or(Grid::EMPTY, |record| *record.grid())
    }

    pub fn state(&self, events: Vec<Report>, refusal: Option<&Refusal>) -> Value {
        let (grid, record, game) = (self.grid(), self.referee.record(), self.referee.game());
        let disc = |&cell: &Cell| json!({ "colour": grid[cell].map(Colour::letter), "column": cell.column().number() });
        json!({
            "version": self.version,
            "grid": record.map(|_| grid.to_string()),
            "discs": record.iter().flat_map(|record| record.discs()).map(disc).collect::<Vec<_>>(),
            "colours": self.referee.colours().map(Colour::letter),
            "to_move": game.map(|game| game.to_move().letter()),
            "computer_to_move": self.referee.is_computers_turn(),
            "suggestion": self.referee.suggestion().map(Column::number),
            "winner": grid.winner().map(Colour::letter),
            "winning_discs": places(&grid.winning_discs()),
            "events": events,
            "refusal": refusal.map(|refusal| json!({ "code": refusal.code(), "text": refusal.to_string() })),
        })
    }
}
