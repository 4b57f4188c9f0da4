//! A part of a board as a chart of symbols.

use std::{ops::Range, sync::Arc};

use boardlens_canvas::{Align, Drawing, Ink, Point, Shape, size_to_fit};
use boardlens_mosaic::Mosaic;

use super::{Paging, key::Key};
use crate::{
    geometry::{Geometry, points},
    ink::{TEXT, brightness},
    play::Play,
};

/// Shapes that stay apart when small, and when colour is lost.
const SIGNS: [&str; boardlens_mosaic::MAX_PLAYERS] =
    ["▲", "■", "✚", "◆", "★", "✖", "▼", "♥", "○", "♣", "=", "♠"];

/// A rectangle of one board.
#[derive(Clone)]
pub(super) struct Section {
    pub board: usize,
    /// Its columns and its rows, in the whole mosaic.
    pub extent: [Range<usize>; 2],
    /// Which it is on its board, across and down.
    pub place: [usize; 2],
}

pub(super) struct Charts<'a> {
    pub mosaic: &'a Mosaic,
    pub geometry: Geometry,
    /// Each shade's symbol, in a square of side one.
    pub symbols: Vec<Arc<Drawing>>,
    /// Whether the symbols have no signs.
    pub is_plain: bool,
    pub key: Key,
}

impl<'a> Charts<'a> {
    pub fn new(mosaic: &'a Mosaic, paging: &Paging) -> Self {
        let geometry = Geometry::on(paging.layout, mosaic.problem());
        let palette = mosaic.problem().palette();
        let inks: Vec<Ink> = palette.pieces().map(Ink::new).collect();
        // One very dark and one very light piece need no signs to be told apart.
        let is_plain = match inks[..] {
            [dark, light] => brightness(dark) < 0.25 && brightness(light) > 0.85,
            _ => inks.len() == 1,
        };
        let mut symbols: Vec<_> = inks
            .iter()
            .zip(SIGNS)
            .map(|(&ink, sign)| Arc::new(symbol(geometry, ink, Some(sign).filter(|_| !is_plain))))
            .collect();
        symbols.insert(palette.empty().into(), Arc::new(Drawing::new(1.0, 1.0)));
        Self { mosaic, geometry, symbols, is_plain, key: paging.key }
    }

    /// Cuts every board into sections of at most so many columns and rows.
    pub fn sections(&self, size: [usize; 2]) -> impl ExactSizeIterator<Item = Section> {
        let (geometry, counts) =
            (self.geometry, [0, 1].map(|axis| self.geometry.lines[axis].div_ceil(size[axis])));
        (0..geometry.count() * counts[0] * counts[1]).map(move |index| {
            let (board, place) = (
                index / (counts[0] * counts[1]),
                [index % counts[0], index / counts[0] % counts[1]],
            );
            let whole = geometry.extent(board);
            let span = |axis: usize| {
                let start = whole[axis].start + place[axis] * size[axis];
                start..start.saturating_add(size[axis]).min(whole[axis].end)
            };
            Section { board, extent: [span(0), span(1)], place }
        })
    }

    pub fn shade(&self, point: boardlens_mosaic::Point) -> u8 {
        let board = self.mosaic.board();
        board
            .index(point)
            .map_or(self.mosaic.problem().palette().empty(), |cell| board.shades()[cell])
    }

    /// Each player's number of pieces in a section.
    pub fn counts(&self, section: &Section) -> Vec<usize> {
        let count = |shade: u8| {
            points(section.extent.clone()).filter(|&point| self.shade(point) == shade).count()
        };
        self.mosaic.problem().palette().player_shades().map(count).collect()
    }

    /// From which point to which a section reaches.
    pub fn describe(&self, Section { extent: [cols, rows], .. }: &Section) -> String {
        let (first, last) =
            (self.geometry.column_name(cols.start), self.geometry.column_name(cols.end - 1));
        format!(
            "Columns {first} to {last}, rows {} to {}",
            self.geometry.row_number(rows.start),
            self.geometry.row_number(rows.end - 1)
        )
    }

    /// Draws a section's cells, each `pitch` in size, with their top left corner at `corner`.
    pub fn draw(&self, page: &mut Drawing, section: &Section, corner: Point, pitch: Point) {
        let (geometry, extent, whole) =
            (self.geometry, &section.extent, self.geometry.extent(section.board));
        let along = |axis: usize, index: f32| {
            corner[axis] + (index - extent[axis].start as f32) * pitch[axis]
        };
        let centre = |point: boardlens_mosaic::Point| {
            [along(0, point.col as f32 + 0.5), along(1, point.row as f32 + 0.5)]
        };
        let side = pitch[0].min(pitch[1]);
        for [x, y] in points(extent.clone()).filter(|&point| geometry.is_dark(point)).map(centre) {
            page.fill(
                Shape::rectangle([x - pitch[0] / 2.0, y - pitch[1] / 2.0], pitch),
                Ink::new([228; 3]),
            );
        }
        // Go lines pass through the cells and stop at the board's edge; chess lines pass between.
        let inset = if geometry.has_squares() { 0.0 } else { 0.5 };
        for (axis, other) in [(0, 1), (1, 0)] {
            let ends = [
                (extent[other].start as f32).max(whole[other].start as f32 + inset),
                (extent[other].end as f32).min(whole[other].end as f32 - inset),
            ];
            for index in extent[axis].start..extent[axis].end + usize::from(geometry.has_squares())
            {
                let at_edge = index == whole[axis].start
                    || index + usize::from(!geometry.has_squares()) == whole[axis].end;
                let line = ends
                    .map(|end| [along(axis, index as f32 + inset), along(other, end)])
                    .map(|[a, b]| if axis == 0 { [a, b] } else { [b, a] });
                page.stroke(
                    Shape::polyline(line),
                    Ink::new([if at_edge { 40 } else { 130 }; 3]),
                    (side * 0.03).min(0.25) * if at_edge { 2.0 } else { 1.0 },
                );
            }
        }
        let symbol_side = if geometry.has_bricks() { pitch[0].max(pitch[1]) } else { side };
        for point in points(extent.clone()) {
            let [x, y] = centre(point);
            if self.shade(point) != self.mosaic.problem().palette().empty() {
                page.place(
                    &self.symbols[usize::from(self.shade(point))],
                    [x - symbol_side / 2.0, y - symbol_side / 2.0],
                    symbol_side,
                );
            } else if geometry.is_star(point) {
                page.fill(Shape::circle([x, y], side * 0.09), TEXT);
            }
        }
    }

    /// Writes each move's number on its piece, on a whole board that [`draw`](Self::draw) drew.
    pub fn number(
        &self,
        page: &mut Drawing,
        board: &Section,
        corner: Point,
        pitch: Point,
        play: &Play,
    ) {
        let colours = self.mosaic.problem().palette().colours();
        let last = play.turns.len().to_string();
        let size = size_to_fit(&last, 0.45 * pitch[0].min(pitch[1]), 0.7 * pitch[0]);
        for (number, piece) in play.numbered() {
            let place = [piece.point.col, piece.point.row];
            let [x, y] = [0, 1].map(|axis| {
                corner[axis] + ((place[axis] - board.extent[axis].start) as f32 + 0.5) * pitch[axis]
            });
            let ink = contrasting(Ink::new(colours[usize::from(piece.shade)]));
            page.write(&number.to_string(), [x, y + 0.36 * size], size, Align::Middle, ink);
        }
    }

    /// Writes the coordinates along all four sides of a section that [`draw`](Self::draw) drew.
    pub fn label(
        &self,
        page: &mut Drawing,
        Section { extent: [cols, rows], .. }: &Section,
        corner: Point,
        pitch: Point,
    ) {
        // Rows as flat as bricks have room for their numbers only if those nearly touch.
        let size = (0.42 * pitch[0]).min(0.7 * pitch[1]).min(4.0);
        let far =
            [corner[0] + cols.len() as f32 * pitch[0], corner[1] + rows.len() as f32 * pitch[1]];
        for (offset, col) in cols.clone().enumerate() {
            for y in [corner[1] - 0.5 * size, far[1] + 1.25 * size] {
                page.write(
                    &self.geometry.column_name(col),
                    [corner[0] + (offset as f32 + 0.5) * pitch[0], y],
                    size,
                    Align::Middle,
                    TEXT,
                );
            }
        }
        for (offset, row) in rows.clone().enumerate() {
            for x in [corner[0] - 1.2 * size, far[0] + 1.2 * size] {
                let y = corner[1] + (offset as f32 + 0.5) * pitch[1] + 0.36 * size;
                page.write(
                    &self.geometry.row_number(row).to_string(),
                    [x, y],
                    size,
                    Align::Middle,
                    TEXT,
                );
            }
        }
    }
}

/// A disc, or a brick of the cells' shape, in the middle of a square of side one.
fn symbol(geometry: Geometry, ink: Ink, sign: Option<&str>) -> Drawing {
    let (outline, height, letters) = if geometry.has_bricks() {
        let longer = geometry.pitch[0].max(geometry.pitch[1]);
        let size = geometry.pitch.map(|side| side / longer);
        let shorter = size[0].min(size[1]);
        (Shape::rectangle(size.map(|side| 0.5 - side / 2.0), size), shorter, 0.8 * shorter)
    } else {
        (Shape::circle([0.5; 2], 0.44), 1.0, 0.56)
    };
    let mut symbol = Drawing::new(1.0, 1.0);
    symbol.fill(outline.clone(), ink);
    // Black bricks touch, and would merge into one if their outline were black too.
    let is_joint = geometry.has_bricks() && brightness(ink) < 0.25;
    symbol.stroke(outline, if is_joint { Ink::new([150; 3]) } else { Ink::BLACK }, 0.035 * height);
    if let Some(sign) = sign {
        symbol.write(sign, [0.5, 0.5 + 0.32 * letters], letters, Align::Middle, contrasting(ink));
    }
    symbol
}

fn contrasting(ink: Ink) -> Ink {
    if brightness(ink) < 0.5 { Ink::WHITE } else { Ink::BLACK }
}
