//! The photo, marked with what was found.

use std::f32::consts::TAU;

use boardlens_canvas::{Align, Drawing, Ink, Shape, size_to_fit};
use boardlens_connect4::{Cell, Column};
use boardlens_perception::Pyramid;
use glam::{Vec2, vec2};
use image::RgbImage;

use crate::{
    board,
    reading::{Outcome, Reading},
};

const LONGER_SIDE: f32 = 1280.0;
const BANNER: f32 = 44.0;
/// A cell with less confidence than this is marked as doubtful.
const DOUBTFUL: f32 = 0.95;
const DOUBT: Ink = Ink::new([255, 64, 224]);
const FOUND: Ink = Ink::new([64, 255, 160]);
const READ_BANNER: Ink = Ink::new([16, 84, 48]);
const REFUSED_BANNER: Ink = Ink::new([132, 24, 32]);

pub(crate) fn draw(photo: &Pyramid, outcome: &Outcome) -> RgbImage {
    let zoom = LONGER_SIDE / photo.size().max_element();
    let size = (photo.size() * zoom).ceil().max(vec2(LONGER_SIDE / 2.0, 1.0)) + vec2(0.0, BANNER);
    let mut drawing = Drawing::new(size.x, size.y);
    let shown = photo.size() * zoom;
    drawing.fill(Shape::rectangle([shown.x, 0.0], size.into()), Ink::new([24; 3]));
    match outcome {
        Outcome::Read(guess) | Outcome::Doubted { guess, .. } => {
            mark_cells(&mut drawing, guess, zoom)
        }
        Outcome::Unread { landmarks, .. } => {
            for landmark in landmarks {
                outlined(&mut drawing, Shape::circle((landmark * zoom).into(), 4.0), FOUND, 3.0);
            }
        }
    }
    let (words, banner) = match outcome {
        Outcome::Read(reading) => (reading.grid.to_string(), READ_BANNER),
        Outcome::Doubted { refusal, .. } | Outcome::Unread { refusal, .. } => {
            (format!("Refused: {refusal}"), REFUSED_BANNER)
        }
    };
    drawing.fill(Shape::rectangle([0.0, size.y - BANNER], [size.x, BANNER]), banner);
    let letters = size_to_fit(&words, 22.0, size.x - 24.0);
    drawing.write(
        &words,
        [size.x / 2.0, size.y - BANNER / 2.0 + 0.35 * letters],
        letters,
        Align::Middle,
        Ink::WHITE,
    );

    let backdrop = photo.resample(size.as_uvec2(), |at| at / zoom);
    let (width, height) = backdrop.dimensions();
    let marked = drawing.paint_over(&backdrop, width, height).ok();
    marked.and_then(|bytes| RgbImage::from_raw(width, height, bytes)).unwrap_or(backdrop)
}

fn mark_cells(drawing: &mut Drawing, reading: &Reading, zoom: f32) {
    let place = |lattice: Vec2| reading.pose.mapping.project(lattice) * zoom;
    let pitch_at = |at: Vec2| {
        place(at).distance(place(at + Vec2::X)).min(place(at).distance(place(at + Vec2::Y)))
    };
    for cell in Cell::all() {
        let centre = board::place(cell).as_vec2();
        let pitch = pitch_at(centre);
        let rim = (0..32)
            .map(|step| place(centre + 0.42 * Vec2::from_angle(step as f32 * TAU / 32.0)).into());
        let doubtful = reading.confidence(cell) < DOUBTFUL;
        let (ink, weight) = if doubtful { (DOUBT, 0.08) } else { (FOUND, 0.03) };
        outlined(drawing, Shape::polygon(rim), ink, (pitch * weight).max(1.0));
        let letter =
            reading.grid[cell].map(|colour| colour.letter().to_string()).unwrap_or_default();
        label(drawing, &(letter + if doubtful { "?" } else { "" }), place(centre), pitch);
    }
    for column in Column::ALL {
        let above = vec2(column.index() as f32, -0.85);
        label(drawing, &column.to_string(), place(above), pitch_at(above));
    }
}

/// A line with a dark edge, which shows on any background.
fn outlined(drawing: &mut Drawing, shape: Shape, ink: Ink, width: f32) {
    drawing.stroke(shape.clone(), Ink::BLACK.faded(0.6), width + 1.5);
    drawing.stroke(shape, ink, width);
}

fn label(drawing: &mut Drawing, words: &str, centre: Vec2, pitch: f32) {
    if !words.is_empty() {
        let size = (0.32 * pitch).clamp(9.0, 30.0);
        drawing.fill(Shape::circle(centre.into(), 0.72 * size), Ink::BLACK.faded(0.65));
        drawing.write(words, [centre.x, centre.y + 0.36 * size], size, Align::Middle, Ink::WHITE);
    }
}
