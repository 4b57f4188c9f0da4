//! The photo, marked with what was found.

use boardlens_connect4::{Cell, Column};
use boardlens_perception::{Markup, Pyramid};
use glam::vec2;
use image::RgbImage;

use crate::{
    board,
    reading::{Outcome, Reading},
};

/// A cell with less confidence than this is marked as doubtful.
const DOUBTFUL: f32 = 0.95;
/// The height of a label, in pitches.
const LETTERS: f32 = 0.32;

pub(crate) fn draw(photo: &Pyramid, outcome: &Outcome) -> RgbImage {
    let mut markup = Markup::new(photo);
    match outcome {
        Outcome::Read(guess) | Outcome::Doubted { guess, .. } => mark_cells(&mut markup, guess),
        Outcome::Unread { landmarks, .. } => {
            landmarks.iter().for_each(|&pixel| markup.landmark(pixel))
        }
    }
    match outcome {
        Outcome::Read(reading) => markup.finish(photo, &reading.grid.to_string(), true),
        Outcome::Doubted { refusal, .. } | Outcome::Unread { refusal, .. } => {
            markup.finish(photo, &format!("Refused: {refusal}"), false)
        }
    }
}

fn mark_cells(markup: &mut Markup, reading: &Reading) {
    let view = &reading.pose.mapping;
    for cell in Cell::all() {
        let centre = board::place(cell).as_vec2();
        let doubtful = reading.confidence(cell) < DOUBTFUL;
        let (ink, weight) = if doubtful { (Markup::DOUBT, 0.08) } else { (Markup::FOUND, 0.03) };
        markup.ring(view, centre, 0.42, ink, weight);
        let letter =
            reading.grid[cell].map(|colour| colour.letter().to_string()).unwrap_or_default();
        markup.label(view, centre, &(letter + if doubtful { "?" } else { "" }), LETTERS);
    }
    for column in Column::ALL {
        markup.label(view, vec2(column.index() as f32, -0.85), &column.to_string(), LETTERS);
    }
}
