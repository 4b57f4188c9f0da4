//! Marks that pass for letters and digits.

use glam::{Vec2, vec2};

use crate::texture::hash;

/// The seven segments of a digit and two diagonals, in a box from -1 to 1.
const STROKES: [[Vec2; 2]; 9] = [
    [vec2(-0.6, -1.0), vec2(0.6, -1.0)],
    [vec2(-0.6, 0.0), vec2(0.6, 0.0)],
    [vec2(-0.6, 1.0), vec2(0.6, 1.0)],
    [vec2(-0.6, -1.0), vec2(-0.6, 0.0)],
    [vec2(-0.6, 0.0), vec2(-0.6, 1.0)],
    [vec2(0.6, -1.0), vec2(0.6, 0.0)],
    [vec2(0.6, 0.0), vec2(0.6, 1.0)],
    [vec2(0.6, -1.0), vec2(-0.3, 1.0)],
    [vec2(0.0, -1.0), vec2(0.0, 1.0)],
];

/// The distance to the strokes of one or two characters, which `key` decides, in half their height.
pub(super) fn distance(at: Vec2, key: i32) -> f32 {
    let is_double = hash(key, 99) > 0.0;
    let (at, key) = match is_double {
        true => {
            (vec2((at.x - 0.75 * at.x.signum()) * 1.2, at.y), key + i32::from(at.x > 0.0) * 777)
        }
        false => (at, key),
    };
    let used = (0..)
        .zip(STROKES)
        .filter(|&(index, _)| hash(key, index) > if index < 7 { -0.2 } else { 0.7 });
    let to_stroke = |(_, [from, to]): (i32, [Vec2; 2])| {
        let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        at.distance(from.lerp(to, along))
    };
    used.map(to_stroke).fold(f32::MAX, f32::min)
}
