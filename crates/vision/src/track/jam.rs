//! When a disc in the air is stuck, and not falling.

use std::time::Duration;

use boardlens_connect4::{Cell, Column};

use crate::{reading::Outcome, refusal::Refusal};

/// A disc falls in a third of a second, and a hand holds one in the slot for about one.
const STUCK_AFTER: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, Default)]
pub(super) struct Jam {
    /// Where a disc is in the air, and since when.
    hanging: Option<(Column, Duration)>,
    pub column: Option<Column>,
}

impl Jam {
    pub fn note_read(&mut self, outcome: &Outcome, time: Duration) {
        let hanging = outcome.guess().and_then(|guess| guess.hanging).map(Cell::column);
        match (outcome.refusal(), hanging) {
            (Some(&Refusal::InFlight(column)), _)
            | (None | Some(Refusal::Unsure(_)), Some(column)) => {
                self.hanging = Some((column, self.hanging.map_or(time, |(_, since)| since)));
            }
            (None, None) => *self = Self::default(),
            // The hand that comes to free a disc hides it, so only a clear view ends a jam.
            _ => self.hanging = None,
        }
    }

    pub fn note_time(&mut self, time: Duration) {
        let stuck = self.hanging.filter(|&(_, since)| time.abs_diff(since) >= STUCK_AFTER);
        self.column = self.column.or(stuck.map(|(column, _)| column));
    }
}
