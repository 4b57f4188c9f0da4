//! One sitting at the board: settled grids go in, and events, suggestions and saved games come out.

use std::time::Duration;

use anyhow::Result;
use boardlens_connect4::{
    Advice, Grid,
    referee::{Event, Referee},
};

use super::{saving::Saving, thinker::Thinker, voice::Voice};
use crate::{events::Report, exit::Interrupt};

/// How often a wait looks up to see whether Ctrl-C was pressed.
pub const TICK: Duration = Duration::from_millis(50);

pub struct Session<'a> {
    pub referee: Referee,
    pub thinker: Thinker,
    pub voice: Voice,
    pub saving: Saving,
    pub mirror: bool,
    pub interrupt: &'a Interrupt,
}

impl Session<'_> {
    /// Takes a board as the camera has seen it.
    pub fn see(&mut self, grid: Grid) -> Result<()> {
        self.observe(if self.mirror { grid.mirrored() } else { grid })
    }

    pub fn observe(&mut self, grid: Grid) -> Result<()> {
        let events = match self.referee.observe(&grid) {
            Ok(events) if events.is_empty() => return Ok(()),
            Ok(events) => events,
            Err(impossible) => {
                return self.voice.say(Report::unreadable("impossible", &impossible));
            }
        };
        let asked = self.referee.game().filter(|_| self.referee.awaits_suggestion());
        self.thinker.ask(asked);
        // Saving comes first, since saying fails once a pipe has closed.
        let is_new =
            events.iter().any(|event| matches!(event, Event::NewGame | Event::Rearranged(_)));
        let closed = is_new.then(|| self.saving.close()).flatten();
        let has_ended = events.iter().any(|event| matches!(event, Event::GameOver { .. }));
        // Neither clearing the board nor anything after the end may change what was saved.
        let is_news = has_ended || self.referee.game().is_some() && !self.referee.is_clearing();
        self.referee
            .record()
            .filter(|_| is_news)
            .into_iter()
            .for_each(|record| self.saving.save(record));
        let finished = has_ended.then(|| self.saving.close()).flatten();
        closed.into_iter().try_for_each(|file| self.voice.say(Report::saved(&file)))?;
        events.iter().try_for_each(|event| self.voice.say(Report::of(event)))?;
        finished.into_iter().try_for_each(|file| self.voice.say(Report::saved(&file)))?;
        if asked.is_none() {
            self.voice.show(&grid, None, &grid.winning_discs())?;
        }
        Ok(())
    }

    /// Passes on the engine's move, if it is ready or `wait` is set.
    pub fn hear_engine(&mut self, wait: bool) -> Result<Option<Advice>> {
        let mut answer = self.thinker.answer(Duration::ZERO);
        while wait && self.thinker.is_thinking() && !self.interrupt.happened() {
            answer = self.thinker.answer(TICK);
        }
        if let Some((advice, game)) = answer.zip(self.referee.game()) {
            self.referee.suggest(advice.column);
            self.voice.say(Report::suggestion(&game, &advice))?;
            self.voice.show(&game.grid(), Some(advice.column), &[])?;
        }
        Ok(answer)
    }

    pub fn end(mut self) -> Result<()> {
        self.saving
            .close()
            .into_iter()
            .try_for_each(|file| self.voice.say(Report::saved(&file)))?;
        self.voice.say(Report::end(self.referee.record()))
    }
}
