//! How long a new state of the board must last before it is believed, and in what order it came.

use std::time::Duration;

use boardlens_connect4::{Cell, Grid};

use crate::{
    Reading,
    appearance::Appearance,
    auto::{LEAST_CONFIDENCE, STIRRED},
    reader::PerCell,
};

/// For new discs that are plain to see.
const PLAIN: Duration = Duration::from_millis(190);
/// For the first sight of a board.
const FIRST: Duration = Duration::from_millis(390);
/// For discs that are faint, or that came with a change around them, as a hand would.
const DOUBTFUL: Duration = Duration::from_millis(790);
/// For discs that have gone, which is rare in play and common in a misreading.
const REMOVAL: Duration = Duration::from_millis(990);
/// A disc whose colour moves by more than this between reads, as a logarithm, is still moving.
const RESTLESS: f32 = 0.15;
const STIRRED_FRAME: f32 = 0.3;

/// What has been seen since the board last settled.
#[derive(Clone, Debug)]
pub(super) struct Settling {
    /// For each cell, since when it has seemed to hold a disc.
    filled_since: PerCell<Option<Duration>>,
    /// And since when it has looked unlike it did, which shows when a doubtful disc came.
    stirred_since: PerCell<Option<Duration>>,
    /// The latest reading that was sure, how the board looked, and since when it has been so.
    candidate: Option<(Grid, Appearance, Duration)>,
}

impl Settling {
    pub fn new() -> Self {
        Self { filled_since: [None; _], stirred_since: [None; _], candidate: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.candidate.is_some()
    }

    /// Starts the wait afresh.
    pub fn interrupt(&mut self) {
        self.candidate = None;
    }

    /// Notes the cells that are clear in a reading, whether or not all of them are.
    pub fn glimpse(&mut self, reading: &Reading, time: Duration) {
        for cell in Cell::all().filter(|&cell| reading.confidence(cell) >= LEAST_CONFIDENCE) {
            let since = &mut self.filled_since[cell.index()];
            *since = reading.grid[cell].map(|_| since.unwrap_or(time));
        }
    }

    /// Notes how far each hole's look is from that of the known board.
    pub fn note_changes(&mut self, changes: PerCell<f32>, time: Duration) {
        for (since, change) in self.stirred_since.iter_mut().zip(changes) {
            *since = (change > STIRRED).then(|| since.unwrap_or(time));
        }
    }

    fn arrival(&self, cell: Cell) -> Option<Duration> {
        [self.filled_since, self.stirred_since].iter().filter_map(|since| since[cell.index()]).min()
    }

    /// Notes a reading that differs from the `known` board, and says whether to believe it now.
    pub fn has_settled(
        &mut self,
        reading: &Reading,
        look: &Appearance,
        known: Option<(&Grid, &Appearance)>,
        time: Duration,
    ) -> bool {
        let changed: Vec<Cell> = Cell::all()
            .filter(|&cell| known.is_some_and(|(known, _)| known[cell] != reading.grid[cell]))
            .collect();
        let has_rested = |(grid, last_look, _): &(Grid, Appearance, Duration)| {
            let moves = look.hole_changes(last_look);
            *grid == reading.grid && changed.iter().all(|cell| moves[cell.index()] < RESTLESS)
        };
        let since = self.candidate.take().filter(has_rested).map_or(time, |candidate| candidate.2);
        self.candidate = Some((reading.grid, look.clone(), since));

        let has_lasted = |since: Duration, wait| time.saturating_sub(since) >= wait;
        let Some((known, before)) = known else { return has_lasted(since, FIRST) };
        if changed.iter().any(|&cell| known[cell].is_some()) {
            return has_lasted(since, REMOVAL);
        }
        let (around, seen_since) =
            (look.frame_changes(before), |cell: Cell| self.filled_since[cell.index()]);
        let is_believed = |&cell: &Cell| {
            let came_alone =
                changed.iter().all(|&other| other == cell || seen_since(other) != seen_since(cell));
            let is_plain = came_alone
                && reading.confidence(cell) > 0.97
                && around[cell.index()] < STIRRED_FRAME;
            is_plain || has_lasted(seen_since(cell).unwrap_or(time), DOUBTFUL)
        };
        has_lasted(since, PLAIN) && changed.iter().all(is_believed)
    }

    /// The boards that lead from `known` to `settled`, as their discs first showed.
    pub fn steps(&self, known: &Grid, settled: &Grid) -> Vec<Grid> {
        let is_kept = Cell::all().all(|cell| known[cell].is_none() || known[cell] == settled[cell]);
        let new_discs = || Cell::all().filter(|&cell| is_kept && known[cell] != settled[cell]);
        let mut times: Vec<_> = new_discs().map(|cell| self.arrival(cell)).collect();
        times.sort();
        times.dedup();
        times.pop();
        let until = |time: Option<Duration>| {
            let mut grid = *known;
            new_discs()
                .filter(|&cell| self.arrival(cell) <= time)
                .for_each(|cell| grid[cell] = settled[cell]);
            grid
        };
        // A disc can be sure before the one that it rests on is.
        times
            .into_iter()
            .map(until)
            .filter(|grid| grid.floating_disc().is_none())
            .chain([*settled])
            .collect()
    }
}
