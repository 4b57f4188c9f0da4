//! A mosaic on its board. One unit is one column.

use std::sync::Arc;

use boardlens_canvas::{Drawing, Ink, Shape};
use boardlens_mosaic::{Mosaic, Point};

use crate::{
    Figure,
    geometry::{Geometry, points},
    pieces,
};

/// The pixels along the longer side that a picture has, unless its cells would be too large or small.
const USUAL_PIXELS: f32 = 2000.0;
/// How far a chessboard's squares stray from the board's shade, towards black and towards white.
const CHEQUER: f32 = 0.07;

/// How a mosaic is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// As the game looks: stones on a Go board's intersections, or knights on a chessboard.
    #[default]
    Game,
    /// As in the thesis: each cell a plain square of its shade.
    Flat,
}

impl Style {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Game, Self::Flat];

    /// The word for this choice on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Flat => "flat",
        }
    }
}

impl Figure {
    /// A mosaic, at a size that suits a screen.
    pub fn mosaic(mosaic: &Mosaic, style: Style) -> Self {
        let drawing = draw(mosaic, style);
        let [width, height] = drawing.size();
        // An even number of pixels keeps the cells, half a cell in from the edge, on whole pixels.
        let scale = 2.0 * (USUAL_PIXELS / width.max(height) / 2.0).round().clamp(3.0, 48.0);
        Self::new(drawing, scale)
    }
}

fn inks(mosaic: &Mosaic) -> Vec<Ink> {
    mosaic.problem().palette().colours().iter().copied().map(Ink::new).collect()
}

pub(crate) fn draw(mosaic: &Mosaic, style: Style) -> Drawing {
    let (board, inks) = (mosaic.board(), inks(mosaic));
    if style == Style::Flat {
        return squares(
            board.cols(),
            &board.shades().iter().map(|&shade| inks[usize::from(shade)]).collect::<Vec<_>>(),
        );
    }
    let (mut drawing, geometry) = (bare_boards(mosaic), Geometry::new(mosaic));
    let pieces: Vec<_> = inks
        .iter()
        .map(|&ink| Arc::new(if geometry.chess { pieces::knight(ink) } else { pieces::stone(ink) }))
        .collect();
    let side = geometry.pitch[0].min(geometry.pitch[1]);
    for (point, shade) in
        board.points().filter(|&(_, shade)| shade != mosaic.problem().rules().empty())
    {
        drawing.place(
            &pieces[usize::from(shade)],
            geometry.centre(point).map(|centre| centre - side / 2.0),
            side,
        );
    }
    drawing
}

/// A plain square for each ink, row by row.
pub(crate) fn squares(cols: usize, inks: &[Ink]) -> Drawing {
    let (width, height) = (cols as f32, (inks.len() / cols) as f32);
    let mut drawing = Drawing::new(width, height);
    for (row, inks) in inks.chunks(cols).enumerate() {
        let mut left = 0.0;
        for stretch in inks.chunk_by(PartialEq::eq) {
            // Each reaches under the squares that follow it, so no seam shows at any zoom.
            let size =
                [(stretch.len() as f32 + 0.5).min(width - left), (height - row as f32).min(1.5)];
            drawing.fill(Shape::rectangle([left, row as f32], size), stretch[0]);
            left += stretch.len() as f32;
        }
    }
    drawing
}

/// Every board, without pieces.
pub(crate) fn bare_boards(mosaic: &Mosaic) -> Drawing {
    let (geometry, bare) =
        (Geometry::new(mosaic), inks(mosaic)[usize::from(mosaic.problem().rules().empty())]);
    let board = Arc::new(if geometry.chess {
        chessboard(geometry, bare)
    } else {
        go_board(geometry, bare)
    });
    let mut drawing = Drawing::on(bare, geometry.size()[0], geometry.size()[1]);
    for Point { row, col } in points(geometry.boards.map(|count| 0..count)) {
        let corner = [col as f32 * geometry.board_size[0], row as f32 * geometry.board_size[1]];
        drawing.place(&board, corner, 1.0);
        if geometry.count() > 1 {
            drawing.stroke(
                Shape::rectangle(corner, geometry.board_size),
                bare.towards(Ink::BLACK, 0.35),
                0.06,
            );
        }
    }
    drawing
}

fn go_board(geometry: Geometry, bare: Ink) -> Drawing {
    let ([cols, rows], [width, height]) = (geometry.lines, geometry.board_size);
    let mut drawing = Drawing::new(width, height);
    let line = bare.towards(if bare.brightness() > 0.25 { Ink::BLACK } else { Ink::WHITE }, 0.36);
    let at = |col: usize, row: usize| geometry.centre(Point { row, col });
    let weight =
        |index: usize, count: usize| if index == 0 || index + 1 == count { 0.06 } else { 0.032 };
    for row in 0..rows {
        drawing.stroke(Shape::polyline([at(0, row), at(cols - 1, row)]), line, weight(row, rows));
    }
    for col in 0..cols {
        drawing.stroke(Shape::polyline([at(col, 0), at(col, rows - 1)]), line, weight(col, cols));
    }
    for star in points(geometry.extent(0)).filter(|&point| geometry.is_star(point)) {
        drawing.fill(Shape::circle(geometry.centre(star), 0.1), line);
    }
    drawing
}

fn chessboard(geometry: Geometry, bare: Ink) -> Drawing {
    let (pitch, [width, height]) = (geometry.pitch, geometry.board_size);
    // Between several boards a dark border would cut the picture up.
    let mut drawing = Drawing::on(
        bare.towards(Ink::BLACK, if geometry.count() > 1 { 0.0 } else { 0.45 }),
        width,
        height,
    );
    let corner = |point: Point| [0, 1].map(|axis| geometry.centre(point)[axis] - pitch[axis] / 2.0);
    let squares = [0, 1].map(|axis| geometry.lines[axis] as f32 * pitch[axis]);
    drawing.fill(
        Shape::rectangle(corner(Point { row: 0, col: 0 }), squares),
        bare.towards(Ink::WHITE, CHEQUER),
    );
    let dark = Arc::new(Drawing::on(bare.towards(Ink::BLACK, CHEQUER), pitch[0], pitch[1]));
    for point in points(geometry.extent(0)).filter(|&point| geometry.is_dark(point)) {
        drawing.place(&dark, corner(point), 1.0);
    }
    drawing
}
