//! Filters on one value for each cell, which take nothing from transparent cells.

use crate::{board::Shape, filter::blur};

/// Keeps a divisor above zero where everything is transparent or flat.
pub(super) const TINY: f64 = 1e-9;

/// The cells of a picture, and which of them show.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub shape: Shape,
    /// How much each cell counts. It is zero for a transparent one.
    pub importance: &'a [f64],
}

impl Cells<'_> {
    /// The side of a square with as many cells.
    pub fn side(self) -> f64 {
        (self.shape.cells() as f64).sqrt()
    }

    pub fn shows(self, cell: usize) -> bool {
        self.importance[cell] > 0.0
    }

    /// A plane with this value in each cell.
    pub fn map(self, value: impl Fn(usize) -> f64) -> Vec<f64> {
        (0..self.shape.cells()).map(value).collect()
    }

    /// A Gaussian blur by normalised convolution.
    pub fn blur(self, plane: &[f64], sigma: f64) -> Vec<f64> {
        let visible = self.map(|cell| self.importance[cell].min(1.0) + TINY);
        let sums = blur(self.shape, &self.map(|cell| plane[cell] * visible[cell]), sigma);
        let totals = blur(self.shape, &visible, sigma);
        self.map(|cell| sums[cell] / totals[cell])
    }

    /// He's guided filter, with the plane as its own guide: a blur that stops where the variance
    /// is above `epsilon`, so that a subject casts no halo.
    pub fn guided_filter(self, plane: &[f64], sigma: f64, epsilon: f64) -> Vec<f64> {
        let mean = self.blur(plane, sigma);
        let squares = self.blur(&self.map(|cell| plane[cell].powi(2)), sigma);
        let slopes =
            self.map(|cell| 1.0 - epsilon / (squares[cell] - mean[cell].powi(2) + epsilon));
        let offsets = self.blur(&self.map(|cell| (1.0 - slopes[cell]) * mean[cell]), sigma);
        let slopes = self.blur(&slopes, sigma);
        self.map(|cell| slopes[cell] * plane[cell] + offsets[cell])
    }

    /// Morphological closing: fills dark marks that are at most twice the radius wide. An edge
    /// between two areas stays as it is.
    pub fn closing(self, plane: &[f64], radius: usize) -> Vec<f64> {
        self.extremes(&self.extremes(plane, radius, f64::max), radius, f64::min)
    }

    /// Morphological opening: the same for light marks.
    pub fn opening(self, plane: &[f64], radius: usize) -> Vec<f64> {
        self.extremes(&self.extremes(plane, radius, f64::min), radius, f64::max)
    }

    /// The extreme that `pick` chooses, in the square around each cell.
    fn extremes(self, plane: &[f64], radius: usize, pick: impl Fn(f64, f64) -> f64) -> Vec<f64> {
        let along = |plane: &[f64], step| {
            self.map(|cell| {
                let line = (-(radius as isize)..=radius as isize)
                    .filter_map(|times| self.shape.walk(cell, step, times));
                let visible = line.filter(|&other| self.shows(other));
                visible.map(|other| plane[other]).fold(plane[cell], &pick)
            })
        };
        along(&along(plane, (0, 1)), (1, 0))
    }
}

/// Takes values up to the threshold to zero, and the rest that much closer to it.
pub(super) fn soft_threshold(value: f64, threshold: f64) -> f64 {
    value.signum() * (value.abs() - threshold).max(0.0)
}

/// 0 up to the first of two ends, 1 from the second, and a straight line between.
pub(super) fn ramp(value: f64, [start, end]: [f64; 2]) -> f64 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}
