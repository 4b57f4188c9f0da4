//! Where a graphic's ink lies.

use boardlens_picture::Picture;
use glam::Vec4;

use crate::{Rect, Window, thumbnail::Thumbnail};

const SIDE: usize = 1024;
/// A pixel is ink if it differs by this much from the ground, where from black to white is 1.
const LEAST_DIFFERENCE: f32 = 0.06;
/// The ground must cover this share of the picture's edge, so that a flag's stripe is none.
const LEAST_GROUND: f32 = 0.9;
/// The ground that is kept on each side, as a share of the ink's longer side.
const MARGIN: f32 = 0.04;

/// The whole pixels around a graphic's ink, with a small margin, and in the window's shape as far
/// as the picture reaches. `None` if the picture has no plain or transparent ground, or nothing else.
pub fn ink_frame(picture: &Picture, window: Window) -> Option<Rect> {
    let ink = ink_bounds(picture)?;
    let size = window.around(ink.size() + 2.0 * MARGIN * ink.size().max_element());
    let bounds = Rect::whole(picture);
    let frame = Rect::around(ink.centre(), size.min(bounds.size())).moved_into(bounds);
    Some(Rect { min: frame.min.floor(), max: frame.max.ceil() })
}

/// The bounds of all that differs from the ground along a picture's edge.
fn ink_bounds(picture: &Picture) -> Option<Rect> {
    let picture = Thumbnail::new(picture, SIDE);
    let border: Vec<Vec4> = picture.border().map(|index| picture.pixels[index]).collect();
    let median = |channel: usize| {
        let mut values: Vec<f32> = border.iter().map(|pixel| pixel[channel]).collect();
        *values.select_nth_unstable_by(border.len() / 2, f32::total_cmp).1
    };
    let ground = Vec4::from_array(std::array::from_fn(median));
    let is_ground = |pixel: Vec4| pixel.abs_diff_eq(ground, LEAST_DIFFERENCE);
    let plain = border.iter().filter(|&&pixel| is_ground(pixel)).count();
    if (plain as f32) < LEAST_GROUND * border.len() as f32 {
        return None;
    }
    let ink = (0..picture.pixels.len()).filter(|&index| !is_ground(picture.pixels[index]));
    ink.map(|index| picture.rect(index)).reduce(Rect::union)
}
