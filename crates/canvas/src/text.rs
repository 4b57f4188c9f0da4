//! Text in the embedded font, as outlines.

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder};

use crate::{Ink, Point};

/// Which part of a line stands at the given point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
}

#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub words: String,
    pub at: Point,
    pub size: f32,
    pub align: Align,
    pub ink: Ink,
}

/// The width of a line of text.
pub fn text_width(words: &str, size: f32) -> f32 {
    set(words, size, [0.0; 2]).origin[0]
}

/// This size, or a smaller one if the words would be wider than `room`.
pub fn size_to_fit(words: &str, size: f32, room: f32) -> f32 {
    size.min(room / text_width(words, 1.0))
}

/// Whether the embedded font has every letter of a text.
pub fn can_write(words: &str) -> bool {
    words.chars().all(|letter| letter.is_control() || font().charmap().map(letter).is_some())
}

fn font() -> FontRef<'static> {
    FontRef::new(font_file()).expect("the embedded font is valid")
}

impl Text {
    /// Where the baseline begins.
    pub fn start(&self) -> Point {
        let lead = if self.align == Align::Middle {
            text_width(&self.words, self.size) / 2.0
        } else {
            0.0
        };
        [self.at[0] - lead, self.at[1]]
    }

    pub fn outline(&self) -> Option<Path> {
        set(&self.words, self.size, self.start()).path.finish()
    }
}

pub(crate) fn font_file() -> &'static [u8] {
    dejavu::sans::regular()
}

fn set(words: &str, size: f32, origin: Point) -> Pen {
    let font = font();
    // The font's own scaler rounds to 1/64 of a unit, which is coarse where a unit is a whole cell.
    let (unscaled, location) = (Size::unscaled(), LocationRef::default());
    let scale = size / f32::from(font.metrics(unscaled, location).units_per_em);
    let mut pen = Pen { path: PathBuilder::new(), origin, scale };
    for letter in words.chars() {
        let glyph = font.charmap().map(letter).unwrap_or_default();
        if let Some(outline) = font.outline_glyphs().get(glyph) {
            // A glyph that cannot be drawn leaves a gap, which is all that could be done about it.
            let _ = outline.draw((unscaled, location), &mut pen);
        }
        pen.origin[0] +=
            scale * font.glyph_metrics(unscaled, location).advance_width(glyph).unwrap_or(0.0);
    }
    pen
}

/// Collects glyphs, whose y axis points up.
struct Pen {
    path: PathBuilder,
    origin: Point,
    scale: f32,
}

impl Pen {
    fn place(&self, [x, y]: Point) -> Point {
        [self.origin[0] + self.scale * x, self.origin[1] - self.scale * y]
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.place([x, y]);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.place([x, y]);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [[x1, y1], [x, y]] = [[x1, y1], [x, y]].map(|point| self.place(point));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [[x1, y1], [x2, y2], [x, y]] =
            [[x1, y1], [x2, y2], [x, y]].map(|point| self.place(point));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_letters_have_the_shape_of_large_ones() {
        let [small, large] =
            [0.4, 400.0].map(|size| set("8g", size, [0.0; 2]).path.finish().unwrap());
        assert_eq!(small.points().len(), large.points().len());
        for (small, large) in small.points().iter().zip(large.points()) {
            assert!((1000.0 * small.x - large.x).hypot(1000.0 * small.y - large.y) < 0.01);
        }
    }
}
