//! Procedural textures and shapes.

use glam::Vec2;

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
