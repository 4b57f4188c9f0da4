//! Go boards, chessboards and pegboards, without pieces. One unit is one column.

use std::sync::Arc;

use boardlens_canvas::{Drawing, Ink, Shape};
use boardlens_mosaic::{Ground, Mosaic, Point};

use crate::{
    geometry::{Geometry, points},
    ink::brightness,
};

/// How far a chessboard's squares stray from the board's shade, towards black and towards white.
const CHEQUER: f32 = 0.07;
/// A peg's radius, as a share of a bead's width, and how far its shine and shadow stray.
const PEG: f32 = 0.15;
const PEG_SHADING: f32 = 0.2;

/// Every board, without pieces.
pub(crate) fn bare_boards(mosaic: &Mosaic) -> Drawing {
    let (geometry, palette) = (Geometry::new(mosaic), mosaic.problem().palette());
    let bare = Ink::new(palette.board());
    let board = Arc::new(match geometry.look.ground {
        _ if geometry.has_bricks() => Drawing::new(geometry.board_size[0], geometry.board_size[1]),
        Ground::Squares => chessboard(geometry, bare),
        Ground::Pegs => pegboard(geometry, bare),
        _ => go_board(geometry, bare),
    });
    let mut drawing = Drawing::on(bare, geometry.size()[0], geometry.size()[1]);
    for Point { row, col } in points(geometry.layout.boards().map(|count| 0..count)) {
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
    let line = bare.towards(if brightness(bare) > 0.25 { Ink::BLACK } else { Ink::WHITE }, 0.36);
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

fn pegboard(geometry: Geometry, bare: Ink) -> Drawing {
    let mut peg = Drawing::new(1.0, 1.0);
    peg.fill(Shape::circle([0.53; 2], PEG), bare.towards(Ink::BLACK, PEG_SHADING));
    peg.fill(Shape::circle([0.49; 2], 0.85 * PEG), bare.towards(Ink::WHITE, PEG_SHADING / 2.0));
    let (peg, side, [width, height]) = (Arc::new(peg), geometry.piece_size, geometry.board_size);
    let corner = |row, col| geometry.centre(Point { row, col }).map(|centre| centre - side / 2.0);
    // One row is stored, which keeps SVG and PDF small.
    let mut pegs = Drawing::new(width, side);
    for col in 0..geometry.lines[0] {
        pegs.place(&peg, [corner(0, col)[0], 0.0], side);
    }
    let (pegs, mut drawing) = (Arc::new(pegs), Drawing::new(width, height));
    for row in 0..geometry.lines[1] {
        drawing.place(&pegs, [0.0, corner(row, 0)[1]], 1.0);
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
