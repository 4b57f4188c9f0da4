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
    /// As the game looks: stones on a Go board, knights on a chessboard, beads or bricks.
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
    let (geometry, target) = (Geometry::of(problem), problem.target());
    match style {
        Style::Game => geometry.size(),
        Style::Flat => [target.cols() as f32, target.rows() as f32 * geometry.tile_height()],
    }
}

fn inks(mosaic: &Mosaic) -> Vec<Ink> {
    mosaic.problem().palette().colours().iter().copied().map(Ink::new).collect()
}

pub(crate) fn draw(mosaic: &Mosaic, style: Style) -> Drawing {
    let geometry = Geometry::new(mosaic);
    if style == Style::Flat {
        return flat(mosaic, geometry.tile_height());
    }
    let problem = mosaic.problem();
    let inks = inks(mosaic);
    let piece = |&ink: &Ink| {
        if geometry.has_bricks() {
            pieces::brick(ink, geometry.pitch)
        } else {
            pieces::piece(problem.rules().game(), ink)
        }
    };
    let pieces: Vec<_> = inks.iter().map(piece).map(Arc::new).collect();
    let scale = if geometry.has_bricks() { 1.0 } else { geometry.piece_size };
    let mut drawing = bare_boards(mosaic);
    for (point, shade) in mosaic.board().points() {
        if shade != problem.palette().empty() {
            let piece = &pieces[usize::from(shade)];
            let centre = geometry.centre(point);
            let corner = [0, 1].map(|axis| centre[axis] - scale * piece.size()[axis] / 2.0);
            drawing.place(piece, corner, scale);
            // Only the top row's studs show. In a bare cell, one would look like a piece.
            if geometry.has_bricks() && geometry.pitch[1] < 1.0 && point.row == 0 {
                let stud = pieces::stud(inks[usize::from(shade)]);
                let at = [centre[0] - stud.size()[0] / 2.0, corner[1] - stud.size()[1]];
                drawing.place(&Arc::new(stud), at, 1.0);
            }
        }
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
