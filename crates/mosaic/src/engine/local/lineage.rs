//! When a searcher gives up on its board, and grows another.
//!
//! Under the block objective, wide areas freeze early into one of many patterns, and no window can change
//! which. Some are much better than others. So a board that has stopped improving is set aside for a
//! fresh one, which is kept from the incumbent until it has stopped too.

use crate::engine::Work;

/// A board has stopped once this much work for each variable has not lowered its energy by this share.
const PATIENCE: Work = 700_000;
const LEAST_GAIN: f64 = 2e-3;

pub(super) struct Lineage {
    /// Whether the board is a fresh one, and must not be crossed with the incumbent.
    pub is_apart: bool,
    /// Whether it has yet to be started.
    pub is_due: bool,
    least_energy: f64,
    idle: Work,
}

impl Lineage {
    pub fn new() -> Self {
        Self { is_apart: false, is_due: false, least_energy: f64::INFINITY, idle: 0 }
    }

    /// Takes note of a turn of so much work for each variable, and of the energy after it.
    pub fn note_turn(&mut self, work: Work, energy: f64) {
        (self.is_due, self.idle) = (false, self.idle + work);
        if energy < self.least_energy * (1.0 - LEAST_GAIN) {
            (self.least_energy, self.idle) = (energy, 0);
        } else if self.idle > PATIENCE {
            *self = Self { is_apart: !self.is_apart, is_due: !self.is_apart, ..Self::new() };
        }
    }
}
