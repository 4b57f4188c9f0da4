//! The inks of text, and how light an ink is.

use boardlens_canvas::Ink;

pub(crate) const TEXT: Ink = Ink::new([20; 3]);
pub(crate) const QUIET: Ink = Ink::new([96; 3]);

/// From 0 for black to 1 for white.
pub(crate) fn brightness(ink: Ink) -> f32 {
    (boardlens_picture::luma(ink.rgb().map(f64::from)) / 255.0) as f32
}
