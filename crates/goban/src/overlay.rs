//! The picture, marked with what was found.

use boardlens_canvas::Ink;
use boardlens_perception::{Markup, Pyramid};
use boardlens_picture::Picture;

use crate::{
    grid::{Point, Stone},
    reading::Reading,
};

/// What a ring around a point says. Each has its own sign too, so colour is not the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A stone was seen here.
    Seen(Stone),
    /// A stone of this colour belongs here.
    Missing(Stone),
    /// This stone should not be here.
    Extra,
    /// This stone should have the other colour.
    WrongColour,
    /// The reader is unsure.
    Doubtful,
}

/// A picture that is being marked.
pub struct Overlay<'a> {
    photo: Pyramid<'a>,
    markup: Markup,
}

impl<'a> Overlay<'a> {
    /// The picture, with no marks yet.
    pub fn new(picture: &'a Picture) -> Self {
        let photo = Pyramid::new(picture);
        Self { markup: Markup::new(&photo), photo }
    }

    /// Marks a point of a reading of the picture.
    pub fn mark(&mut self, reading: &Reading, point: Point, mark: Mark) {
        const SLIP: Ink = Ink::new([255, 56, 48]);
        let ink = |stone| if stone == Stone::Black { Ink::BLACK } else { Ink::WHITE };
        let (view, place) = (&reading.mapping, point.place().as_vec2());
        let (ring, sign) = match mark {
            Mark::Seen(stone) => {
                return self.markup.dot(view, place, 0.16, ink(stone), Markup::FOUND);
            }
            Mark::Missing(stone) => {
                return self.markup.dot(view, place, 0.26, ink(stone), Ink::new([48, 160, 255]));
            }
            Mark::Extra => (SLIP, "×"),
            Mark::WrongColour => (SLIP, "!"),
            Mark::Doubtful => (Markup::DOUBT, "?"),
        };
        self.markup.ring(view, place, 0.58, ring, 0.12);
        self.markup.label(view, place, sign, 0.5);
    }

    /// Writes a coordinate beside the board, at a row and a column that may be fractions or negative.
    pub fn label(&mut self, reading: &Reading, [row, col]: [f32; 2], words: &str) {
        self.markup.label(&reading.mapping, [col, row].into(), words, 0.42);
    }

    /// The bytes of a PNG file, with these words under the picture on green or on red.
    pub fn to_png(self, words: &str, is_good: bool) -> Vec<u8> {
        let image = self.markup.finish(&self.photo, words, is_good);
        let pixels =
            boardlens_canvas::Rgb { size: image.dimensions().into(), bytes: image.into_raw() };
        pixels.to_png(None).expect("an overlay has pixels")
    }
}
