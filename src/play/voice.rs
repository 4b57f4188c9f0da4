//! Says what happens: as numbered lines of JSON, or as text and pictures of the board.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use boardlens_app::{
    connect4::{Column, referee::Record},
    session::Event,
};

use crate::terminal::{self, print_json};

pub struct Voice {
    json: bool,
    count: u64,
    /// The time of the latest frame.
    pub time: Duration,
}

impl Voice {
    pub fn new(json: bool) -> Self {
        Self { json, count: 0, time: Duration::ZERO }
    }

    pub fn say(&mut self, event: Event) -> Result<()> {
        self.count += 1;
        if self.json {
            print_json(&event.numbered(self.count, self.time))?;
        } else {
            writeln!(io::stdout(), "{}", event.text)?;
        }
        Ok(())
    }

    pub fn say_all(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        events.into_iter().try_for_each(|event| self.say(event))
    }

    /// Draws the board, with an arrow over the column to play.
    pub fn show(&self, record: Option<&Record>, arrow: Option<Column>) -> Result<()> {
        if let Some(record) = record.filter(|_| !self.json) {
            let board = terminal::board(record.grid(), arrow, &record.winning_discs());
            writeln!(anstream::stdout(), "{board}\n")?;
        }
        Ok(())
    }
}
