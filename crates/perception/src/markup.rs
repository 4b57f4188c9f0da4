//! Marks on a photo of a board, with a line of words under it.

use std::f32::consts::TAU;

use boardlens_canvas::{Align, Drawing, Ink, Shape, size_to_fit};
use glam::{Vec2, vec2};
use image::RgbImage;

use crate::{mapping::Mapping, pyramid::Pyramid};

const LONGER_SIDE: f32 = 1280.0;
const BANNER: f32 = 44.0;
const GOOD_BANNER: Ink = Ink::new([16, 84, 48]);
const BAD_BANNER: Ink = Ink::new([132, 24, 32]);

/// The marks so far. Their sizes are in pitches.
pub struct Markup {
    drawing: Drawing,
    zoom: f32,
}

impl Markup {
    /// For what a reader is sure of.
    pub const FOUND: Ink = Ink::new([64, 255, 160]);
    /// For what it is not.
    pub const DOUBT: Ink = Ink::new([255, 64, 224]);

    /// No marks yet.
    pub fn new(photo: &Pyramid) -> Self {
        let zoom = LONGER_SIDE / photo.size().max_element();
        let shown = photo.size() * zoom;
        let size = shown.ceil().max(vec2(LONGER_SIDE / 2.0, 1.0)) + vec2(0.0, BANNER);
        let mut drawing = Drawing::new(size.x, size.y);
        drawing.fill(Shape::rectangle([shown.x, 0.0], size.into()), Ink::new([24; 3]));
        Self { drawing, zoom }
    }

    /// A small ring at a pixel of the photo.
    pub fn landmark(&mut self, pixel: Vec2) {
        self.outline(Shape::circle((pixel * self.zoom).into(), 4.0), Self::FOUND, 3.0);
    }

    /// A ring that lies on the board around a place.
    pub fn ring(&mut self, view: &Mapping, place: Vec2, radius: f32, ink: Ink, weight: f32) {
        self.outline(
            self.circle(view, place, radius),
            ink,
            (self.pitch(view, place) * weight).max(1.0),
        );
    }

    /// The same, filled.
    pub fn dot(&mut self, view: &Mapping, place: Vec2, radius: f32, fill: Ink, rim: Ink) {
        self.drawing.fill(self.circle(view, place, radius), fill);
        self.ring(view, place, radius, rim, 0.06);
    }

    /// A letter or two on a dark disc.
    pub fn label(&mut self, view: &Mapping, place: Vec2, words: &str, size: f32) {
        if !words.is_empty() {
            let centre = view.project(place) * self.zoom;
            let size = (size * self.pitch(view, place)).clamp(9.0, 30.0);
            self.drawing.fill(Shape::circle(centre.into(), 0.72 * size), Ink::BLACK.faded(0.65));
            self.drawing.write(
                words,
                [centre.x, centre.y + 0.36 * size],
                size,
                Align::Middle,
                Ink::WHITE,
            );
        }
    }

    /// The marked photo, with the words on green or on red.
    pub fn finish(self, photo: &Pyramid, words: &str, is_good: bool) -> RgbImage {
        let Self { mut drawing, zoom } = self;
        let size = Vec2::from(drawing.size());
        let banner = if is_good { GOOD_BANNER } else { BAD_BANNER };
        drawing.fill(Shape::rectangle([0.0, size.y - BANNER], [size.x, BANNER]), banner);
        let letters = size_to_fit(words, 22.0, size.x - 24.0);
        let baseline = size.y - BANNER / 2.0 + 0.35 * letters;
        drawing.write(words, [size.x / 2.0, baseline], letters, Align::Middle, Ink::WHITE);

        let backdrop = photo.resample(size.as_uvec2(), |at| at / zoom);
        let (width, height) = backdrop.dimensions();
        let marked = drawing.paint_over(&backdrop, width, height).ok();
        marked.and_then(|bytes| RgbImage::from_raw(width, height, bytes)).unwrap_or(backdrop)
    }

    fn pitch(&self, view: &Mapping, place: Vec2) -> f32 {
        let step = |axis: Vec2| view.project(place).distance(view.project(place + axis));
        step(Vec2::X).min(step(Vec2::Y)) * self.zoom
    }

    fn circle(&self, view: &Mapping, place: Vec2, radius: f32) -> Shape {
        let rim = (0..32).map(|step| place + radius * Vec2::from_angle(step as f32 * TAU / 32.0));
        Shape::polygon(rim.map(|place| (view.project(place) * self.zoom).into()))
    }

    /// A line with a dark edge, which shows on any background.
    fn outline(&mut self, shape: Shape, ink: Ink, width: f32) {
        self.drawing.stroke(shape.clone(), Ink::BLACK.faded(0.6), width + 1.5);
        self.drawing.stroke(shape, ink, width);
    }
}
