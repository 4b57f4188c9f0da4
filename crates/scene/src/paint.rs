//! Colours and procedural textures.

use std::ops::Range;

use glam::{Vec2, Vec3, vec3};

use crate::Chance;

const GAMMA: f32 = 2.2;

/// The linear light of an sRGB colour.
pub fn from_srgb(colour: [u8; 3]) -> Vec3 {
    Vec3::from(colour.map(|channel| f32::from(channel) / 255.0)).powf(GAMMA)
}

/// A colour's sRGB channels, from 0 to 1.
pub fn to_srgb(colour: Vec3) -> Vec3 {
    colour.max(Vec3::ZERO).powf(1.0 / GAMMA)
}

/// How unlike two colours look, from 0 to about 1.7.
pub(crate) fn difference(a: Vec3, b: Vec3) -> f32 {
    to_srgb(a).distance(to_srgb(b))
}

/// A colour from ranges of hue (in degrees), saturation and value.
pub(crate) fn hsv(
    chance: &mut Chance,
    hue: Range<f32>,
    saturation: Range<f32>,
    value: Range<f32>,
) -> Vec3 {
    let (hue, saturation) = (chance.within(hue) / 60.0, chance.within(saturation));
    let channel = |start: f32| {
        let sector = (start + hue).rem_euclid(6.0);
        1.0 - saturation * sector.min(4.0 - sector).clamp(0.0, 1.0)
    };
    (vec3(channel(5.0), channel(3.0), channel(1.0)) * chance.within(value)).powf(GAMMA)
}

pub(crate) fn skin(chance: &mut Chance) -> Vec3 {
    hsv(chance, 8.0..30.0, 0.2..0.55, 0.35..0.95)
}

pub(crate) fn wood(chance: &mut Chance) -> Vec3 {
    hsv(chance, 15.0..45.0, 0.25..0.75, 0.3..0.92)
}

pub(crate) fn any_colour(chance: &mut Chance) -> Vec3 {
    hsv(chance, 0.0..360.0, 0.3..1.0, 0.3..1.0)
}

/// A colour such as rooms are full of: mostly whites, greys, darks and browns.
pub(crate) fn household(chance: &mut Chance) -> Vec3 {
    match chance.count(0..20) {
        0..=4 => hsv(chance, 0.0..360.0, 0.0..0.12, 0.7..1.0),
        5..=8 => hsv(chance, 0.0..360.0, 0.0..0.2, 0.25..0.75),
        9..=11 => hsv(chance, 0.0..360.0, 0.0..0.4, 0.03..0.25),
        12..=14 => wood(chance),
        15 => skin(chance),
        16 => hsv(chance, 30.0..60.0, 0.1..0.45, 0.6..1.0),
        _ => any_colour(chance),
    }
}

/// A repeatable number from -1 to 1 for a lattice point.
pub(crate) fn hash(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    (mixed ^ (mixed >> 13)).wrapping_mul(0x297A_2D39) as i32 as f32 / i32::MAX as f32
}

/// The whole part, rounded down. `f32::floor` is a library call on baseline x86-64.
pub(crate) fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from((whole as f32) > value))
}

/// Smooth noise from -1 to 1, with features about one unit wide.
pub(crate) fn noise(at: Vec2) -> f32 {
    let (x, y) = (floor(at.x), floor(at.y));
    let (across, down) = (ramp(at.x - x as f32), ramp(at.y - y as f32));
    let row = |y| hash(x, y) * (1.0 - across) + hash(x.wrapping_add(1), y) * across;
    row(y) * (1.0 - down) + row(y.wrapping_add(1)) * down
}

/// Rises smoothly from 0 to 1 as `t` does.
pub(crate) fn ramp(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// One smooth hump: 1 at zero, and 0 beyond ±1.
pub(crate) fn hump(t: f32) -> f32 {
    ramp(1.0 - t.abs())
}

/// A triangle wave from -1 to 1, with period 1.
pub(crate) fn wave(t: f32) -> f32 {
    4.0 * (t - floor(t) as f32 - 0.5).abs() - 1.0
}

/// The signed distance from a box with rounded corners, centred on the origin.
pub(crate) fn rounded_box(at: Vec2, half: Vec2, rounding: f32) -> f32 {
    let outside = at.abs() - half + rounding;
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - rounding
}
