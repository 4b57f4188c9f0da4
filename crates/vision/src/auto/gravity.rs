//! Discs rest on one another, so a column has just seven ways to be filled.

use boardlens_connect4::{COLUMNS, Cell, Column, ROWS};

use super::evidence::Evidence;
use crate::reader::PerCell;

/// What gravity and the evidence together say about each column.
pub(super) struct Stacks([Stack; COLUMNS]);

impl Stacks {
    pub fn new(evidence: &PerCell<Evidence>) -> Self {
        Self(Column::ALL.map(|column| Stack::new(evidence, column)))
    }

    /// The probability that a cell holds a disc.
    pub fn filled(&self, cell: Cell) -> f32 {
        self.0[cell.column().index()].heights[cell.row() + 1..].iter().sum::<f32>().min(1.0)
    }

    /// How strongly the evidence says that something in this column floats, in nats.
    pub fn conflict_in(&self, column: Column) -> f32 {
        self.0[column.index()].conflict
    }

    /// The same for the whole board.
    pub fn conflict(&self) -> f32 {
        self.0.iter().map(|stack| stack.conflict).sum()
    }
}

struct Stack {
    /// The probability of each number of discs.
    heights: [f32; ROWS + 1],
    conflict: f32,
}

impl Stack {
    fn new(evidence: &PerCell<Evidence>, column: Column) -> Self {
        // A hidden cell could hold anything, and no cell is ever quite certain.
        let likelihoods = column.cells().map(|cell| {
            let Evidence { empty, disc, falling, hidden, .. } = evidence[cell.index()];
            [empty + falling / 2.0, disc + falling / 2.0]
                .map(|likelihood| likelihood + hidden / 2.0 + 1e-4)
        });
        let of_height = |height: usize| -> f32 {
            likelihoods
                .clone()
                .enumerate()
                .map(|(row, cell)| cell[usize::from(row < height)])
                .product()
        };
        let heights: [f32; ROWS + 1] = std::array::from_fn(of_height);
        let total: f32 = heights.iter().sum();
        let unconstrained: f32 = likelihoods.clone().map(|[empty, disc]| empty + disc).product();
        Self {
            heights: heights.map(|likelihood| likelihood / total),
            conflict: (unconstrained / total).ln(),
        }
    }
}
