//! From a fine grid of shades to cells, without losing strokes or the gaps between them.
//!
//! A cell takes the shade that covers most of it. Then, as with dropout control in a font's
//! rasteriser, each shade claims the cells that its skeleton needs to stay connected.

use std::cmp::Reverse;

use super::{
    plane::{AROUND, Plane},
    thinning::{Neighbours, skeleton},
};
use crate::{Point, board::Shape};

/// A mark that is shorter than this share of a cell is dirt.
const SPECK: f64 = 0.4;
/// A gap between marks opens a cell only if it covers this share of it.
const LEAST_GAP: f32 = 0.27;

/// What lies in each cell.
pub(super) struct Cover {
    shape: Shape,
    /// The shades that occur: the ground, and then the others from the commonest.
    layers: Vec<Layer>,
}

struct Layer {
    shade: u8,
    /// How much of each cell it covers.
    shares: Vec<f32>,
    /// The cells that its skeleton passes through.
    on_skeleton: Vec<bool>,
}

impl Cover {
    /// `fine` has a whole number of points each way for each cell of `shape`.
    pub fn new(fine: &Plane<u8>, shape: Shape, ground: Option<u8>, has_strokes: bool) -> Self {
        let zoom = fine.shape.cols / shape.cols;
        let lines = if has_strokes && zoom > 1 { strokes(fine, zoom) } else { fine.map(|_| false) };
        let mut layers: Vec<Layer> = Vec::new();
        for (place, &shade) in fine.values.iter().enumerate() {
            let index = layers.iter().position(|layer| layer.shade == shade).unwrap_or_else(|| {
                let shares = vec![0.0; shape.cells()];
                layers.push(Layer { shade, shares, on_skeleton: vec![false; shape.cells()] });
                layers.len() - 1
            });
            let Point { row, col } = fine.shape.point(place);
            let cell = shape.cell(Point { row: row / zoom, col: col / zoom });
            layers[index].shares[cell] += 1.0 / (zoom * zoom) as f32;
            layers[index].on_skeleton[cell] |= lines.values[place];
        }
        layers.sort_by_cached_key(|layer| {
            (Some(layer.shade) != ground, Reverse(layer.shares.iter().sum::<f32>() as usize))
        });
        Self { shape, layers }
    }

    /// How much of a cell a shade covers.
    pub fn share(&self, cell: usize, shade: u8) -> f32 {
        let layer = self.layers.iter().find(|layer| layer.shade == shade);
        layer.map_or(0.0, |layer| layer.shares[cell])
    }

    /// The shade of each cell.
    pub fn shades(&self) -> Plane<u8> {
        let mut owners = Plane::from_fn(self.shape, |cell| {
            let share = |layer: usize| self.layers[layer].shares[cell];
            (0..self.layers.len()).max_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap_or(0)
        });
        // A rarer shade is drawn on a commoner one, so its strokes come last, and win.
        for layer in 0..self.layers.len() {
            for cell in self.claims(layer, &owners) {
                owners.values[cell] = layer;
            }
        }
        owners.map(|layer| self.layers[layer].shade)
    }

    /// The cells of other shades that a layer needs, as a line of one cell's width.
    fn claims(&self, layer: usize, owners: &Plane<usize>) -> Vec<usize> {
        let Layer { shares, on_skeleton, .. } = &self.layers[layer];
        let may_claim = |cell: usize| {
            let owner = owners.values[cell];
            let is_gap = owner > layer && shares[cell] >= LEAST_GAP;
            on_skeleton[cell] && (owner < layer || is_gap)
        };
        let mut claims: Vec<usize> = (0..self.shape.cells()).filter(|&c| may_claim(c)).collect();
        claims.sort_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        let mut belongs = owners.map(|owner| owner == layer).values;
        for &cell in &claims {
            belongs[cell] = true;
        }
        loop {
            let before = claims.len();
            claims.retain(|&cell| {
                belongs[cell] =
                    !Neighbours::of(self.shape, cell, |other| belongs[other]).is_spare();
                belongs[cell]
            });
            if claims.len() == before {
                break;
            }
        }
        // A skeleton runs into every corner, which must not grow a spur.
        claims.retain(|&cell| {
            let all = Neighbours::of(self.shape, cell, |other| belongs[other]);
            let is_solid = |other: usize| {
                owners.values[other] == layer
                    && Neighbours::of(self.shape, other, |next| belongs[next]).count() > 2
            };
            all.count() != 1 || Neighbours::of(self.shape, cell, is_solid).count() == 0
        });
        claims
    }
}

/// The skeletons of all marks but specks.
fn strokes(fine: &Plane<u8>, zoom: usize) -> Plane<bool> {
    let mut lines = skeleton(fine);
    for mark in fine.components(&AROUND, u8::MAX) {
        let first = fine.shape.point(mark[0]);
        let is_close = |&place: &usize| {
            let Point { row, col } = fine.shape.point(place);
            (row.abs_diff(first.row).max(col.abs_diff(first.col)) as f64) < SPECK * zoom as f64
        };
        if mark.iter().all(is_close) {
            for place in mark {
                lines.values[place] = false;
            }
        }
    }
    lines
}
