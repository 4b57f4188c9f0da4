//! Which part of the picture a candidate shows.

use super::variation::Variation;
use crate::{
    options::{DesignOptions, Frame, Framer},
    settings::Setting,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Framing {
    /// As the user's own settings frame it.
    Usual,
    Auto,
    Close,
    Wide,
}

/// A picture without a face is zoomed to this share of its frame's sides.
const DETAIL: f64 = 0.7;
/// A crop that is smaller than this, in percent, is given to a tenth.
const LEAST_IN_WHOLE_PERCENT: f64 = 25.0;

impl Framing {
    /// For a design that has the candidate's boards. `None` if the picture has no such frame.
    pub fn variation(self, framer: &Framer, design: &DesignOptions) -> Option<Variation> {
        let named = |words, frame: Frame| Variation::called(words).set(Setting::Crop, frame.name());
        Some(match (self, framer.focus().faces().len()) {
            (Self::Usual, _) => Variation::default(),
            (Self::Auto, _) if design.frame() == Some(Frame::Auto) => Variation::default(),
            (Self::Auto, _) => named("framed", Frame::Auto),
            (Self::Wide, _) => named("wide", Frame::Wide),
            (Self::Close, 0) => {
                Variation::called("detail").set(Setting::Crop, detail(framer, design)?)
            }
            (Self::Close, 1) => named("close-up", Frame::CloseUp),
            (Self::Close, _) => return None,
        })
    }
}

/// The middle of the subject's frame, in percent, so that it also suits a smaller copy of the picture.
fn detail(framer: &Framer, design: &DesignOptions) -> Option<String> {
    let framed = DesignOptions { crop: Some(Frame::Auto.name().to_owned()), ..design.clone() };
    let shown = framed.design_with(framer, None).ok()?.shown_part(framer.picture()).ok()?;
    let [left, top, width, height] = shown.map(|fraction| 100.0 * fraction);
    let axis = |start: f64, length: f64| {
        let spare = length * (1.0 - DETAIL) / 2.0;
        let steps = if DETAIL * length < LEAST_IN_WHOLE_PERCENT { 10.0 } else { 1.0 };
        let [start, end] =
            [start + spare, start + length - spare].map(|edge| (edge * steps).round());
        [start / steps, (end - start) / steps]
    };
    let [[left, width], [top, height]] = [axis(left, width), axis(top, height)];
    Some(format!("{left}%,{top}%,{width}%,{height}%"))
}
