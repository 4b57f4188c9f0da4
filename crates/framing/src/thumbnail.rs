//! A small copy of a picture, which the searches work on.

use boardlens_picture::{Picture, Region};
use glam::{DVec3, Vec2, Vec3, Vec4};

use crate::Rect;

pub(crate) struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// Red, green and blue as they look over white, and opacity, each from 0 to 1, row by row.
    pub pixels: Vec<Vec4>,
    /// The whole picture, in its own pixels.
    pub bounds: Rect,
}

impl Thumbnail {
    /// With at most so many pixels along its longer side.
    pub fn new(picture: &Picture, longer_side: usize) -> Self {
        let bounds = Rect::whole(picture);
        let scale = (longer_side as f32 / bounds.size().max_element()).min(1.0);
        let [width, height] =
            bounds.size().to_array().map(|side| ((side * scale).round() as usize).max(1));
        let means = picture.cell_means(Region::whole(picture), width, height);
        let pixels = means.into_iter().map(|mean| {
            let opacity = mean.opacity() as f32;
            Vec3::ONE.lerp(DVec3::from(mean.rgb()).as_vec3(), opacity).extend(opacity)
        });
        Self { width, height, pixels: pixels.collect(), bounds }
    }

    /// The next level of a pyramid.
    pub fn halved(&self) -> Self {
        let [width, height] = [self.width, self.height].map(|side| side.div_ceil(2));
        let step = self.bounds.size() / Vec2::new(width as f32, height as f32);
        let pixels = (0..width * height).map(|index| self.at(centre_of(index, width) * step));
        Self { width, height, pixels: pixels.collect(), bounds: self.bounds }
    }

    /// The size of one of its pixels, in the picture's.
    pub fn step(&self) -> Vec2 {
        self.bounds.size() / Vec2::new(self.width as f32, self.height as f32)
    }

    /// The part of the picture that one of its pixels covers.
    pub fn rect(&self, index: usize) -> Rect {
        Rect::around(centre_of(index, self.width) * self.step(), self.step())
    }

    /// The colour at a point of the picture, by bilinear interpolation. The edges go on for ever.
    pub fn at(&self, point: Vec2) -> Vec4 {
        let last = Vec2::new(self.width as f32, self.height as f32) - 1.0;
        let place = (point / self.step() - 0.5).clamp(Vec2::ZERO, last);
        let (left, top) = (place.x as usize, place.y as usize);
        let right = (left + 1).min(self.width - 1);
        let bottom = (top + 1).min(self.height - 1);
        let along = |row: usize| {
            let pixels = &self.pixels[row * self.width..];
            pixels[left].lerp(pixels[right], place.x - left as f32)
        };
        along(top).lerp(along(bottom), place.y - top as f32)
    }

    /// The indices of the pixels along its four edges.
    pub fn border(&self) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.width, self.height);
        let across = (0..width).flat_map(move |x| [x, (height - 1) * width + x]);
        across.chain((0..height).flat_map(move |y| [y * width, y * width + width - 1]))
    }
}

/// The middle of a pixel, in a picture of this width.
pub(crate) fn centre_of(index: usize, width: usize) -> Vec2 {
    Vec2::new((index % width) as f32, (index / width) as f32) + 0.5
}
