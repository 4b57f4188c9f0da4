//! The pages that list a board's moves by number, to call out and tick off.

use boardlens_canvas::{Align, Drawing, Ink, Shape};
use boardlens_mosaic::Move;

use super::{
    Paper,
    chart::Charts,
    page::{self, BODY, MARGIN},
};
use crate::{
    ink::{QUIET, TEXT},
    play::{Play, Turn},
};

/// A page holds a full 19×19 board.
const COLUMNS: usize = 8;
const ROWS: usize = 46;
pub(super) const PER_PAGE: usize = COLUMNS * ROWS;
/// A shorter list fills columns of this many rows, or of a multiple of it.
const FEWEST_ROWS: usize = 10;
const TALLEST_ROW: f32 = 7.0;
const LETTERS: f32 = 3.1;
const SYMBOL: f32 = 4.4;
/// From a column's left edge, in millimetres.
const END_OF_NUMBER: f32 = 8.2;
const START_OF_SYMBOL: f32 = 9.0;
const START_OF_POINT: f32 = 14.0;
const STRIPE: Ink = Ink::new([241; 3]);

/// The pages of one board's game; none if it has no pieces.
pub(super) fn pages(charts: &Charts, paper: Paper, board: usize, play: &Play) -> Vec<Drawing> {
    let heading = match charts.geometry.count() {
        1 => "Moves".to_owned(),
        boards => format!("Moves on board {} of {boards}", board + 1),
    };
    let detail = explanation(play);
    let list = |entries: &[(String, Move)]| {
        let mut page = page::headed(paper, &heading, &detail, 0.0);
        draw(&mut page, charts, entries);
        page
    };
    entries(play).chunks(PER_PAGE).map(list).collect()
}

/// Each piece with its move's number. Passes take a number, but no line.
fn entries(play: &Play) -> Vec<(String, Move)> {
    let handicap = play.handicap.iter().map(|&piece| ("H".to_owned(), piece));
    let played = play.numbered().map(|(number, piece)| (number.to_string(), piece));
    handicap.chain(played).collect()
}

fn explanation(play: &Play) -> String {
    let mut words = "Play down each column.".to_owned();
    if !play.handicap.is_empty() {
        words += " H marks the handicap, which goes down first.";
    }
    for (number, turn) in (1_usize..).zip(&play.turns) {
        if let Turn::Pass(side) = turn {
            let when = match play.turns.len() - number {
                0..=1 => format!("at move {number}"),
                _ => format!("from move {number} on"),
            };
            return format!("{words} {} passes {when}.", side.name());
        }
    }
    words
}

fn draw(page: &mut Drawing, charts: &Charts, entries: &[(String, Move)]) {
    let [width, height] = page.size();
    let rows = entries.len().div_ceil(COLUMNS).next_multiple_of(FEWEST_ROWS).min(ROWS);
    let column_width = (width - 2.0 * MARGIN) / COLUMNS as f32;
    let row_height = ((height - BODY - MARGIN) / rows as f32).min(TALLEST_ROW);
    for (index, (number, piece)) in entries.iter().enumerate() {
        let left = MARGIN + (index / rows) as f32 * column_width;
        let top = BODY + (index % rows) as f32 * row_height;
        if (index % rows).is_multiple_of(2) {
            page.fill(Shape::rectangle([left, top], [column_width - 1.0, row_height]), STRIPE);
        }
        let middle = top + row_height / 2.0;
        let baseline = middle + 0.36 * LETTERS;
        let start = left + END_OF_NUMBER - boardlens_canvas::text_width(number, LETTERS);
        page.write(number, [start, baseline], LETTERS, Align::Start, QUIET);
        let symbol = &charts.symbols[usize::from(piece.shade)];
        page.place(symbol, [left + START_OF_SYMBOL, middle - SYMBOL / 2.0], SYMBOL);
        let point = charts.geometry.name(piece.point);
        let room = column_width - START_OF_POINT - 1.2;
        page::write_within(page, &point, [left + START_OF_POINT, baseline], LETTERS, room, TEXT);
    }
}
