//! Weighted sums of neighbouring cells, one axis at a time.

use crate::board::Shape;

/// For each output along an axis: its first cell, and the weights from there on.
pub(crate) struct Filter(pub Vec<(usize, Vec<f64>)>);

impl Filter {
    /// The sum of every stretch of `width` cells that fits.
    pub fn sums(length: usize, width: usize) -> Self {
        Self(
            (0..(length + 1).saturating_sub(width))
                .map(|first| (first, vec![1.0; width]))
                .collect(),
        )
    }

    /// A Gaussian blur, cut off at 2.5 σ, with the edges as mirrors.
    pub fn gaussian(length: usize, sigma: f64) -> Self {
        let radius = (2.5 * sigma).ceil() as usize;
        let bell: Vec<f64> = (0..=2 * radius)
            .map(|tap| libm::exp(-0.5 * ((tap as f64 - radius as f64) / sigma).powi(2)))
            .collect();
        let total: f64 = bell.iter().sum();
        let around = |centre: usize| {
            let first = centre.saturating_sub(radius);
            let mut weights = vec![0.0; (centre + radius + 1).min(length) - first];
            for (place, weight) in (centre as isize - radius as isize..).zip(&bell) {
                let folded = place.rem_euclid(2 * length as isize) as usize;
                weights[folded.min(2 * length - 1 - folded) - first] += weight / total;
            }
            (first, weights)
        };
        Self((0..length).map(around).collect())
    }

    /// The same on each of so many stretches of this length, one after another.
    pub fn repeated(self, times: usize, length: usize) -> Self {
        let shifted = |time| {
            self.0.iter().map(move |(first, weights)| (first + time * length, weights.clone()))
        };
        Self((0..times).flat_map(shifted).collect())
    }
}

/// Filters a plane across and then down.
pub(crate) fn apply([across, down]: &[Filter; 2], shape: Shape, plane: &[f64]) -> Vec<f64> {
    let mut rows = Vec::with_capacity(across.0.len() * shape.rows);
    for row in plane.chunks_exact(shape.cols) {
        rows.extend(across.0.iter().map(|(first, weights)| {
            weights.iter().zip(&row[*first..]).map(|(a, b)| a * b).sum::<f64>()
        }));
    }
    let width = across.0.len();
    let mut filtered = vec![0.0; width * down.0.len()];
    for (out, (first, weights)) in filtered.chunks_exact_mut(width.max(1)).zip(&down.0) {
        for (row, weight) in rows[first * width..].chunks_exact(width).zip(weights) {
            out.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value);
        }
    }
    filtered
}

pub(crate) fn blur(shape: Shape, plane: &[f64], sigma: f64) -> Vec<f64> {
    apply(&[shape.cols, shape.rows].map(|length| Filter::gaussian(length, sigma)), shape, plane)
}
