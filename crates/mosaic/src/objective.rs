//! What it means for a board to look like its target.

use crate::{
    board::Shape,
    filter::{self, Filter},
    names::named,
};

/// The measure of error that a mosaic minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The squared difference as seen from a distance: after a Gaussian blur, plus a small share
    /// without it, which keeps edges sharp and stripes away.
    #[default]
    Eye,
    /// The squared difference, summed over the cells.
    Cell,
    /// The squared difference in the total of each overlapping 2×2 block.
    Block,
}

named!(Objective, "objective", { Eye => "eye", Cell => "cell", Block => "block" });

impl Objective {
    /// Whether a lower bound can be proven for it, and so a gap.
    pub const fn has_bound(self) -> bool {
        !matches!(self, Self::Eye)
    }
}

/// The weight of the unblurred error under the eye objective, at a σ of one cell.
const PLAIN_SHARE: f64 = 0.06;

/// An objective on one board: the squares of some filtered sums of the cells' excesses, and a share
/// of the squares of the excesses themselves.
pub(crate) struct Measure {
    shape: Shape,
    filters: [Filter; 2],
    plain: f64,
}

impl Measure {
    /// `blurs` is the eye's σ in cells, across and down.
    pub fn new(objective: Objective, blurs: [f64; 2], shape: Shape) -> Self {
        let filter = |(length, blur)| match objective {
            Objective::Eye => Filter::gaussian(length, blur),
            Objective::Cell => Filter::sums(length, 1),
            Objective::Block => Filter::sums(length, 2),
        };
        // The blurred error of a lone piece falls with the square of σ, and so does this share.
        let plain =
            if objective == Objective::Eye { PLAIN_SHARE / (blurs[0] * blurs[1]) } else { 0.0 };
        let filters = [(shape.cols, blurs[0]), (shape.rows, blurs[1])].map(filter);
        Self { shape, filters, plain }
    }

    /// The error of a board whose cells are this much too bright.
    pub fn error(&self, excesses: &[f64]) -> f64 {
        let squares = |values: &[f64]| values.iter().fold(0.0, |sum, value| sum + value * value);
        squares(&filter::apply(&self.filters, self.shape, excesses))
            + self.plain * squares(excesses)
    }

    pub fn coupling(&self) -> Coupling {
        let reach = self.filters[0].width().max(self.filters[1].width()) - 1;
        let band = |filter: &Filter, length: usize| {
            let mut band = vec![0.0; length * (2 * reach + 1)];
            for (first, weights) in &filter.0 {
                for (own, other) in (0..weights.len())
                    .flat_map(|own| (0..weights.len()).map(move |other| (own, other)))
                {
                    band[(first + own) * (2 * reach + 1) + reach + other - own] +=
                        weights[own] * weights[other];
                }
            }
            band
        };
        let (across, down) =
            (band(&self.filters[0], self.shape.cols), band(&self.filters[1], self.shape.rows));
        Coupling { reach, plain: self.plain, across, down }
    }
}

/// An objective as a quadratic form: the error is the sum, over all pairs of cells, of their
/// excesses times their coupling. That is the product of one factor for each axis, plus `plain` for
/// a cell with itself.
#[derive(Clone)]
pub(crate) struct Coupling {
    /// Cells further apart than this along an axis are not coupled.
    pub reach: usize,
    pub plain: f64,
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
