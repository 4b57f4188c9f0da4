//! Numbered mosaics to choose from.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, Shape, size_to_fit, text_width};
use boardlens_mosaic::Mosaic;

use crate::{
    Figure, Style,
    ink::{QUIET, TEXT},
    mosaic,
};

const PAPER: Ink = Ink::new([236, 235, 232]);
const FLAG_INK: Ink = Ink::new([28, 74, 140]);
/// The width of the room for a picture, and its greatest height.
const PICTURE: f32 = 480.0;
const PADDING: f32 = 16.0;
const GUTTER: f32 = 20.0;
const CORNER: f32 = 10.0;
const HEADING: f32 = 56.0;
const HEADING_SIZE: f32 = 24.0;
const TITLE_SIZE: f32 = 22.0;
const SMALL_SIZE: f32 = 17.0;
/// From one baseline of a caption to the next, and from the picture to the first.
const LINE: f32 = 25.0;
const FIRST_LINE: f32 = 36.0;
const BADGE_RADIUS: f32 = 16.0;
/// A caption's text begins this far in, beside the number.
const INDENT: f32 = 44.0;
const PIXELS_A_UNIT: f32 = 1.5;

/// A mosaic, and what is written under it.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    /// What is shown.
    pub mosaic: &'a Mosaic,
    /// The first line.
    pub title: String,
    /// The second, in a quieter ink.
    pub detail: String,
    /// Each flag with its value. They fill as many lines as they need, and none is split.
    pub flags: Vec<String>,
}

impl Figure {
    /// The cards in a grid under a heading, numbered from 1.
    pub fn candidate_sheet(heading: &str, cards: &[Card], style: Style) -> Self {
        let across = (1..).find(|across| across * across >= cards.len()).unwrap_or(1);
        let card_width = PICTURE + 2.0 * PADDING;
        let rows: Vec<Row> = cards.chunks(across).map(|cards| Row::new(cards, style)).collect();
        let width = across as f32 * (card_width + GUTTER) + GUTTER;
        let height: f32 = rows.iter().map(|row| row.height() + GUTTER).sum();

        let mut sheet = Drawing::on(PAPER, width, HEADING + height);
        let size = size_to_fit(heading, HEADING_SIZE, width - 2.0 * GUTTER);
        sheet.write(heading, [width / 2.0, HEADING - GUTTER], size, Align::Middle, TEXT);
        let mut top = HEADING;
        for (down, row) in rows.iter().enumerate() {
            for (index, card) in row.cards.iter().enumerate() {
                let left = GUTTER + index as f32 * (card_width + GUTTER);
                let outline = Shape::rounded([left, top], [card_width, row.height()], CORNER);
                sheet.fill(outline, Ink::WHITE);
                let [left, top] = [left + PADDING, top + PADDING];
                place_picture(&mut sheet, card.mosaic, style, [left, top], row.picture_height);
                let number = down * across + index + 1;
                write_caption(&mut sheet, number, card, [left, top + row.picture_height]);
            }
            top += row.height() + GUTTER;
        }
        Self::new(sheet, PIXELS_A_UNIT)
    }
}

/// Cards side by side, which are all as high as the highest needs.
struct Row<'a> {
    cards: &'a [Card<'a>],
    picture_height: f32,
    flag_lines: usize,
}

impl<'a> Row<'a> {
    fn new(cards: &'a [Card<'a>], style: Style) -> Self {
        let height = |card: &Card| {
            let [width, height] = mosaic::size(card.mosaic.problem(), style);
            PICTURE * height / width.max(height)
        };
        Self {
            cards,
            picture_height: cards.iter().map(height).fold(0.0, f32::max).ceil(),
            flag_lines: cards.iter().map(|card| wrapped(&card.flags).len()).max().unwrap_or(0),
        }
    }

    fn height(&self) -> f32 {
        let caption = FIRST_LINE + (1 + self.flag_lines) as f32 * LINE;
        self.picture_height + caption + 2.0 * PADDING
    }
}

fn place_picture(sheet: &mut Drawing, mosaic: &Mosaic, style: Style, at: [f32; 2], room: f32) {
    let picture = Arc::new(mosaic::draw(mosaic, style));
    let [width, height] = picture.size();
    let scale = PICTURE / width.max(height);
    let spare = [PICTURE - width * scale, room - height * scale];
    sheet.place(&picture, [at[0] + spare[0] / 2.0, at[1] + spare[1] / 2.0], scale);
}

fn write_caption(sheet: &mut Drawing, number: usize, card: &Card, [left, top]: [f32; 2]) {
    let baseline = top + FIRST_LINE;
    // Digits are about 0.7 of their size high.
    let badge = [left + BADGE_RADIUS, baseline - 0.35 * TITLE_SIZE];
    sheet.fill(Shape::circle(badge, BADGE_RADIUS), TEXT);
    sheet.write(&number.to_string(), [badge[0], baseline], TITLE_SIZE, Align::Middle, Ink::WHITE);

    let mut lines =
        vec![(card.title.clone(), TITLE_SIZE, TEXT), (card.detail.clone(), SMALL_SIZE, QUIET)];
    lines.extend(wrapped(&card.flags).into_iter().map(|line| (line, SMALL_SIZE, FLAG_INK)));
    for (index, (words, size, ink)) in lines.into_iter().enumerate() {
        let at = [left + INDENT, baseline + index as f32 * LINE];
        sheet.write(&words, at, size_to_fit(&words, size, PICTURE - INDENT), Align::Start, ink);
    }
}

fn wrapped(flags: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for flag in flags {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {flag}"), SMALL_SIZE) <= PICTURE - INDENT => {
                *line = format!("{line} {flag}");
            }
            _ => lines.push(flag.clone()),
        }
    }
    lines
}
