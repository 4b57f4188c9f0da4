//! One sitting at the board: settled grids go in, and events, suggestions and saved games come out.

use std::time::Duration;

use anyhow::Result;
use boardlens_connect4::{Advice, Grid, referee::Event};

use super::{saving::Saving, thinker::Thinker, voice::Voice};
use crate::{events::Report, interrupt::Interrupt, table::Table};

/// How often a wait looks up to see whether Ctrl-C was pressed.
pub const TICK: Duration = Duration::from_millis(50);

pub struct Session<'a> {
    pub table: Table,
    pub thinker: Thinker,
    pub voice: Voice,
    pub saving: Saving,
    pub interrupt: &'a Interrupt,
}

impl Session<'_> {
    /// Takes a board as the camera has seen it.
    pub fn see(&mut self, grid: Grid) -> Result<()> {
        self.observe(self.table.facing(grid))
    }

    pub fn observe(&mut self, grid: Grid) -> Result<()> {
        let seen = self.table.observe(&grid);
        let reports = Report::of_sighting(&seen);
        let Some(events) = seen.ok().filter(|events| !events.is_empty()) else {
            return self.voice.say_all(reports);
        };
        let (asked, referee) = (self.table.question(), self.table.referee());
        self.thinker.ask(asked);
        // Saving comes first, since saying fails once a pipe has closed.
        let is_new = referee.is_clearing()
            || events.iter().any(|event| matches!(event, Event::NewGame | Event::Rearranged(_)));
        let closed = is_new.then(|| self.saving.close()).flatten();
        let has_ended = events.iter().any(|event| matches!(event, Event::GameOver { .. }));
        // Neither clearing the board nor anything after the end may change what was saved.
        let is_news = has_ended || referee.game().is_some() && !referee.is_clearing();
        if let Some(record) = referee.record().filter(|_| is_news) {
            self.saving.save(record);
        }
        let finished = has_ended.then(|| self.saving.close()).flatten();
        let [closed, finished] = [closed, finished].map(|file| file.as_deref().map(Report::saved));
        self.voice.say_all(closed.into_iter().chain(reports).chain(finished))?;
        if asked.is_none() {
            self.voice.show(&grid, None, &self.table.winning_discs())?;
        }
        Ok(())
    }

    /// Passes on the engine's move, if it is ready or `wait` is set.
    pub fn hear_engine(&mut self, wait: bool) -> Result<Option<Advice>> {
        let mut answer = self.thinker.answer(Duration::ZERO);
        while wait && self.thinker.is_thinking() && !self.interrupt.happened() {
            answer = self.thinker.answer(TICK);
        }
        if let Some(advice) = &answer {
            self.voice.say_all(self.table.suggest(advice))?;
            self.voice.show(&self.table.grid(), Some(advice.column), &[])?;
        }
        Ok(answer)
    }

    pub fn end(mut self) -> Result<()> {
        let saved = self.saving.close().as_deref().map(Report::saved);
        self.voice.say_all(saved.into_iter().chain([Report::end(self.table.referee().record())]))
    }
}
