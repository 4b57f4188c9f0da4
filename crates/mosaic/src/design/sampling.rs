//! Which part of the picture falls on which cell.

use boardlens_picture::{Mean, Picture, Region};

use super::Size;
use crate::{Layout, TargetError, board::Shape, target::checked};

/// A rectangle as its left, top, width and height, in fractions of the picture.
pub(super) type Crop = [f64; 4];

/// The part that two have in common. Its width or height is not positive if there is none.
pub(super) fn overlap(a: Crop, b: Crop) -> Crop {
    let [left, top] = [0, 1].map(|axis| a[axis].max(b[axis]));
    let [right, bottom] = [0, 1].map(|axis| (a[axis] + a[axis + 2]).min(b[axis] + b[axis + 2]));
    [left, top, right - left, bottom - top]
}

#[derive(Clone)]
pub(super) struct Sampling {
    pub shape: Shape,
    /// The part of the picture that may be used.
    pub crop: Crop,
    layout: Layout,
    /// The part of the picture that each board shows.
    boards: Vec<Crop>,
}

impl Sampling {
    pub fn new(
        picture: &Picture,
        crop: Crop,
        size: Size,
        layout: Layout,
    ) -> Result<Self, TargetError> {
        let (counts, spacing) = (layout.boards(), layout.spacing());
        let pixels = [f64::from(picture.width()) * crop[2], f64::from(picture.height()) * crop[3]];
        let (lines, cropping) = match size {
            Size::Exact { cols, rows } => ([cols, rows], true),
            Size::Longer(side) if layout.count() > 1 => ([side; 2], true),
            Size::Longer(side) => {
                let cells = [pixels[0] / spacing[0], pixels[1] / spacing[1]];
                (
                    cells.map(|along| {
                        ((along * side as f64 / cells[0].max(cells[1])).round() as usize)
                            .max(1)
                            .min(side)
                    }),
                    false,
                )
            }
        };
        let shape = checked(Shape {
            cols: lines[0].saturating_mul(counts[0]),
            rows: lines[1].saturating_mul(counts[1]),
        })?;

        // In millimetres: from one board to the next, the cells of one board, and those of all.
        let pitch = layout.board_size(lines);
        let cells = [0, 1].map(|axis| lines[axis] as f64 * spacing[axis]);
        let whole = [0, 1].map(|axis| (counts[axis] - 1) as f64 * pitch[axis] + cells[axis]);
        let zoom = (pixels[0] / whole[0]).min(pixels[1] / whole[1]);
        let span = |axis: usize, board: usize| {
            let used = if cropping && zoom < pixels[axis] / whole[axis] {
                zoom * whole[axis] / pixels[axis]
            } else {
                1.0
            };
            let start = (1.0 - used) / 2.0 + used * board as f64 * pitch[axis] / whole[axis];
            (
                crop[axis] + crop[axis + 2] * start,
                crop[axis + 2] * used * (cells[axis] / whole[axis]),
            )
        };
        let board = |index: usize| {
            let [(left, width), (top, height)] =
                [0, 1].map(|axis| span(axis, layout.place(index)[axis]));
            [left, top, width, height]
        };
        Ok(Self { shape, crop, layout, boards: (0..layout.count()).map(board).collect() })
    }

    /// From the first board's top left to the last one's bottom right.
    pub fn extent(&self) -> Crop {
        let ([left, top, ..], last) = (self.boards[0], self.boards[self.boards.len() - 1]);
        [left, top, last[0] + last[2] - left, last[1] + last[3] - top]
    }

    /// The same with each cell cut into so many each way.
    pub fn finer(&self, parts: usize) -> Self {
        let shape = Shape { cols: parts * self.shape.cols, rows: parts * self.shape.rows };
        Self { shape, ..self.clone() }
    }

    /// The exact mean over each cell, of the picture or of a mask that lies over it.
    pub fn means(&self, picture: &Picture) -> Vec<Mean> {
        let Shape { cols, rows } = self.layout.board_shape(self.shape);
        let mut means = vec![Mean::default(); self.shape.cells()];
        for (board, &crop) in self.boards.iter().enumerate() {
            let own = picture.cell_means(Region::whole(picture).part(crop), cols, rows);
            self.layout
                .cells(self.shape, board)
                .zip(own)
                .for_each(|(cell, mean)| means[cell] = mean);
        }
        means
    }
}
