//! How many cells it takes to keep a graphic's strokes apart.

use boardlens_picture::Picture;
use glam::{Vec2, Vec4};

use crate::{Rect, thumbnail::Thumbnail};

const SIDE: usize = 1024;
/// A step in colour is an edge from this size on, where from black to white is 1.
const LEAST_STEP: f32 = 0.2;
/// Two steps in a row are one soft edge if the cosine between them is above this.
const SAME_EDGE: f32 = 0.5;
/// A stroke and the gap beside it need a cell each.
const CELLS_A_PERIOD: f32 = 2.0;
/// This share of the strokes may be closer than that, as they are wherever two meet.
const CROWDED: f32 = 0.25;

/// How many times as many columns and rows this part of a graphic needs. Up to 1, these are enough.
pub fn growth_for_strokes(picture: &Picture, shown: Rect, [cols, rows]: [usize; 2]) -> f32 {
    let copy = Thumbnail::new(picture, SIDE);
    // The ground may go on past the picture, and then only one side of the board is filled.
    let cell = (shown.size() / Vec2::new(cols as f32, rows as f32) / copy.step()).max_element();
    let pixel = |x: usize, y: usize| {
        let index = y * copy.width + x;
        (copy.rect(index).share_within(shown) > 0.5).then_some(copy.pixels[index])
    };
    let across = (0..copy.height).map(|y| edges((0..copy.width).filter_map(|x| pixel(x, y))));
    let down = (0..copy.width).map(|x| edges((0..copy.height).filter_map(|y| pixel(x, y))));
    let mut periods = Vec::new();
    for edges in across.chain(down) {
        periods.extend(edges.windows(3).map(|three| three[2] - three[0]));
    }
    periods.sort_unstable();
    let period = periods.get((CROWDED * periods.len() as f32) as usize);
    period.map_or(0.0, |&period| CELLS_A_PERIOD * cell / period as f32)
}

/// The places along a line of pixels where an edge begins.
fn edges(line: impl Iterator<Item = Vec4>) -> Vec<usize> {
    let line: Vec<Vec4> = line.collect();
    let mut edges = Vec::new();
    let mut last_step = Vec4::ZERO;
    for (place, pair) in line.windows(2).enumerate() {
        let step = pair[1] - pair[0];
        let step =
            if step.abs().max_element() < LEAST_STEP { Vec4::ZERO } else { step.normalize() };
        if step != Vec4::ZERO && step.dot(last_step) < SAME_EDGE {
            edges.push(place);
        }
        last_step = step;
    }
    edges
}
