//! A rectangle of shades.

use std::fmt;

/// A place on a board, counted from 0 at the top left. It is shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(row {}, column {})", self.row + 1, self.col + 1)
    }
}

/// A board's columns and rows. Its cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub cols: usize,
    pub rows: usize,
}

/// A step down and a step to the right.
pub(crate) type Step = (isize, isize);

impl Shape {
    pub fn cells(self) -> usize {
        self.cols * self.rows
    }

    pub fn point(self, cell: usize) -> Point {
        Point { row: cell / self.cols, col: cell % self.cols }
    }

    pub fn contains(self, point: Point) -> bool {
        point.row < self.rows && point.col < self.cols
    }

    pub fn cell(self, Point { row, col }: Point) -> usize {
        row * self.cols + col
    }

    /// How many 2×2 blocks there are. They overlap, and are numbered row by row.
    pub fn blocks(self) -> usize {
        (self.cols - 1) * (self.rows - 1)
    }

    /// A block's cells: top left, top right, bottom left, bottom right.
    pub fn block(self, block: usize) -> [usize; 4] {
        let first = block + block / (self.cols - 1);
        [first, first + 1, first + self.cols, first + self.cols + 1]
    }

    /// The blocks to the right of one and below it, where there are any.
    #[inline]
    pub fn blocks_after(self, block: usize) -> [Option<usize>; 2] {
        let across = self.cols - 1;
        [
            (!(block + 1).is_multiple_of(across)).then_some(block + 1),
            Some(block + across).filter(|&below| below < self.blocks()),
        ]
    }

    /// Those to its left and above it.
    #[inline]
    pub fn blocks_before(self, block: usize) -> [Option<usize>; 2] {
        let across = self.cols - 1;
        [(!block.is_multiple_of(across)).then(|| block - 1), block.checked_sub(across)]
    }

    /// The cell that is `times` steps from `cell`, if that is on the board.
    pub fn walk(self, cell: usize, (down, right): Step, times: isize) -> Option<usize> {
        let Point { row, col } = self.point(cell);
        let row = row.checked_add_signed(down * times).filter(|&row| row < self.rows)?;
        let col = col.checked_add_signed(right * times).filter(|&col| col < self.cols)?;
        Some(self.cell(Point { row, col }))
    }
}

/// The shade of every cell, as an index into a palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) shades: Vec<u8>,
}

impl Board {
    /// A board from its rows, the top one first. There must be some, all of one length.
    pub fn from_rows(rows: &[Vec<u8>]) -> Option<Self> {
        let (shape, shades) = flatten(rows)?;
        Some(Self { shape, shades })
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// Every shade, row by row from the top.
    pub fn shades(&self) -> &[u8] {
        &self.shades
    }

    /// A point's index into [`shades`](Self::shades), if it is on the board.
    pub fn index(&self, point: Point) -> Option<usize> {
        self.shape.contains(point).then(|| self.shape.cell(point))
    }

    /// Every point with its shade, row by row from the top.
    pub fn points(&self) -> impl Iterator<Item = (Point, u8)> {
        self.shades.iter().enumerate().map(|(cell, &shade)| (self.shape.point(cell), shade))
    }
}

/// The shape and the cells of rows that form a rectangle with at least one cell.
pub(crate) fn flatten<T: Clone>(rows: &[Vec<T>]) -> Option<(Shape, Vec<T>)> {
    let cols = rows.first()?.len();
    let rectangular = cols > 0 && rows.iter().all(|row| row.len() == cols);
    rectangular.then(|| (Shape { cols, rows: rows.len() }, rows.concat()))
}
