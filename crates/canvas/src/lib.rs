//! A small vector drawing, so that every picture is described once and written in any format.
//!
//! This crate serves the other boardlens crates; none of its types appear in their interfaces.
//!
//! ```
//! use boardlens_canvas::{Drawing, Ink, Shape};
//!
//! let mut drawing = Drawing::on(Ink::WHITE, 20.0, 20.0);
//! drawing.fill(Shape::circle([10.0, 10.0], 8.0), Ink::BLACK);
//! assert!(drawing.to_svg(1.0, "mm").contains("20mm"));
//! ```

mod pdf;
mod raster;
mod shape;
mod svg;
mod text;

use std::sync::Arc;

pub use pdf::to_pdf;
pub use raster::{RasterError, Rgb};
pub use shape::{Point, Segment, Shape};
pub use text::{Align, can_write, size_to_fit, text_width};

/// An sRGB colour with an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    rgb: [u8; 3],
    opacity: f32,
}

impl Ink {
    /// Opaque black.
    pub const BLACK: Self = Self::new([0; 3]);
    /// Opaque white.
    pub const WHITE: Self = Self::new([255; 3]);

    /// An opaque colour.
    pub const fn new(rgb: [u8; 3]) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// This colour, moved `share` of the way to another.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |channel: usize| {
            let (from, to) = (f32::from(self.rgb[channel]), f32::from(other.rgb[channel]));
            (from + (to - from) * share).round() as u8
        };
        Self { rgb: [0, 1, 2].map(mix), ..self }
    }

    /// Red, green and blue.
    pub const fn rgb(self) -> [u8; 3] {
        self.rgb
    }
}

/// What a shape is filled with.
#[derive(Clone, Debug)]
pub enum Paint {
    /// One colour.
    Flat(Ink),
    /// Rings of colour.
    Radial {
        /// The middle of the rings.
        centre: Point,
        /// The radius of the outermost ring.
        radius: f32,
        /// Each colour, at its share of the radius.
        stops: Vec<(f32, Ink)>,
    },
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self::Flat(ink)
    }
}

#[derive(Clone, Debug)]
enum Mark {
    Fill(Shape, Paint),
    Stroke(Shape, Ink, f32),
    Text(text::Text),
    Place { drawing: Arc<Drawing>, at: Point, scale: f32 },
}

/// Marks on a sheet, painted in order. The origin is at the top left.
#[derive(Clone, Debug)]
pub struct Drawing {
    size: Point,
    marks: Vec<Mark>,
}

impl Drawing {
    /// An empty, transparent sheet.
    pub fn new(width: f32, height: f32) -> Self {
        Self { size: [width, height], marks: Vec::new() }
    }

    /// A sheet of one colour.
    pub fn on(paper: Ink, width: f32, height: f32) -> Self {
        let mut drawing = Self::new(width, height);
        drawing.fill(Shape::rectangle([0.0; 2], drawing.size), paper);
        drawing
    }

    /// The width and the height.
    pub fn size(&self) -> Point {
        self.size
    }

    /// Fills a shape.
    pub fn fill(&mut self, shape: Shape, paint: impl Into<Paint>) {
        self.marks.push(Mark::Fill(shape, paint.into()));
    }

    /// Draws a shape's outline, with round ends and corners.
    pub fn stroke(&mut self, shape: Shape, ink: Ink, width: f32) {
        self.marks.push(Mark::Stroke(shape, ink, width));
    }

    /// Writes one line, whose baseline passes through `at`.
    pub fn write(&mut self, words: &str, at: Point, size: f32, align: Align, ink: Ink) {
        self.marks.push(Mark::Text(text::Text { words: words.to_owned(), at, size, align, ink }));
    }

    /// Places another drawing, with its top left corner `at`. One that is placed many times is
    /// stored and rendered once.
    pub fn place(&mut self, drawing: &Arc<Self>, at: Point, scale: f32) {
        self.marks.push(Mark::Place { drawing: Arc::clone(drawing), at, scale });
    }
}
