//! Where the cells lie in the world: on one board, or on several side by side.

use std::ops::{Range, RangeInclusive};

use crate::{Point, board::Shape};

/// Each way.
const MOST_BOARDS: usize = 26;
const SPACINGS: RangeInclusive<f64> = 1.0..=1000.0;
/// How many times as wide as the other one spacing may be.
const MOST_STRETCH: f64 = 5.0;
/// Past this stretch, a round piece would leave most of its cell bare.
const MOST_STRETCH_FOR_ROUND_PIECES: f64 = 2.0;
/// As multiples of the wider spacing.
const MARGINS: RangeInclusive<f64> = 0.5..=10.0;

/// The boards that a mosaic is laid on. Lengths are in millimetres, across and then down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    boards: [usize; 2],
    spacing: [f64; 2],
    margin: f64,
}

/// A layout that cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LayoutError {
    #[error("give from 1 to {MOST_BOARDS} boards each way")]
    Boards,
    #[error(
        "the spacing must be from {} to {} mm, and at most {MOST_STRETCH} times as much one way as the other",
        SPACINGS.start(), SPACINGS.end()
    )]
    Spacing,
    #[error(
        "the board's margin must be from {} times the spacing, so that pieces fit, to {} times it",
        MARGINS.start(), MARGINS.end()
    )]
    Margin,
}

impl Default for Layout {
    /// One board, with room for full-size Go stones.
    fn default() -> Self {
        Self { boards: [1, 1], spacing: [24.0; 2], margin: 24.0 }
    }
}

impl Layout {
    /// So many boards, edge to edge, with this spacing between lines and this margin outside them.
    pub fn new(boards: [usize; 2], spacing: [f64; 2], margin: f64) -> Result<Self, LayoutError> {
        let layout = Self { boards, spacing, margin };
        if !boards.iter().all(|count| (1..=MOST_BOARDS).contains(count)) {
            Err(LayoutError::Boards)
        } else if !spacing.iter().all(|length| SPACINGS.contains(length))
            || layout.wider_spacing() > MOST_STRETCH * layout.piece_size()
        {
            Err(LayoutError::Spacing)
        } else if layout.with_nearest_margin(margin) != layout {
            Err(LayoutError::Margin)
        } else {
            Ok(layout)
        }
    }

    /// Full-size Go boards, whose lines are 22 mm apart across and 23.7 mm down.
    pub fn go_boards(boards: [usize; 2]) -> Result<Self, LayoutError> {
        Self::new(boards, [22.0, 23.7], 14.0)
    }

    /// The same boards with another spacing. The margin keeps its proportion to the wider one.
    pub fn with_spacing(self, spacing: [f64; 2]) -> Result<Self, LayoutError> {
        let new = Self { spacing, ..self };
        let margin = self.margin * (new.wider_spacing() / self.wider_spacing());
        // Rounding must not push a margin that is at its limit past it.
        Self::new(self.boards, spacing, new.with_nearest_margin(margin).margin)
    }

    /// With the margin that is allowed and closest to this one.
    fn with_nearest_margin(self, margin: f64) -> Self {
        let [least, most] =
            [MARGINS.start(), MARGINS.end()].map(|share| share * self.wider_spacing());
        Self { margin: margin.max(least).min(most), ..self }
    }

    fn wider_spacing(&self) -> f64 {
        self.spacing[0].max(self.spacing[1])
    }

    /// The side of the square that a piece is drawn in.
    pub fn piece_size(&self) -> f64 {
        self.spacing[0].min(self.spacing[1])
    }

    /// Whether the cells are over twice as long one way as the other. The pieces are then bricks,
    /// which fill their cells.
    pub fn has_bricks(&self) -> bool {
        self.wider_spacing() > MOST_STRETCH_FOR_ROUND_PIECES * self.piece_size()
    }

    /// The length in which a blur is measured: a cell's width, or the side of a square as large as a brick.
    pub(crate) fn blur_unit(&self) -> f64 {
        let [across, down] = self.spacing;
        if self.has_bricks() { (across * down).sqrt() } else { across }
    }

    /// The σ in cells, across and down, of a blur of one such unit. Among bricks it is round in
    /// millimetres; other cells count as square.
    pub(crate) fn round_blur(&self) -> [f64; 2] {
        if self.has_bricks() { self.spacing.map(|side| self.blur_unit() / side) } else { [1.0; 2] }
    }

    /// How many boards there are, across and down.
    pub fn boards(&self) -> [usize; 2] {
        self.boards
    }

    /// From one line to the next.
    pub fn spacing(&self) -> [f64; 2] {
        self.spacing
    }

    /// From a board's outermost line to its edge.
    pub fn margin(&self) -> f64 {
        self.margin
    }

    /// The width and the height of one board with so many columns and rows.
    pub fn board_size(&self, lines: [usize; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (lines[axis] as f64 - 1.0) * self.spacing[axis] + 2.0 * self.margin)
    }

    /// The same for all the boards together.
    pub fn size(&self, lines: [usize; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.boards[axis] as f64 * self.board_size(lines)[axis])
    }

    /// The columns and the rows of the mosaic that one such board holds.
    pub fn extent(&self, board: usize, lines: [usize; 2]) -> [Range<usize>; 2] {
        let place = self.place(board);
        [0, 1].map(|axis| place[axis] * lines[axis]..(place[axis] + 1) * lines[axis])
    }

    /// How many boards there are in all.
    pub fn count(&self) -> usize {
        self.boards[0] * self.boards[1]
    }

    /// How many boards lie left of this one, and above it. Boards are numbered row by row from 0.
    pub(crate) fn place(&self, board: usize) -> [usize; 2] {
        [board % self.boards[0], board / self.boards[0]]
    }

    /// The shape of each board, if the whole has this one.
    pub(crate) fn board_shape(&self, whole: Shape) -> Shape {
        Shape { cols: whole.cols / self.boards[0], rows: whole.rows / self.boards[1] }
    }

    /// The cells of one board, in its own order.
    pub(crate) fn cells(
        &self,
        whole: Shape,
        board: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let Shape { cols, rows } = self.board_shape(whole);
        let [cols, rows] = self.extent(board, [cols, rows]);
        rows.flat_map(move |row| cols.clone().map(move |col| whole.cell(Point { row, col })))
    }

    /// The layout of any one of the boards.
    pub(crate) fn single(self) -> Self {
        Self { boards: [1, 1], ..self }
    }
}
