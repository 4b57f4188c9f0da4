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

/// An objective on a mosaic: the squares of some filtered sums of the cells' excesses, and a share
/// of the squares of the excesses themselves.
pub(crate) struct Measure {
    shape: Shape,
    filters: [Filter; 2],
    plain: f64,
}

impl Measure {
    /// `blurs` is the eye's σ in cells, across and down. The shape is cut into so many `parts` each
    /// way, which are judged apart.
    pub fn new(objective: Objective, blurs: [f64; 2], shape: Shape, parts: [usize; 2]) -> Self {
        let filter = |axis: usize| {
            let length = [shape.cols, shape.rows][axis] / parts[axis];
            let on_one = match objective {
                Objective::Eye => Filter::gaussian(length, blurs[axis]),
                Objective::Cell => Filter::sums(length, 1),
                Objective::Block => Filter::sums(length, 2),
            };
            on_one.repeated(parts[axis], length)
        };
        // The blurred error of a lone piece falls with the square of σ, and so does this share.
        let plain =
            if objective == Objective::Eye { PLAIN_SHARE / (blurs[0] * blurs[1]) } else { 0.0 };
        let filters = [0, 1].map(filter);
        Self { shape, filters, plain }
    }

    /// The error of a board whose cells are this much too bright.
    pub fn error(&self, excesses: &[f64]) -> f64 {
        let squares = |values: &[f64]| values.iter().fold(0.0, |sum, value| sum + value * value);
        squares(&filter::apply(&self.filters, self.shape, excesses))
            + self.plain * squares(excesses)
    }

    /// `places` numbers the columns and the rows, in rising order. It may leave gaps, and nothing is
    /// coupled with those.
    pub fn coupling(&self, places: [&[usize]; 2]) -> Coupling {
        let outputs = |axis: usize| {
            let cells =
                move |(first, weights): &'_ (usize, Vec<f64>)| *first..first + weights.len();
            self.filters[axis].0.iter().map(cells)
        };
        let span = |axis: usize| {
            outputs(axis).map(move |cells| places[axis][cells.end - 1] - places[axis][cells.start])
        };
        let reach = span(0).chain(span(1)).max().unwrap_or(0);
        let band = |axis: usize| {
            let length = places[axis].last().map_or(0, |last| last + 1);
            let mut band = vec![0.0; length * (2 * reach + 1)];
            for (first, weights) in &self.filters[axis].0 {
                let taps = || places[axis][*first..].iter().zip(weights);
                for ((own, weight), (other, factor)) in
                    taps().flat_map(|a| taps().map(move |b| (a, b)))
                {
                    band[own * (2 * reach + 1) + reach + other - own] += weight * factor;
                }
            }
            band
        };
        let width = outputs(0).chain(outputs(1)).map(|cells| cells.len()).max().unwrap_or(1);
        let stencil = (2 * width - 1).pow(2);
        Coupling { reach, stencil, plain: self.plain, across: band(0), down: band(1) }
    }
}

/// An objective as a quadratic form: the error is the sum, over all pairs of cells, of their
/// excesses times their coupling. That is the product of one factor for each axis, plus `plain` for
/// a cell with itself.
#[derive(Clone)]
pub(crate) struct Coupling {
    /// Cells further apart than this along an axis are not coupled.
    pub reach: usize,
    /// How many cells are coupled with one.
    pub stencil: usize,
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
