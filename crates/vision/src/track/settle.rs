//! Debouncing: how long a new state of the board must last before it is believed, and in what
//! order its discs came.

use std::time::Duration;

use boardlens_connect4::{Cell, Grid};

use crate::{
    appearance::{Appearance, CLEAR_CHANGE},
    board::PerCell,
    decide::LEAST_CONFIDENCE,
    prior::Snapshot,
    reading::Reading,
};

/// For new discs that are plain to see.
const PLAIN_WAIT: Duration = Duration::from_millis(190);
/// For the first sight of a board.
const FIRST_WAIT: Duration = Duration::from_millis(390);
/// For discs that are faint, or that came with a change around them, as a hand would.
const DOUBTFUL_WAIT: Duration = Duration::from_millis(790);
/// For discs that have gone, which is rare in play and common in a misreading.
const REMOVAL_WAIT: Duration = Duration::from_millis(990);
/// A disc is at rest if its colour moves by less than this between reads.
const AT_REST: f32 = 0.15;
/// A new disc is plain to see if it has more confidence than this,
const PLAIN_CONFIDENCE: f32 = 0.97;
/// and the frame around it has changed by less than this.
const PLAIN_FRAME_CHANGE: f32 = 0.3;

/// What has been seen since the board last settled.
#[derive(Clone, Debug)]
pub(super) struct Settling {
    /// For each cell, since when it has seemed to hold a disc.
    filled_since: PerCell<Option<Duration>>,
    /// And since when it has looked unlike it did, which shows when a doubtful disc came.
    changed_since: PerCell<Option<Duration>>,
    pending: Option<Pending>,
}

/// A new state that has not yet lasted long enough.
#[derive(Clone, Debug)]
struct Pending {
    latest: Snapshot,
    since: Duration,
    /// Whether to believe it if no more frames come.
    may_be_last: bool,
}

impl Settling {
    pub fn new() -> Self {
        Self { filled_since: [None; _], changed_since: [None; _], pending: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    /// Starts the wait afresh.
    pub fn interrupt(&mut self) {
        self.pending = None;
    }

    /// Notes the cells that are clear in a reading, whether or not all of them are.
    pub fn note_discs(&mut self, reading: &Reading, time: Duration) {
        for cell in Cell::all().filter(|&cell| reading.confidence(cell) >= LEAST_CONFIDENCE) {
            let since = &mut self.filled_since[cell.index()];
            *since = reading.grid[cell].is_some().then_some(since.unwrap_or(time));
        }
    }

    /// Notes how far each hole's appearance is from that of the known board.
    pub fn note_changes(&mut self, changes: PerCell<f32>, time: Duration) {
        for (since, change) in self.changed_since.iter_mut().zip(changes) {
            *since = (change > CLEAR_CHANGE).then_some(since.unwrap_or(time));
        }
    }

    /// Notes a reading that differs from the `known` board, and says whether to believe it now.
    pub fn has_settled(
        &mut self,
        reading: &Reading,
        appearance: &Appearance,
        known: Option<&Snapshot>,
        time: Duration,
    ) -> bool {
        let changed: Vec<Cell> = Cell::all()
            .filter(|&cell| known.is_some_and(|known| known.grid[cell] != reading.grid[cell]))
            .collect();
        let is_at_rest = |last: &Snapshot| {
            let moves = appearance.hole_changes(&last.appearance);
            last.grid == reading.grid && changed.iter().all(|cell| moves[cell.index()] < AT_REST)
        };
        let since = match &self.pending {
            Some(pending) if is_at_rest(&pending.latest) => pending.since,
            _ => time,
        };
        let latest = Snapshot { grid: reading.grid, appearance: appearance.clone() };
        let pending = self.pending.insert(Pending { latest, since, may_be_last: false });

        let has_lasted = |since: Duration, wait| time.saturating_sub(since) >= wait;
        let has_rested = has_lasted(since, PLAIN_WAIT);
        let Some(known) = known else {
            pending.may_be_last = has_rested;
            return has_lasted(since, FIRST_WAIT);
        };
        if changed.iter().any(|&cell| known.grid[cell].is_some()) {
            return has_lasted(since, REMOVAL_WAIT);
        }
        let frame_changes = appearance.frame_changes(&known.appearance);
        let seen_since = |cell: Cell| self.filled_since[cell.index()];
        let is_plain = |cell: Cell| {
            let came_alone =
                changed.iter().all(|&other| other == cell || seen_since(other) != seen_since(cell));
            came_alone
                && reading.confidence(cell) > PLAIN_CONFIDENCE
                && frame_changes[cell.index()] < PLAIN_FRAME_CHANGE
        };
        let is_believed = |&cell: &Cell| {
            is_plain(cell) || has_lasted(seen_since(cell).unwrap_or(time), DOUBTFUL_WAIT)
        };
        let is_uncovered = |cell: &Cell| frame_changes[cell.index()] < PLAIN_FRAME_CHANGE;
        pending.may_be_last =
            changed.iter().all(|cell| is_believed(cell) || (has_rested && is_uncovered(cell)));
        has_rested && changed.iter().all(is_believed)
    }

    /// Ends the wait, and returns the new state if it is to be believed without more frames.
    pub fn take_last(&mut self) -> Option<Snapshot> {
        let pending = self.pending.take()?;
        pending.may_be_last.then_some(pending.latest)
    }

    /// The boards that lead from `known` to `settled`, as their discs first showed.
    pub fn steps(&self, known: &Grid, settled: &Grid) -> Vec<Grid> {
        let changed = || Cell::all().filter(|&cell| known[cell] != settled[cell]);
        if changed().any(|cell| known[cell].is_some()) {
            return vec![*settled];
        }
        let mut times: Vec<Option<Duration>> = changed().map(|cell| self.arrival(cell)).collect();
        times.sort();
        times.dedup();
        // The last time gives the settled board itself.
        times.pop();
        let mut steps = Vec::new();
        let mut grid = *known;
        for time in times {
            for cell in changed().filter(|&cell| self.arrival(cell) == time) {
                grid[cell] = settled[cell];
            }
            // A disc can be sure before the one that it rests on is.
            if grid.floating_disc().is_none() {
                steps.push(grid);
            }
        }
        steps.push(*settled);
        steps
    }

    /// When there was first a sign of a disc in a cell.
    fn arrival(&self, cell: Cell) -> Option<Duration> {
        let signs = [self.filled_since[cell.index()], self.changed_since[cell.index()]];
        signs.into_iter().flatten().min()
    }
}
