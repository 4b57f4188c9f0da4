//! The likeliest grid, and the tests that it must pass to be given.

use boardlens_connect4::{Cell, Column, Grid};

use super::gravity::Stacks;
use crate::{
    board::PerCell,
    evidence::{CellEvidence, count_hidden},
    refusal::Refusal,
};

/// A board with a cell less sure than this is refused.
pub(crate) const LEAST_CONFIDENCE: f32 = 0.8;
/// More conflict with gravity than this, in nats, is a disc in the air.
const MOST_CONFLICT: f32 = 2.5;
/// One hidden hole may be glare, and gravity may well say what it holds.
const MOST_HIDDEN: usize = 1;

/// The likeliest grid, whether or not it is sure enough to give.
pub(crate) struct Decision {
    pub grid: Grid,
    pub confidence: PerCell<f32>,
    /// Why it should not be given, if it should not.
    pub objection: Option<Refusal>,
    /// A hole in which a new disc shows with nothing under it. That is no objection, since it may
    /// be something behind the board.
    pub hanging: Option<Cell>,
}

impl Decision {
    /// Objects to the gravest fault. A disc counts as in flight only in a column that `matters`.
    pub(super) fn new(
        grid: Grid,
        confidence: PerCell<f32>,
        cells: &PerCell<CellEvidence>,
        stacks: &Stacks,
        matters: impl Fn(Column) -> bool,
    ) -> Self {
        let has_disc_in_flight = |column: Column| {
            stacks.conflict_in(column) > MOST_CONFLICT
                || column.cells().any(|cell| cells[cell.index()].falling > 0.5)
        };
        let in_flight =
            Column::ALL.into_iter().find(|&column| matters(column) && has_disc_in_flight(column));
        let least_sure = Cell::all()
            .filter(|cell| confidence[cell.index()] < LEAST_CONFIDENCE)
            .min_by(|a, b| confidence[a.index()].total_cmp(&confidence[b.index()]));
        let objection = if is_covered(cells) {
            Some(Refusal::Covered { holes: count_hidden(cells) })
        } else if let Some(column) = in_flight {
            Some(Refusal::InFlight(column))
        } else {
            least_sure.or(grid.floating_disc()).map(Refusal::Unsure)
        };
        Self { grid, confidence, objection, hanging: None }
    }
}

/// Whether too many cells are hidden for the board to be read.
pub(crate) fn is_covered(cells: &PerCell<CellEvidence>) -> bool {
    count_hidden(cells) > MOST_HIDDEN
}
