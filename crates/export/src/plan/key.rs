//! The key: each symbol, with a count and its piece's name and code.

use boardlens_canvas::{Align, Drawing, Ink, Point, text_width};
use boardlens_mosaic::{Label, Problem};

use super::{Paper, chart::Charts, page::MARGIN, wrapping::shortened};
use crate::{
    ink::{QUIET, TEXT},
    needs::label,
};

const MOST_COLUMNS: usize = 4;
const MOST_ROWS: usize = 6;
/// In millimetres.
const HEADING: f32 = 11.0;
const ROW: f32 = 8.0;
const UNDER: f32 = 2.0;
const SYMBOL: f32 = 7.0;
const START_OF_WORDS: f32 = 8.5;
const BETWEEN_COLUMNS: f32 = 2.0;
const LARGEST_LETTERS: f32 = 4.2;
/// Words that would be smaller get fewer columns, and at last are cut short.
const SMALLEST_LETTERS: f32 = 3.0;

/// How the key is laid out. That is the same on every page, whatever the counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    entries: usize,
    /// The width of the longest entry, in letters of size one.
    longest: f32,
    paper: Paper,
}

impl Key {
    pub fn new(problem: &Problem, paper: Paper) -> Self {
        let palette = problem.palette();
        let cells = problem.target().cols() * problem.target().rows();
        let width = |shade| text_width(&format!("{cells} {} ", palette.name(shade)), 1.0);
        let longest = palette.player_shades().map(width).fold(0.0, f32::max);
        Self { entries: problem.rules().players(), longest, paper }
    }

    pub fn on(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    pub fn height(self) -> f32 {
        HEADING + ROW * self.entries.div_ceil(self.columns()) as f32 + UNDER
    }

    fn columns(self) -> usize {
        let fewest = self.entries.div_ceil(MOST_ROWS);
        let fits = |&columns: &usize| self.longest * SMALLEST_LETTERS <= self.room(columns);
        (fewest..=MOST_COLUMNS).rfind(fits).unwrap_or(fewest)
    }

    fn column_width(self, columns: usize) -> f32 {
        (self.paper.size()[0] - 2.0 * MARGIN) / columns as f32
    }

    /// The width that an entry's words may take.
    fn room(self, columns: usize) -> f32 {
        self.column_width(columns) - START_OF_WORDS - BETWEEN_COLUMNS
    }
}

impl Charts<'_> {
    /// Draws the key across the page, with a count for each player.
    pub fn draw_key(&self, page: &mut Drawing, heading: &str, counts: &[usize], top: f32) {
        let (palette, columns) = (self.mosaic.problem().palette(), self.key.columns());
        let room = self.key.room(columns);
        let size = (room / self.key.longest).clamp(SMALLEST_LETTERS, LARGEST_LETTERS);
        page.write(heading, [MARGIN, top + HEADING - 3.0], 3.6, Align::Start, QUIET);
        for (index, (shade, &count)) in palette.player_shades().zip(counts).enumerate() {
            let x = MARGIN + (index % columns) as f32 * self.key.column_width(columns);
            let y = top + HEADING + (index / columns) as f32 * ROW;
            page.place(&self.symbols[usize::from(shade)], [x, y], SYMBOL);
            let at = [x + START_OF_WORDS, y + SYMBOL / 2.0 + 0.36 * size];
            let ink = if count == 0 { QUIET } else { TEXT };
            write_apart(page, &entry(count, &label(palette, shade), size, room), at, size, ink);
        }
    }
}

/// The count, the name and the code, within `room`. A long name gives way to the code.
fn entry(count: usize, label: &Label, size: f32, room: f32) -> Vec<String> {
    let room = room - text_width(&format!("{count} "), size);
    match (label.name(), label.code()) {
        (only, "") | ("", only) => vec![count.to_string(), shortened(only, size, room)],
        (name, code) => {
            let room = room - text_width(" ()", size);
            let code = shortened(code, size, (room - text_width(name, size)).max(room / 2.0));
            let name = shortened(name, size, room - text_width(&code, size));
            vec![count.to_string(), name, format!("({code})")]
        }
    }
}

/// Writes each part by itself, or a name that runs from right to left would turn numbers round.
fn write_apart(page: &mut Drawing, parts: &[String], [mut x, y]: Point, size: f32, ink: Ink) {
    for part in parts {
        page.write(part, [x, y], size, Align::Start, ink);
        x += text_width(&format!("{part} "), size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_gives_way_to_the_count_and_the_code() {
        let short = entry(12, &Label::new("Cherry", "R05"), 3.0, 60.0);
        assert_eq!(short, ["12", "Cherry", "(R05)"]);
        let long = entry(12, &Label::new(&"Cherry ".repeat(14), "R05"), 3.0, 60.0).join(" ");
        assert!(long.starts_with("12 Cherry Cherry") && long.ends_with("… (R05)"), "{long}");
        assert!(text_width(&long, 3.0) <= 60.0);
    }
}
