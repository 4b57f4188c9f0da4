//! A mosaic on its board. One unit is one cell.

use std::sync::Arc;

use boardlens_canvas::{Drawing, Ink, Shape};
use boardlens_mosaic::{Game, Mosaic};

use crate::{Figure, pieces};

/// The pixels along the longer side that a picture has, unless its cells would be too large or small.
const USUAL_PIXELS: f32 = 2000.0;
/// The border around the cells of a game board.
const BORDER: f32 = 0.5;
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
        Self { drawing, scale }
    }
}

pub(crate) fn draw(mosaic: &Mosaic, style: Style) -> Drawing {
    let (board, rules) = (mosaic.board(), mosaic.problem().rules());
    let inks: Vec<Ink> = mosaic.palette().iter().copied().map(Ink::new).collect();
    let (cols, rows, bare) = (board.cols(), board.rows(), inks[usize::from(rules.empty())]);
    let lay = |drawing: &mut Drawing, piece: &dyn Fn(Ink) -> Drawing| {
        let pieces: Vec<_> = inks.iter().map(|&ink| Arc::new(piece(ink))).collect();
        for (point, shade) in board.points().filter(|&(_, shade)| shade != rules.empty()) {
            drawing.place(
                &pieces[usize::from(shade)],
                [point.col as f32 + BORDER, point.row as f32 + BORDER],
                1.0,
            );
        }
    };
    match (style, rules.game()) {
        (Style::Flat, _) => squares(
            cols,
            &board.shades().iter().map(|&shade| inks[usize::from(shade)]).collect::<Vec<_>>(),
        ),
        (_, Game::Knights | Game::KnightsAltered) => {
            let mut drawing = chessboard(cols, rows, bare);
            lay(&mut drawing, &pieces::knight);
            drawing
        }
        _ => {
            let mut drawing = go_board(cols, rows, bare);
            lay(&mut drawing, &|_| pieces::stone_shadow());
            lay(&mut drawing, &pieces::stone);
            drawing
        }
    }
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

fn bordered(cols: usize, rows: usize, ink: Ink) -> Drawing {
    Drawing::on(ink, cols as f32 + 2.0 * BORDER, rows as f32 + 2.0 * BORDER)
}

fn go_board(cols: usize, rows: usize, bare: Ink) -> Drawing {
    let mut drawing = bordered(cols, rows, bare);
    let line = bare.towards(if bare.brightness() > 0.25 { Ink::BLACK } else { Ink::WHITE }, 0.45);
    let at = |col: usize, row: usize| [col, row].map(|index| index as f32 + 0.5 + BORDER);
    let weight =
        |index: usize, count: usize| if index == 0 || index + 1 == count { 0.06 } else { 0.035 };
    for row in 0..rows {
        drawing.stroke(Shape::polyline([at(0, row), at(cols - 1, row)]), line, weight(row, rows));
    }
    for col in 0..cols {
        drawing.stroke(Shape::polyline([at(col, 0), at(col, rows - 1)]), line, weight(col, cols));
    }
    for row in star_lines(rows) {
        for col in star_lines(cols) {
            drawing.fill(Shape::circle(at(col, row), 0.1), line);
        }
    }
    drawing
}

/// The fourth line from each edge, and the middle one where the board has room for it.
fn star_lines(lines: usize) -> Vec<usize> {
    match lines {
        0..9 => vec![],
        9..13 => vec![2, lines - 3],
        _ if lines % 2 == 1 => vec![3, lines / 2, lines - 4],
        _ => vec![3, lines - 4],
    }
}

fn chessboard(cols: usize, rows: usize, bare: Ink) -> Drawing {
    let mut drawing = bordered(cols, rows, bare.towards(Ink::BLACK, 0.45));
    drawing.fill(
        Shape::rectangle([BORDER; 2], [cols as f32, rows as f32]),
        bare.towards(Ink::WHITE, CHEQUER),
    );
    let dark = Arc::new(Drawing::on(bare.towards(Ink::BLACK, CHEQUER), 1.0, 1.0));
    for row in 0..rows {
        // As on a real board, the bottom left square is dark.
        for col in ((rows - 1 - row) % 2..cols).step_by(2) {
            drawing.place(&dark, [col as f32 + BORDER, row as f32 + BORDER], 1.0);
        }
    }
    drawing
}
