//! How many cells it takes to show a scene.

use glam::Vec2;

use crate::{
    Rect,
    thumbnail::{Thumbnail, centre_of},
};

/// The scene is sampled on a square grid of this side. Finer detail counts as texture.
const SIDE: usize = 96;
/// The coarser grids that are tried. Each divides the finest.
const COARSER_SIDES: [usize; 6] = [8, 12, 16, 24, 32, 48];
/// A grid shows the scene if the means of its cells explain this share of the greys' variance.
const EXPLAINED: f32 = 0.8;

/// The side of the coarsest square grid that shows this part of a picture.
pub(crate) fn cells_needed(picture: &Thumbnail, part: Rect) -> f32 {
    let step = part.size() / Vec2::splat(SIDE as f32);
    let grey =
        |index| picture.at(part.min + centre_of(index, SIDE) * step).truncate().element_sum();
    let greys: Vec<f32> = (0..SIDE * SIDE).map(grey).collect();
    let wanted = EXPLAINED * variance(&greys);
    let is_enough = |&side: &usize| variance(&block_means(&greys, side)) >= wanted;
    COARSER_SIDES.into_iter().find(is_enough).unwrap_or(SIDE * 2 / 3) as f32
}

fn block_means(greys: &[f32], side: usize) -> Vec<f32> {
    let block = SIDE / side;
    let mut means = vec![0.0; side * side];
    for (index, grey) in greys.iter().enumerate() {
        means[index / SIDE / block * side + index % SIDE / block] += grey / (block * block) as f32;
    }
    means
}

fn variance(values: &[f32]) -> f32 {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / values.len() as f32
}
