//! What a robot needs to hear beside the moves: where the board is, whether it is settled, and what
//! became of its discs.

use std::{fmt::Display, time::Duration};

use boardlens_connect4::{Column, Grid};

use super::{
    claim::{Claim, Order},
    event::Event,
    game::Session,
    update::{Sight, Update},
};
use crate::error::{Error, Result};

impl Session {
    /// Adds the events for robots to an update. Give it every update, as soon as it has come.
    pub fn for_robots(&mut self, update: Update) -> Update {
        let (briefing, view) = (&mut self.briefing, &self.view);
        let mut events = Vec::new();
        if let Sight::Frame(time) = update.sight {
            events.extend(briefing.lookout.frame(time, view.trouble.as_ref()));
        }
        if update.has_changed {
            events.extend(briefing.note_change(&update.events));
        }
        events.extend(update.events);
        if update.sight != Sight::None {
            events.extend(briefing.note_jam(view.jam));
            let placement = view.placement.as_ref().filter(|_| view.is_settled);
            events.extend(placement.and_then(|placement| briefing.note_placement(placement)));
            events.extend(briefing.note_calm(view.is_settled));
        }
        events.extend(briefing.answer_to_claim(update.sight));
        Update { events, ..update }
    }

    /// Takes a robot's word that it has let go of a disc. One `landed` or `missed` event answers it,
    /// here or [later](Self::for_robots).
    ///
    /// `on` is the board before that disc. By default it is that of the last suggestion, or if there
    /// is none, the present one. So a disc may land before the robot gets to say so.
    pub fn dropped(&mut self, column: Column, on: Option<Grid>) -> Result<Vec<Event>> {
        if self.briefing.claim.is_some() {
            return Err(Error::new("the last drop has no answer yet; wait for landed or missed"));
        }
        if self.record().is_none() {
            return Err(Error::new("the board has not been seen yet; wait until it is settled"));
        }
        let order = self.briefing.suggestion_on(on).or_else(|| self.played_on(&on?));
        let order = order.unwrap_or(Order::new(self.referee.game(), column));
        self.briefing.claim = Some(Claim::new(Order { column, ..order }));
        Ok(self.briefing.answer_to_claim(Sight::None).into_iter().collect())
    }

    /// The move that was played on this board, if the game has gone past it.
    fn played_on(&self, board: &Grid) -> Option<Order> {
        let turns = self.record()?.as_played().turns(None)?;
        let (game, column) = turns.into_iter().find(|(game, _)| game.grid() == *board)?;
        Some(Order { landing: Some(column), ..Order::new(Some(game), column) })
    }

    /// The events for a frame that could not be decoded.
    pub fn damaged_frame(&mut self, time: Duration, reason: impl Display) -> Vec<Event> {
        let trouble = self.briefing.lookout.damaged_frame(time, reason);
        self.lose_sight(trouble)
    }

    /// The events for a camera that has sent nothing for this long.
    pub fn silence(&mut self, length: Duration) -> Vec<Event> {
        let trouble = self.briefing.lookout.silence(length);
        self.lose_sight(trouble)
    }

    fn lose_sight(&mut self, trouble: Option<Event>) -> Vec<Event> {
        let Some(trouble) = trouble else { return Vec::new() };
        let unsettled = self.briefing.note_calm(false);
        // This restarts the wait for a dropped disc.
        let answer = self.briefing.answer_to_claim(Sight::None);
        [Some(trouble), unsettled, answer].into_iter().flatten().collect()
    }

    /// This time to wait for a frame, or a longer one while the first is awaited.
    pub fn with_grace(&self, wait: Duration) -> Duration {
        self.briefing.lookout.with_grace(wait)
    }
}
