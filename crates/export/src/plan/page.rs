//! What all pages share.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Point, size_to_fit, text_width};

use super::Paper;
use crate::ink::{QUIET, TEXT};

/// No office printer leaves more than this unprinted.
pub(super) const MARGIN: f32 = 14.0;
/// Where the space under the heading begins.
pub(super) const BODY: f32 = 36.0;

/// A page with a heading, and a line under it, kept `reserved` millimetres clear of the right margin.
pub(super) fn headed(paper: Paper, heading: &str, detail: &str, reserved: f32) -> Drawing {
    let [width, height] = paper.size();
    let mut page = Drawing::new(width, height);
    let room = width - 2.0 * MARGIN - reserved;
    write_within(&mut page, heading, [MARGIN, MARGIN + 6.0], 7.5, room, TEXT);
    write_within(&mut page, detail, [MARGIN, MARGIN + 13.5], 3.6, room, QUIET);
    page
}

/// Writes a line, smaller if it must be to fit.
pub(super) fn write_within(
    page: &mut Drawing,
    words: &str,
    at: Point,
    size: f32,
    room: f32,
    ink: Ink,
) {
    page.write(words, at, size_to_fit(words, size, room), Align::Start, ink);
}

pub(super) fn footer(page: &mut Drawing, title: &str, number: usize, count: usize) {
    let ([width, height], folio) = (page.size(), format!("Page {number} of {count}"));
    let left = width - MARGIN - text_width(&folio, 2.8);
    write_within(page, title, [MARGIN, height - 9.0], 2.8, left - MARGIN - 5.0, QUIET);
    page.write(&folio, [left, height - 9.0], 2.8, Align::Start, QUIET);
}

/// Places a drawing as large as fits in a box, centred across and at the top. Returns where its
/// corner is, and its scale.
pub(super) fn fit(
    page: &mut Drawing,
    drawing: &Arc<Drawing>,
    [left, top]: Point,
    room: Point,
) -> (Point, f32) {
    let [width, height] = drawing.size();
    let scale = (room[0] / width).min(room[1] / height);
    let corner = [left + (room[0] - width * scale) / 2.0, top];
    page.place(drawing, corner, scale);
    (corner, scale)
}
