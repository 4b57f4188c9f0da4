//! Discs rest on one another, so a column has just seven ways to be filled. Exact inference by
//! enumeration gives the posterior of each, from a uniform prior.

use boardlens_connect4::{COLUMNS, Cell, Column, ROWS};

use crate::{board::PerCell, evidence::CellEvidence};

/// No state of a cell is ever quite ruled out.
const LEAST_LIKELIHOOD: f32 = 1e-4;
/// The log odds that a board which stands upright in the photo is the right way up.
const UPRIGHT_ODDS: f32 = 4.0;
/// A board that is less upright than this lies on its side, so even one disc may say which way.
const LEANING: f32 = 0.5;

/// What gravity and the evidence together say about each column.
pub(super) struct Stacks([Stack; COLUMNS]);

impl Stacks {
    pub fn new(cells: &PerCell<CellEvidence>) -> Self {
        Self(Column::ALL.map(|column| Stack::new(cells, column)))
    }

    /// The probability that a cell holds a disc.
    pub fn filled(&self, cell: Cell) -> f32 {
        self.0[cell.column().index()].heights[cell.row() + 1..].iter().sum::<f32>().min(1.0)
    }

    /// How strongly the evidence says that something in this column floats: minus the logarithm of
    /// the probability that nothing does, were the cells independent.
    pub fn conflict_in(&self, column: Column) -> f32 {
        self.0[column.index()].conflict
    }

    /// The same for the whole board.
    fn conflict(&self) -> f32 {
        self.0.iter().map(|stack| stack.conflict).sum()
    }
}

/// Whether the discs hang from the top, by a likelihood ratio test against the half-turned board.
/// `uprightness` is that of the pose in which they were observed.
pub(crate) fn is_upside_down(cells: &PerCell<CellEvidence>, uprightness: f32) -> bool {
    let mut turned = *cells;
    turned.reverse();
    let log_ratio = Stacks::new(cells).conflict() - Stacks::new(&turned).conflict();
    // One disc at the top of an upright board has just been dropped.
    let discs = cells.iter().filter(|cell| cell.disc > 0.5).count();
    log_ratio > UPRIGHT_ODDS * uprightness && (discs > 1 || uprightness < LEANING)
}

struct Stack {
    /// The probability of each number of discs.
    heights: [f32; ROWS + 1],
    conflict: f32,
}

/// How well each state of a cell explains its evidence.
struct Likelihood {
    empty: f32,
    disc: f32,
}

impl Likelihood {
    /// A cell that is hidden, or has a disc falling past it, could hold anything.
    fn new(seen: &CellEvidence) -> Self {
        let of = |own: f32| own + seen.falling / 2.0 + seen.hidden / 2.0 + LEAST_LIKELIHOOD;
        Self { empty: of(seen.empty), disc: of(seen.disc) }
    }
}

impl Stack {
    fn new(cells: &PerCell<CellEvidence>, column: Column) -> Self {
        let rows = || column.cells().map(|cell| Likelihood::new(&cells[cell.index()]));
        let heights: [f32; ROWS + 1] = std::array::from_fn(|height| {
            let states = rows().enumerate();
            states.map(|(row, cell)| if row < height { cell.disc } else { cell.empty }).product()
        });
        let total: f32 = heights.iter().sum();
        let unconstrained: f32 = rows().map(|cell| cell.empty + cell.disc).product();
        Self {
            heights: heights.map(|likelihood| likelihood / total),
            conflict: (unconstrained / total).ln(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::per_cell,
        testing::{MIDGAME, clear_evidence},
    };

    #[test]
    fn matches_a_sum_over_all_64_fillings_of_a_column() {
        let mut rng = fastrand::Rng::with_seed(1);
        let cells = per_cell(|_| {
            let disc = 0.1 + 0.8 * rng.f32();
            CellEvidence { disc, empty: 1.0 - disc, ..Default::default() }
        });
        let stacks = Stacks::new(&cells);
        for column in Column::ALL {
            let has = |bits: u32, cell: Cell| bits >> cell.row() & 1 == 1;
            let probability = |bits: u32| -> f32 {
                let seen = column.cells().map(|cell| (has(bits, cell), cells[cell.index()]));
                seen.map(|(is_disc, seen)| if is_disc { seen.disc } else { seen.empty }).product()
            };
            let resting = || (0..64_u32).filter(|bits| bits.trailing_ones() == bits.count_ones());
            let total: f32 = resting().map(probability).sum();
            assert!((stacks.conflict_in(column) + total.ln()).abs() < 0.01);
            for cell in column.cells() {
                let with: f32 = resting().filter(|&bits| has(bits, cell)).map(probability).sum();
                assert!((stacks.filled(cell) - with / total).abs() < 0.01);
            }
        }
    }

    #[test]
    fn hanging_discs_turn_the_board_over_unless_one_has_just_been_dropped() {
        let mut cells = clear_evidence(MIDGAME).cells;
        assert!(!is_upside_down(&cells, 1.0));
        cells.reverse();
        assert!(is_upside_down(&cells, 1.0));
        let one = clear_evidence("...R.../......./......./......./......./.......").cells;
        assert!(!is_upside_down(&one, 1.0) && is_upside_down(&one, 0.0));
    }
}
