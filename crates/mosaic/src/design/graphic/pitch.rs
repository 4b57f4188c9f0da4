//! The grid of pixel art that was enlarged by a whole number.

use boardlens_picture::Picture;

use super::{
    paint::{Paint, ROUNDING},
    plane::Plane,
};
use crate::board::Shape;

/// The picture is read in bands of so many rows, so that a photo is ruled out by its first.
const BAND: usize = 32;

/// The side of the largest squares of one colour that tile the picture: the greatest common divisor
/// of all the places where the colour changes. `None` if it is below `least`.
pub(super) fn pitch(picture: &Picture, least: usize) -> Option<usize> {
    let [cols, rows] = [picture.width(), picture.height()].map(|side| side as usize);
    let mut pitch = gcd(cols, rows);
    for top in (0..rows).step_by(BAND) {
        if pitch == 1 || pitch < least {
            break;
        }
        // Each band ends with the next one's first row.
        let shape = Shape { cols, rows: (BAND + 1).min(rows - top) };
        let part = [0.0, top as f64 / rows as f64, 1.0, shape.rows as f64 / rows as f64];
        let band = Plane::of_part(picture, part, shape);
        for (pixel, &paint) in band.values.iter().enumerate() {
            let differs = |other: Paint| paint.distance(other) > ROUNDING;
            if band.beside(pixel, (0, -1)).is_some_and(differs) {
                pitch = gcd(pitch, shape.point(pixel).col);
            }
            if band.beside(pixel, (-1, 0)).is_some_and(differs) {
                pitch = gcd(pitch, top + shape.point(pixel).row);
            }
        }
    }
    (pitch >= least).then_some(pitch)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
