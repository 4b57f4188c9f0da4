//! Says what happens: as numbered lines of JSON, or as text and pictures of the board.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use boardlens_app::{
    connect4::{Column, referee::Record},
    session::{Event, EventKind},
};

use crate::terminal::{self, print_json};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Json,
    /// Each event's sentence, and the board.
    Report,
    /// Only what the [host](super::host) of a keyboard game leaves unsaid.
    Aside,
}

pub struct Voice {
    manner: Manner,
    /// Word of saved files, which waits so as not to come between a move and its board.
    afterword: Vec<String>,
    count: u64,
    /// The time of the latest frame.
    pub time: Duration,
}

impl Voice {
    pub fn new(manner: Manner) -> Self {
        Self { manner, afterword: Vec::new(), count: 0, time: Duration::ZERO }
    }

    pub fn say(&mut self, event: Event) -> Result<()> {
        self.count += 1;
        match (self.manner, &event.kind) {
            (Manner::Json, _) => print_json(&event.numbered(self.count, self.time))?,
            (Manner::Report, kind) if kind.is_routine() => {}
            (Manner::Report, _) | (Manner::Aside, EventKind::Hint { .. }) => {
                writeln!(io::stdout(), "{}", event.text)?;
            }
            (Manner::Aside, EventKind::Saved { file, .. }) => {
                self.afterword
                    .push(format!("{} `boardlens review {file}` goes through it.", event.text));
            }
            (Manner::Aside, EventKind::End { .. }) => {
                self.afterword.push("Thanks for playing!".to_owned());
                writeln!(io::stdout(), "{}", self.afterword.join("\n"))?;
            }
            (Manner::Aside, _) => {}
        }
        Ok(())
    }

    pub fn say_all(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        events.into_iter().try_for_each(|event| self.say(event))
    }

    /// Draws the board, with an arrow over the column to play.
    pub fn show(&self, record: Option<&Record>, arrow: Option<Column>) -> Result<()> {
        if let Some(record) = record.filter(|_| self.manner == Manner::Report) {
            let marked: Vec<_> = record.winning_discs().iter().map(|disc| disc.place()).collect();
            let board =
                terminal::board(&(*record.grid()).into(), arrow.map(Column::number), &marked);
            writeln!(anstream::stdout(), "{board}\n")?;
        }
        Ok(())
    }
}
