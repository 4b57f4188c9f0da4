//! Where in a photo the subject is, so that the rest can be kept quiet.

use super::{
    plane::{Cells, ramp},
    sampling::Crop,
};

/// Without known heads, the subject is taken to be near the centre: in a bell whose σ is this share
/// of each side.
const CENTRE: f64 = 0.3;
/// Around a head the bell's σ is this share of the head's own sides.
const AROUND_HEAD: f64 = 0.45;
/// Below a head come the shoulders, so there it is this many times as wide.
const SHOULDERS: f64 = 1.8;
/// Where the bell falls from the first of these to the second, the subject gives way to the ground.
const EDGE_OF_SUBJECT: [f64; 2] = [0.55, 0.3];
/// The ground is smoothed by a guided filter: its σ as a share of the board's side, and its ε, the
/// variance above which an area is taken to hold an edge.
const SMOOTHING: f64 = 0.03;
const LEAST_EDGE: f64 = 0.005;
/// The same for noise, anywhere. This σ is in cells.
const NOISE_BLUR: f64 = 1.5;
const NOISE: f64 = 1e-4;

/// How near each cell is to the subject.
pub(super) struct Focus {
    /// A bell that is 1 at its middle.
    pub nearness: Vec<f64>,
    is_known: bool,
}

impl Focus {
    /// `shown` is the part of the picture that the cells cover.
    pub fn new(cells: Cells, shown: Crop, heads: &[Crop]) -> Self {
        let shape = cells.shape;
        let bell = |cell: usize, part: Crop, spread: f64, below: f64| {
            let point = shape.point(cell);
            let off = |axis: usize, place: usize, count: usize| {
                let at = shown[axis] + shown[axis + 2] * (place as f64 + 0.5) / count as f64;
                ((at - part[axis]) / part[axis + 2] - 0.5) / spread
            };
            let [across, down] = [off(0, point.col, shape.cols), off(1, point.row, shape.rows)];
            let down = if down > 0.0 { down / below } else { down };
            libm::exp(-0.5 * (across * across + down * down))
        };
        let nearness = cells.map(|cell| {
            let bells = heads.iter().map(|&head| bell(cell, head, AROUND_HEAD, SHOULDERS));
            bells.reduce(f64::max).unwrap_or_else(|| bell(cell, shown, CENTRE, 1.0))
        });
        Self { nearness, is_known: !heads.is_empty() }
    }

    /// The same greys without their noise, nor the texture of the ground around the heads. Strong
    /// edges stay.
    pub fn quieted(&self, cells: Cells, greys: &[f64]) -> Vec<f64> {
        let greys = cells.guided_filter(greys, NOISE_BLUR, NOISE);
        if !self.is_known {
            return greys;
        }
        let smooth = cells.guided_filter(&greys, SMOOTHING * cells.side(), LEAST_EDGE);
        cells.map(|cell| {
            greys[cell] + ramp(self.nearness[cell], EDGE_OF_SUBJECT) * (smooth[cell] - greys[cell])
        })
    }
}
