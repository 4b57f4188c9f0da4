//! A session in the terminal: its events are printed, its games saved, and its questions handed
//! to the engine's thread.

use std::time::Duration;

use anyhow::Result;
use boardlens_app::{
    connect4::Column,
    session::{Archivist, Session, Update},
};

use super::{robot, saving::Saving, thinker::Thinker, typed::Typed, voice::Voice};
use crate::{flags::with_flags, interrupt::Interrupt};

/// How often a wait looks up to see whether Ctrl-C was pressed.
pub const TICK: Duration = Duration::from_millis(50);

pub struct Console<'a> {
    pub session: Session,
    pub thinker: Thinker,
    pub voice: Voice,
    pub archivist: Archivist,
    pub saving: Saving,
    pub robot: Option<Typed>,
    pub interrupt: &'a Interrupt,
}

impl Console<'_> {
    /// Acts on what the session made of a picture or a move.
    pub fn report(&mut self, update: Update) -> Result<()> {
        let update = self.session.for_robots(update);
        if !update.has_changed {
            return self.voice.say_all(update.events);
        }
        let question = self.session.question();
        self.thinker.ask(question);
        // Saving comes first, since saying fails once a pipe has closed.
        let filing = self.archivist.file(&self.session, &update);
        let mut events = Vec::new();
        if filing.closes_before {
            events.extend(self.saving.close());
        }
        events.extend(update.events);
        if let Some(record) = &filing.record {
            self.saving.save(&record.sized());
        }
        if filing.closes_after {
            events.extend(self.saving.close());
        }
        self.voice.say_all(events)?;
        if question.is_none() {
            self.voice.show(self.session.record(), None)?;
        }
        Ok(())
    }

    /// The same for a position that is set up, which is not worth a file until somebody moves.
    pub fn begin(&mut self, update: Update) -> Result<()> {
        self.thinker.ask(self.session.question());
        self.voice.say_all(update.events)
    }

    /// Passes on the engine's move, if it is ready or `wait` is set.
    pub fn hear_engine(&mut self, wait: bool) -> Result<Option<Column>> {
        let mut thought = self.thinker.answer(Duration::ZERO);
        while wait && self.thinker.is_thinking() && !self.interrupt.happened() {
            thought = self.thinker.answer(TICK);
        }
        let Some(event) = thought.and_then(|thought| self.session.hear(&thought)) else {
            return Ok(None);
        };
        self.voice.say(event)?;
        self.voice.show(self.session.record(), self.session.suggestion())?;
        Ok(self.session.suggestion())
    }

    /// Answers whatever the robot has said.
    pub fn hear_robot(&mut self) -> Result<()> {
        while let Some(line) = self.robot.as_ref().and_then(|robot| robot.try_recv().ok()) {
            self.voice.say_all(robot::answer(&mut self.session, &line?.text))?;
        }
        Ok(())
    }

    /// Counts the discs that are at rest in a recording's last frame.
    pub fn finish_recording(&mut self) -> Result<()> {
        let update = self.session.finish_recording();
        self.report(update)?;
        self.hear_engine(true)?;
        Ok(())
    }

    pub fn end(mut self) -> Result<()> {
        if let Some(saved) = self.saving.close() {
            self.voice.say(saved)?;
        }
        let mut farewell = self.session.farewell();
        if let Some(position) = self.session.typed_position() {
            let command = format!("boardlens move {}", with_flags(&position));
            farewell.text += &format!(" `{command}` has the right colours.");
        }
        self.voice.say(farewell)
    }
}
