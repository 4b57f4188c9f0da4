//! Where a board lies in a photo.

use boardlens_connect4::{COLUMNS, Cell, Column};
use boardlens_perception::{Correspondence, Mapping, Pyramid, is_clockwise};
use glam::{Mat3, Vec2};
use image::RgbImage;

use crate::board::{self, EXTENT};

/// How far the top edge of a usual frame is above the centres of its top holes, in pitches.
const MOUTH_HEIGHT: f32 = 0.7;
/// A board is sideways if the sine of its rows' slope exceeds that of its columns' by this much. That
/// is from about 55°, so a tilted camera is not mistaken for a turned one.
const SIDEWAYS_LEAD: f32 = 0.25;

/// A view of the lattice in which the board's top left hole is at the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub mapping: Mapping,
}

impl Pose {
    /// From four pixels, clockwise from the top left, that lie `margin` pitches outside the corner
    /// holes each way. `None` unless they frame a board.
    pub fn from_corners(corners: [Vec2; 4], margin: f32, photo_size: Vec2) -> Option<Self> {
        if !is_clockwise(&corners) {
            return None;
        }
        let (low, high) = (Vec2::splat(-margin), EXTENT.high.as_vec2() + margin);
        let places = [low, high.with_y(low.y), high, low.with_y(high.y)];
        let points =
            [0, 1, 2, 3].map(|at| Correspondence { place: places[at], pixel: corners[at] });
        Some(Self { mapping: Mapping::perspective(&points, photo_size)? })
    }

    /// The pixel at the centre of a cell's hole.
    pub fn hole(&self, cell: Cell) -> Vec2 {
        self.mapping.project(board::place(cell).as_vec2())
    }

    /// The pixel at which a disc enters a column.
    pub fn mouth(&self, column: Column) -> Vec2 {
        self.mapping.project(Vec2::new(column.index() as f32, -MOUTH_HEIGHT))
    }

    /// The board seen from straight ahead, with cells of this many pixels.
    pub fn rectify(&self, photo: &Pyramid, pitch: u32) -> RgbImage {
        photo.rectify(board::SIZE.as_uvec2(), pitch, |place| self.mapping.project(place))
    }

    /// Moved by so many pitches.
    pub fn shifted(&self, step: Vec2) -> Self {
        Self { mapping: self.mapping.renumbered(Mat3::from_translation(step)) }
    }

    /// The same holes, with the board upside down.
    pub fn half_turned(&self) -> Self {
        let turn = Mat3::from_translation(EXTENT.high.as_vec2()) * Mat3::from_scale(Vec2::NEG_ONE);
        Self { mapping: self.mapping.renumbered(turn) }
    }

    /// This pose or the half-turned one, whichever is more upright.
    pub fn upright(self) -> Self {
        if self.uprightness() < 0.0 { self.half_turned() } else { self }
    }

    /// If the board's rows run down the photo, the column that is lowest there.
    pub fn lowest_column(&self) -> Option<Column> {
        let last = EXTENT.high.as_vec2();
        let [left, right] = [0.0, last.x].map(|x| self.mapping.project(Vec2::new(x, last.y / 2.0)));
        let descent = (right - left).normalize_or_zero().y;
        let is_sideways = descent.abs() > self.uprightness().abs() + SIDEWAYS_LEAD;
        is_sideways.then(|| Column::ALL[if descent > 0.0 { COLUMNS - 1 } else { 0 }])
    }

    /// How nearly the board's columns point down the photo: 1 if upright, -1 if upside down.
    pub fn uprightness(&self) -> f32 {
        let last = EXTENT.high.as_vec2();
        let top = self.mapping.project(Vec2::new(last.x / 2.0, 0.0));
        let bottom = self.mapping.project(Vec2::new(last.x / 2.0, last.y));
        (bottom - top).normalize_or_zero().y
    }
}
