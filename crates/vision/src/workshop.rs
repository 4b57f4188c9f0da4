//! What the networks and the program that makes their samples must agree on. Nothing here is
//! promised to stay.

use boardlens_perception::Pyramid;
use boardlens_picture::Picture;
use glam::{UVec2, Vec2};
use image::RgbImage;

use crate::board;

/// Pixels a cell in the network's input.
pub const CELL: u32 = 16;

/// What a cell holds. As a number, it is the index of its logit among the network's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Label {
    Empty,
    Disc,
    Falling,
    Hidden,
}

impl Label {
    /// Every label.
    pub const ALL: [Self; 4] = [Self::Empty, Self::Disc, Self::Falling, Self::Hidden];
}

/// A new picture whose pixel at `at` shows `picture` at `source(at)`, sampled as the reader does.
pub fn resample(picture: &Picture, size: UVec2, source: impl Fn(Vec2) -> Vec2) -> RgbImage {
    Pyramid::new(picture).resample(size, source)
}

/// The cell network's input, given the pixel for each place in the board's lattice.
pub fn straightened(picture: &Picture, project: impl Fn(Vec2) -> Vec2) -> RgbImage {
    Pyramid::new(picture).rectify(board::SIZE.as_uvec2(), CELL, project)
}
