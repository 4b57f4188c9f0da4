//! What it means for a board to look like its target.

use crate::{board::Shape, names::named};

/// The measure of error that a mosaic minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The squared difference in brightness, summed over the cells.
    #[default]
    Cell,
    /// The squared difference in total brightness, summed over all overlapping 2×2 blocks.
    Block,
}

named!(Objective, "objective", { Cell => "cell", Block => "block" });

impl Objective {
    /// The weights with which neighbouring cells are summed along each axis before squaring.
    fn taps(self) -> &'static [f64] {
        match self {
            Self::Cell => &[1.0],
            Self::Block => &[1.0, 1.0],
        }
    }

    /// The error of a board whose cells are this much too bright.
    pub(crate) fn error(self, shape: Shape, excess: impl Fn(usize) -> f64) -> f64 {
        let taps = self.taps();
        let along = |first: usize| {
            taps.iter().zip(first..).map(|(tap, cell)| tap * excess(cell)).sum::<f64>()
        };
        let window = |first: usize| {
            (0..).zip(taps).map(|(row, tap)| tap * along(first + row * shape.cols)).sum::<f64>()
        };
        let places = |length: usize| 0..(length + 1).saturating_sub(taps.len());
        let row_error = |row: usize| {
            places(shape.cols).map(|col| window(row * shape.cols + col).powi(2)).sum::<f64>()
        };
        // Adding zero turns the sum of no terms from -0 into 0.
        places(shape.rows).map(row_error).sum::<f64>() + 0.0
    }

    pub(crate) fn coupling(self, shape: Shape) -> Coupling {
        let taps = self.taps();
        let reach = taps.len() - 1;
        let band = |length: usize| {
            let mut band = vec![0.0; length * (2 * reach + 1)];
            for first in 0..length.saturating_sub(reach) {
                for (own, other) in
                    (0..=reach).flat_map(|own| (0..=reach).map(move |other| (own, other)))
                {
                    band[(first + own) * (2 * reach + 1) + reach + other - own] +=
                        taps[own] * taps[other];
                }
            }
            band
        };
        Coupling { reach, across: band(shape.cols), down: band(shape.rows) }
    }
}

/// An objective as a quadratic form: the error is the sum, over all pairs of cells, of their
/// excesses times their coupling. That is the product of one factor for each axis.
#[derive(Clone)]
pub(crate) struct Coupling {
    /// Cells further apart than this along an axis are not coupled.
    pub reach: usize,
    across: Vec<f64>,
    down: Vec<f64>,
}

impl Coupling {
    /// A column's factors with the columns from `reach` before it to `reach` after it.
    #[inline]
    pub fn across(&self, col: usize) -> &[f64] {
        &self.across[col * (2 * self.reach + 1)..][..2 * self.reach + 1]
    }

    /// The same for a row.
    #[inline]
    pub fn down(&self, row: usize) -> &[f64] {
        &self.down[row * (2 * self.reach + 1)..][..2 * self.reach + 1]
    }
}
