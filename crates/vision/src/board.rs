//! The board as a lattice. Holes lie at whole numbers: (0, 0) at the top left and (6, 5) at the
//! bottom right.

use boardlens_connect4::{COLUMNS, Cell, ROWS};
use boardlens_perception::Extent;
use glam::{IVec2, ivec2};

pub(crate) const CELLS: usize = COLUMNS * ROWS;
/// The board's columns and rows.
pub(crate) const SIZE: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);
/// The places of its holes.
pub(crate) const EXTENT: Extent = Extent { low: IVec2::ZERO, high: ivec2(SIZE.x - 1, SIZE.y - 1) };

/// One value for each cell, in the order of [`Cell::all`].
pub(crate) type PerCell<T> = [T; CELLS];

pub(crate) fn per_cell<T>(mut value: impl FnMut(Cell) -> T) -> PerCell<T> {
    let mut cells = Cell::all();
    std::array::from_fn(|_| value(cells.next().expect("there is a cell for each index")))
}

/// A cell's place in the lattice.
pub(crate) fn place(cell: Cell) -> IVec2 {
    ivec2(cell.column().index() as i32, EXTENT.high.y - cell.row() as i32)
}
