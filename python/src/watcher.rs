//! A live game.

use std::time::Duration;

use boardlens_app::{
    Error,
    coach::Coach,
    connect4::{Limit, Notation},
    options::{EngineOptions, PositionOptions, SessionOptions, SolverOptions, ThinkingTime},
    session::{Change, Event, Session, Update},
};
use pyo3::prelude::*;

use crate::{
    board::column,
    failure::Reply,
    picture::Picture,
    solver::{Reviewed, reviewed},
    task::Task,
    wire::{json, resolve},
};

/// Its events wait until they are taken, so that Ctrl-C loses none.
#[pyclass(module = "boardlens._native")]
pub struct Watcher {
    session: Session,
    coach: Coach,
    limit: Limit,
    events: Vec<Event>,
    count: u64,
    time: Duration,
}

fn duration(seconds: f64) -> Result<Duration, Error> {
    Duration::try_from_secs_f64(seconds).map_err(|_| {
        Error::new(format!("`time` cannot be {seconds}; give the frame's seconds since any start"))
    })
}

impl Watcher {
    fn note(&mut self, update: Update) {
        let events = self.session.for_robots(update).events;
        self.keep(events);
    }

    fn keep(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.count += 1;
            self.events.push(event.numbered(self.count, self.time));
        }
    }
}

#[pymethods]
impl Watcher {
    #[new]
    fn new(options: &str) -> Reply<Self> {
        let ((session, engine), (time, solver)): (
            (SessionOptions, EngineOptions),
            (ThinkingTime, SolverOptions),
        ) = resolve(options)?;
        Ok(Self {
            session: Session::new(&session)?,
            coach: Coach::new(&engine.or_seed(fastrand::u64(..)), &solver)?,
            limit: time.limit(),
            events: Vec::new(),
            count: 0,
            time: Duration::ZERO,
        })
    }

    fn wants_frame(&self, time: f64) -> Reply<bool> {
        Ok(self.session.wants_frame(duration(time)?))
    }

    fn see_frame(&mut self, py: Python<'_>, frame: &Picture, time: f64) -> Reply<()> {
        self.time = duration(time)?;
        let update = py.detach(|| self.session.see_frame(&frame.0, self.time));
        self.note(update);
        Ok(())
    }

    fn see_still(&mut self, py: Python<'_>, still: &Picture) {
        let update = py.detach(|| self.session.see_still(&still.0));
        self.note(update);
        self.keep(
            self.session.trouble().map(|trouble| Event::unreadable(trouble.code, &trouble.text)),
        );
    }

    fn finish(&mut self) {
        let update = self.session.finish_recording();
        self.note(update);
    }

    fn correct(&mut self, board: &str) -> Reply<()> {
        // A real board need not be a legal position.
        let board: Notation = board.parse()?;
        let grid = board
            .grid()
            .map_or_else(|| board.game(None).map(|game| game.grid()), |&grid| Ok(grid))?;
        let update = self.session.change(Change::Set(grid))?;
        self.note(update);
        Ok(())
    }

    fn dropped(&mut self, number: i64, grid: Option<&str>) -> Reply<()> {
        let events = self.session.dropped(column(number)?, grid.map(str::parse).transpose()?)?;
        self.keep(events);
        Ok(())
    }

    fn has_question(&self) -> bool {
        self.session.question().is_some()
    }

    fn think(&mut self, py: Python<'_>, task: &Task) {
        let limit = task.stopping(self.limit.clone());
        let suggestion = py.detach(|| self.session.suggest(&mut self.coach, &limit));
        self.keep(suggestion);
    }

    fn take_events(&mut self) -> String {
        json(&std::mem::take(&mut self.events))
    }

    fn state(&self) -> String {
        json(&self.session.state())
    }

    fn placement(&self) -> String {
        json(&self.session.placement())
    }

    /// The game as `play` saves it.
    fn record(&self) -> Option<String> {
        self.session.record().map(ToString::to_string)
    }

    fn review(&self, py: Python<'_>, options: &str, task: &Task) -> Reply<Reviewed> {
        let (game, thinking) = (self.session.moves()?, resolve(options)?);
        py.detach(|| reviewed(game.sized(), PositionOptions::default(), &thinking, task))
    }
}
