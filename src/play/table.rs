//! What a keyboard game is played on: the console's session on the standard board, and a tabletop on any other.

use anyhow::Result;
use boardlens_app::{
    Error,
    coach::sized::Coach,
    connect4::{
        Column, Grid, Limit,
        sized::{Game, Notation},
    },
    session::{Change, Event, EventKind, State, Tabletop},
};

use super::{console::Console, saving::Saving, voice::Voice};

/// The inner error is why the player's wish cannot be met.
pub type Granted = Result<Result<(), Error>>;

pub trait Table {
    fn state(&self) -> State;
    /// The position, or why there is none.
    fn position(&self) -> Result<Game, Error>;
    /// Sets the board up, for the first game or for another.
    fn set_up(&mut self, start: Option<&Notation>, is_again: bool) -> Result<()>;
    /// Waits for the computer's move, if it is its turn.
    fn computers_move(&mut self) -> Result<Option<usize>>;
    fn drop_disc(&mut self, column: usize) -> Granted;
    fn undo(&mut self) -> Granted;
    fn voice(&mut self) -> &mut Voice;
}

impl Console<'_> {
    fn grant(&mut self, change: Change) -> Granted {
        match self.session.change(change) {
            Ok(update) => self.report(update).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }
}

impl Table for Console<'_> {
    fn state(&self) -> State {
        self.session.state()
    }

    fn position(&self) -> Result<Game, Error> {
        Ok(self.session.position()?.game.into())
    }

    fn set_up(&mut self, start: Option<&Notation>, is_again: bool) -> Result<()> {
        if is_again {
            self.grant(Change::Clear)??;
        }
        match start.and_then(Notation::standard) {
            Some(start) => {
                let started = self.session.start_from(&start)?;
                self.begin(started)
            }
            None if is_again => Ok(()),
            None => Ok(self.grant(Change::Set(Grid::EMPTY))??),
        }
    }

    fn computers_move(&mut self) -> Result<Option<usize>> {
        Ok(self.hear_engine(true)?.map(Column::number))
    }

    fn drop_disc(&mut self, column: usize) -> Granted {
        match Column::from_number(column) {
            Some(column) => self.grant(Change::Drop(column, None)),
            None => Ok(Err(Error::new("a column is from 1 to 7"))),
        }
    }

    fn undo(&mut self) -> Granted {
        self.grant(Change::Undo)
    }

    fn voice(&mut self) -> &mut Voice {
        &mut self.voice
    }
}

/// A tabletop in the terminal: its events are printed, and its games saved.
pub struct SizedConsole {
    pub tabletop: Tabletop,
    /// The computer, and its time for a move.
    pub opponent: (Coach, Limit),
    pub voice: Voice,
    pub saving: Saving,
}

impl SizedConsole {
    fn report(&mut self, events: Result<Vec<Event>, Error>) -> Granted {
        let mut events = match events {
            Ok(events) => events,
            Err(error) => return Ok(Err(error)),
        };
        let has = |is_it: fn(&EventKind) -> bool| events.iter().any(|event| is_it(&event.kind));
        // Taking a finished game apart must not change what was saved, nor start a file.
        if has(|kind| matches!(kind, EventKind::Move { .. })) || self.saving.is_open() {
            self.saving.save(self.tabletop.record());
        }
        if has(|kind| matches!(kind, EventKind::GameOver { .. })) {
            events.extend(self.saving.close());
        }
        self.voice.say_all(events).map(Ok)
    }

    pub fn end(mut self) -> Result<()> {
        self.voice.say_all(self.saving.close())?;
        self.voice.say(self.tabletop.farewell())
    }
}

impl Table for SizedConsole {
    fn state(&self) -> State {
        self.tabletop.state()
    }

    fn position(&self) -> Result<Game, Error> {
        self.tabletop.position()
    }

    fn set_up(&mut self, start: Option<&Notation>, is_again: bool) -> Result<()> {
        if is_again {
            self.voice.say_all(self.saving.close())?;
            self.voice.say(self.tabletop.clear())?;
        }
        match start {
            Some(start) => self.voice.say(self.tabletop.start_from(start)?),
            None if is_again => Ok(()),
            None => self.voice.say(self.tabletop.greeting()),
        }
    }

    fn computers_move(&mut self) -> Result<Option<usize>> {
        let Some(game) = self.tabletop.question() else { return Ok(None) };
        let (coach, limit) = &mut self.opponent;
        let Some(advice) = coach.advise(&game, limit).filter(|_| !limit.is_stopped()) else {
            return Ok(None);
        };
        self.voice.say_all(self.tabletop.hear(&game, &advice))?;
        Ok(Some(advice.column))
    }

    fn drop_disc(&mut self, column: usize) -> Granted {
        let events = self.tabletop.drop_disc(column, None);
        self.report(events)
    }

    fn undo(&mut self) -> Granted {
        let events = self.tabletop.undo();
        self.report(events)
    }

    fn voice(&mut self) -> &mut Voice {
        &mut self.voice
    }
}
