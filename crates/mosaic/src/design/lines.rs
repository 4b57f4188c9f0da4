//! Keeps dark lines that are thinner than a cell, such as an eyelid or the parting of the lips.
//!
//! This is detail-preserving downscaling: a cell is darkened by how far parts of it lie below
//! their surroundings.

use boardlens_picture::{Mean, Picture};

use super::{plane::Cells, sampling::Sampling, tone::is_transparent};

/// Each cell is looked at in so many parts each way.
const PARTS: usize = 3;
/// The σ of a part's surroundings, in parts.
const SURROUNDINGS: f64 = 2.5;
const LINE_GAIN: f64 = 0.6;
/// With more cells than this, the lines that matter are a cell wide anyway.
const MOST_CELLS: usize = 80 * 80;

/// How much darker than its mean each cell should be, if `grey` gives a mean's brightness.
pub(super) fn darkening(
    sampling: &Sampling,
    picture: &Picture,
    grey: impl Fn(&Mean) -> f64,
) -> Vec<f64> {
    let mut squares = vec![0.0; sampling.shape.cells()];
    if squares.len() > MOST_CELLS {
        return squares;
    }
    let finer = sampling.finer(PARTS);
    let means = finer.means(picture);
    let greys: Vec<f64> = means.iter().map(grey).collect();
    let importance: Vec<f64> = means.iter().map(|&mean| f64::from(!is_transparent(mean))).collect();
    let parts = Cells { shape: finer.shape, importance: &importance };
    let around = parts.blur(&greys, SURROUNDINGS);
    for part in (0..greys.len()).filter(|&part| parts.shows(part)) {
        let point = finer.shape.point(part);
        let cell = point.row / PARTS * sampling.shape.cols + point.col / PARTS;
        squares[cell] += (around[part] - greys[part]).max(0.0).powi(2);
    }
    squares.into_iter().map(|sum| LINE_GAIN * sum.sqrt() / PARTS as f64).collect()
}
