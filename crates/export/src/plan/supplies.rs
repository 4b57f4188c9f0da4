//! The booklet's list of what is needed.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Shape, size_to_fit, text_width};

use super::{
    Plan,
    page::{self, BODY, MARGIN},
    wrapping::wrapped,
};
use crate::{
    ink::{QUIET, TEXT},
    needs::needs,
};

/// In millimetres.
const ROW: f32 = 15.0;
const SYMBOL: f32 = 8.5;
const LETTERS: f32 = 4.2;
/// A text that is too long for one line takes several, in smaller letters.
const SMALL_LETTERS: f32 = 2.8;
const SMALL_LINE: f32 = 3.3;
const MOST_LINES: usize = 4;
const BETWEEN_COLUMNS: f32 = 4.0;
const RULE: Ink = Ink::new([200; 3]);
/// Each column's heading, and its left and right as shares of the page's room.
const TEXTS: [(&str, f32, f32); 3] =
    [("Name", 0.07, 0.42), ("Code", 0.42, 0.61), ("Colour", 0.61, 0.77)];
/// Each column's heading and its right.
const NUMBERS: [(&str, f32); 2] = [("Needed", 0.86), ("Owned", 1.0)];

impl Plan<'_> {
    /// A page with a row for each colour. `symbols` has one for each shade.
    pub(super) fn supplies(&self, symbols: &[Arc<Drawing>]) -> Drawing {
        let needs = needs(self.mosaic);
        let total: usize = needs.iter().map(|need| need.needed).sum();
        let detail = format!("{total} pieces in all. The charts show each colour by its symbol.");
        let mut page = page::headed(self.paging.paper, "What you need", &detail, 0.0);
        let headings = TEXTS.map(|(heading, ..)| heading);
        row(&mut page, BODY, headings, NUMBERS.map(|(heading, _)| heading), QUIET);
        for (index, need) in needs.iter().enumerate() {
            let top = BODY + ROW * (index + 1) as f32;
            let symbol = &symbols[usize::from(need.shade)];
            page.place(symbol, [MARGIN, top + (ROW - SYMBOL) / 2.0], SYMBOL);
            let owned = need.owned.map(|count| count.to_string()).unwrap_or_default();
            let texts = [need.label.name(), need.label.code(), &need.colour];
            row(&mut page, top, texts, [&need.needed.to_string(), &owned], TEXT);
        }
        page
    }

    /// Whether the embedded font has every letter of the pieces' names and codes.
    pub fn can_print_labels(&self) -> bool {
        let palette = self.mosaic.problem().palette();
        palette.player_shades().all(|shade| boardlens_canvas::can_write(&palette.name(shade)))
    }
}

fn row(page: &mut Drawing, top: f32, texts: [&str; 3], numbers: [&str; 2], ink: Ink) {
    let room = page.size()[0] - 2.0 * MARGIN;
    let across = |share: f32| MARGIN + share * room;
    let baseline = top + ROW / 2.0 + 0.36 * LETTERS;
    for (text, (_, left, right)) in texts.into_iter().zip(TEXTS) {
        let width = (right - left) * room - BETWEEN_COLUMNS;
        if size_to_fit(text, LETTERS, width) >= SMALL_LETTERS {
            page::write_within(page, text, [across(left), baseline], LETTERS, width, ink);
            continue;
        }
        let lines = wrapped(text, SMALL_LETTERS, width, MOST_LINES);
        let first =
            top + (ROW - (lines.len() - 1) as f32 * SMALL_LINE) / 2.0 + 0.36 * SMALL_LETTERS;
        for (index, line) in lines.iter().enumerate() {
            let at = [across(left), first + index as f32 * SMALL_LINE];
            page.write(line, at, SMALL_LETTERS, Align::Start, ink);
        }
    }
    for (number, (_, right)) in numbers.into_iter().zip(NUMBERS) {
        let left = across(right) - text_width(number, LETTERS);
        page.write(number, [left, baseline], LETTERS, Align::Start, ink);
    }
    page.stroke(Shape::polyline([0.0, 1.0].map(|end| [across(end), top + ROW])), RULE, 0.2);
}
