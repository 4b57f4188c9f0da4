//! How light an ink is.

use boardlens_canvas::Ink;

/// From 0 for black to 1 for white.
pub(crate) fn brightness(ink: Ink) -> f32 {
    (boardlens_picture::luma(ink.rgb().map(f64::from)) / 255.0) as f32
}
