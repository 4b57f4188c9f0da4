//! Colours in linear light, and random ones of several kinds.

use std::ops::Range;

use glam::{Vec3, vec3};

use crate::Chance;

pub(crate) const GAMMA: f32 = 2.2;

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
