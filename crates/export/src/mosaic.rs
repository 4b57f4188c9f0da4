//! A mosaic on its board. One unit is one column.

use std::sync::Arc;

use boardlens_canvas::{Drawing, Ink, Shape};
use boardlens_mosaic::{Mosaic, Problem};

use crate::{Figure, boards::bare_boards, geometry::Geometry, pieces};

/// The pixels along the longer side that a picture has, unless its cells would be too large or small.
const USUAL_PIXELS: f32 = 2000.0;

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

boardlens_names::choices!(Style, { Game => "game", Flat => "flat" });

impl Figure {
    /// A mosaic, at a size that suits a screen.
    pub fn mosaic(mosaic: &Mosaic, style: Style) -> Self {
        Self::for_screen(draw(mosaic, style))
    }

    /// A blank figure of the size that every mosaic of this problem has. It tells before a search
    /// whether such a mosaic can be printed and written.
    pub fn blank_mosaic(problem: &Problem, style: Style) -> Self {
        let [width, height] = size(problem, style);
        Self::for_screen(Drawing::new(width, height))
    }

    fn for_screen(drawing: Drawing) -> Self {
        let [width, height] = drawing.size();
        // An even number of pixels keeps the cells, half a cell in from the edge, on whole pixels.
        let scale = 2.0 * (USUAL_PIXELS / width.max(height) / 2.0).round().clamp(3.0, 48.0);
        Self::new(drawing, scale)
    }
}

/// The size of what [`draw`] gives.
pub(crate) fn size(problem: &Problem, style: Style) -> [f32; 2] {
    match style {
        Style::Game => Geometry::of(problem).size(),
        Style::Flat => [problem.target().cols() as f32, problem.target().rows() as f32],
    }
}

fn inks(mosaic: &Mosaic) -> Vec<Ink> {
    mosaic.problem().palette().colours().iter().copied().map(Ink::new).collect()
}

pub(crate) fn draw(mosaic: &Mosaic, style: Style) -> Drawing {
    if style == Style::Flat {
        return flat(mosaic, 1.0);
    }
    let (board, inks) = (mosaic.board(), inks(mosaic));
    let (mut drawing, geometry) = (bare_boards(mosaic), Geometry::new(mosaic));
    let pieces: Vec<_> = inks
        .iter()
        .map(|&ink| Arc::new(pieces::piece(mosaic.problem().rules().game(), ink)))
        .collect();
    let side = geometry.piece_size;
    for (point, shade) in
        board.points().filter(|&(_, shade)| shade != mosaic.problem().palette().empty())
    {
        drawing.place(
            &pieces[usize::from(shade)],
            geometry.centre(point).map(|centre| centre - side / 2.0),
            side,
        );
    }
    drawing
}

/// Each cell as a plain tile of its shade.
pub(crate) fn flat(mosaic: &Mosaic, row_height: f32) -> Drawing {
    let (board, inks) = (mosaic.board(), inks(mosaic));
    let cells: Vec<_> = board.shades().iter().map(|&shade| inks[usize::from(shade)]).collect();
    tiles(board.cols(), &cells, row_height)
}

/// A plain tile for each ink, row by row.
pub(crate) fn tiles(cols: usize, inks: &[Ink], row_height: f32) -> Drawing {
    let (width, rows) = (cols as f32, (inks.len() / cols) as f32);
    let mut drawing = Drawing::new(width, rows * row_height);
    for (row, inks) in inks.chunks(cols).enumerate() {
        let mut left = 0.0;
        for stretch in inks.chunk_by(PartialEq::eq) {
            // Each reaches under the tiles that follow it, so no seam shows at any zoom.
            let size = [
                (stretch.len() as f32 + 0.5).min(width - left),
                (rows - row as f32).min(1.5) * row_height,
            ];
            drawing.fill(Shape::rectangle([left, row as f32 * row_height], size), stretch[0]);
            left += stretch.len() as f32;
        }
    }
    drawing
}
