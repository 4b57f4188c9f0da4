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
/// Likewise for a lattice of six across and seven down being a board on its side. One disc in the
/// air is not enough, since it may be falling.
const SIDEWAYS_ODDS: f32 = 12.0;

/// What gravity and the evidence together say about each column.
pub(super) struct Stacks([Stack; COLUMNS]);

impl Stacks {
    pub fn new(cells: &PerCell<CellEvidence>) -> Self {
        Self(Column::ALL.map(|column| Stack::new(cells, &column.cells().collect::<Vec<_>>())))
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
    let (as_seen, turned) = (Stacks::new(cells), Stacks::new(&turned));
    let ratios = Column::ALL
        .map(|column| as_seen.conflict_in(column) - turned.conflict_in(column.mirrored()));
    // In an upright board, any one column may hold a stuck disc or have something behind it.
    let oddest = if uprightness < LEANING { 0.0 } else { ratios.into_iter().fold(0.0, f32::max) };
    ratios.iter().sum::<f32>() - oddest > UPRIGHT_ODDS * uprightness
}

/// Whether the discs show that a board whose rows run down the photo lies on its side, and is not
/// an upright one of another size. `lowest` is the column that is lowest in the photo.
pub(crate) fn lies_on_its_side(cells: &PerCell<CellEvidence>, lowest: Column) -> bool {
    let mut columns = Column::ALL;
    if lowest != columns[0] {
        columns.reverse();
    }
    let conflict_in_row = |row: usize| {
        let upwards: Vec<Cell> = columns.iter().filter_map(|&one| Cell::new(one, row)).collect();
        Stack::new(cells, &upwards).conflict
    };
    let mut turned = *cells;
    turned.reverse();
    let on_its_side = Stacks::new(cells).conflict().min(Stacks::new(&turned).conflict());
    (0..ROWS).map(conflict_in_row).sum::<f32>() - on_its_side > SIDEWAYS_ODDS
}

struct Stack {
    /// The probability of each number of discs.
    heights: Vec<f32>,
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
    /// Of a line of cells, from the lowest.
    fn new(cells: &PerCell<CellEvidence>, line: &[Cell]) -> Self {
        let rows = || line.iter().map(|cell| Likelihood::new(&cells[cell.index()]));
        let likelihood = |height: usize| -> f32 {
            let states = rows().enumerate();
            states.map(|(row, cell)| if row < height { cell.disc } else { cell.empty }).product()
        };
        let heights: Vec<f32> = (0..=line.len()).map(likelihood).collect();
        let total: f32 = heights.iter().sum();
        let unconstrained: f32 = rows().map(|cell| cell.empty + cell.disc).product();
        Self {
            heights: heights.iter().map(|likelihood| likelihood / total).collect(),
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
        let stuck = clear_evidence("...R.../...Y.../...R.../......./......./.......").cells;
        assert!(!is_upside_down(&stuck, 1.0));
        let one = clear_evidence("...R.../......./......./......./......./.......").cells;
        assert!(!is_upside_down(&one, 1.0) && is_upside_down(&one, 0.0));
    }
}
