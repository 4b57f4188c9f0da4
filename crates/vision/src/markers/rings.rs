//! Marks points on a picture with rings, drawn by the midpoint circle algorithm.

use glam::{IVec2, Vec2, ivec2};
use image::{Rgb, RgbImage};

/// A dot and a ring around it, each two pixels thick.
const RADII: [i32; 4] = [1, 2, 12, 13];
const MAGENTA: Rgb<u8> = Rgb([255, 0, 255]);

pub(super) fn with_rings(image: &RgbImage, centres: &[Vec2]) -> RgbImage {
    let mut marked = image.clone();
    for centre in centres {
        for offset in RADII.into_iter().flat_map(circle) {
            let at = centre.as_ivec2() + offset;
            if let (Ok(x), Ok(y)) = (at.x.try_into(), at.y.try_into())
                && let Some(pixel) = marked.get_pixel_mut_checked(x, y)
            {
                *pixel = MAGENTA;
            }
        }
    }
    marked
}

/// The pixels of a circle around the origin: one octant, and its seven reflections.
fn circle(radius: i32) -> Vec<IVec2> {
    let mut pixels = Vec::new();
    let mut y = radius;
    for x in 0..=radius {
        let midpoint_is_outside = x * x + y * (y - 1) >= radius * radius;
        if midpoint_is_outside {
            y -= 1;
        }
        if x > y {
            break;
        }
        for signs in [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)] {
            pixels.extend([ivec2(x, y) * signs, ivec2(y, x) * signs]);
        }
    }
    pixels
}
