//! A rectangle of a picture.

use boardlens_picture::Picture;
use glam::{DVec2, Vec2};

/// A rectangle, in pixels from the picture's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Rect {
    /// From its left, top, width and height.
    pub fn new([left, top, width, height]: [f32; 4]) -> Self {
        Self { min: Vec2::new(left, top), max: Vec2::new(left + width, top + height) }
    }

    /// All of a picture.
    pub fn whole(picture: &Picture) -> Self {
        Self::new([0.0, 0.0, picture.width() as f32, picture.height() as f32])
    }

    /// From its left, top, width and height as fractions of a picture.
    pub fn part_of(picture: &Picture, fractions: [f64; 4]) -> Self {
        let sides = [picture.width(), picture.height()].map(f64::from);
        Self::new(std::array::from_fn(|index| (fractions[index] * sides[index % 2]) as f32))
    }

    /// Its left, top, width and height as fractions of a picture, within which they lie.
    pub fn fractions_of(self, picture: &Picture) -> [f64; 4] {
        let sides = Self::whole(picture).size().as_dvec2();
        let [min, max] = [self.min, self.max]
            .map(|corner| (corner.as_dvec2() / sides).clamp(DVec2::ZERO, DVec2::ONE));
        [min.x, min.y, max.x - min.x, max.y - min.y]
    }

    /// Its left edge.
    pub fn left(self) -> f32 {
        self.min.x
    }

    /// Its top edge.
    pub fn top(self) -> f32 {
        self.min.y
    }

    /// Its right edge.
    pub fn right(self) -> f32 {
        self.max.x
    }

    /// Its bottom edge.
    pub fn bottom(self) -> f32 {
        self.max.y
    }

    /// From left to right.
    pub fn width(self) -> f32 {
        self.size().x
    }

    /// From top to bottom.
    pub fn height(self) -> f32 {
        self.size().y
    }

    /// How much of it lies within another, from 0 to 1.
    pub fn share_within(self, other: Self) -> f32 {
        self.intersection(other).area() / self.area().max(f32::MIN_POSITIVE)
    }

    /// Its width over its height.
    pub fn aspect(self) -> f32 {
        self.width() / self.height()
    }

    /// The least rectangle that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub(crate) fn area(self) -> f32 {
        self.size().element_product()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Moved as little as brings it within a larger one.
    pub(crate) fn moved_into(self, bounds: Self) -> Self {
        let min = self.min.min(bounds.max - self.size()).max(bounds.min);
        Self { min, max: min + self.size() }.intersection(bounds)
    }
}
