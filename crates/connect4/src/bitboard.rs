//! Sets of cells as the bits of a `u64`.
//!
//! A column takes seven bits, bottom first. The seventh stays clear, so that no line of discs can
//! run from the top of one column into the bottom of the next.

use crate::{COLUMNS, Cell, Column, ROWS};

pub(crate) const STRIDE: u32 = ROWS as u32 + 1;
/// The shifts that step up, right, and along the two diagonals.
pub(crate) const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
pub(crate) const BOTTOM_ROW: u64 = ((1 << (STRIDE * COLUMNS as u32)) - 1) / ((1 << STRIDE) - 1);
pub(crate) const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
pub(crate) const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;

pub(crate) const fn at(column: usize, row: usize) -> u64 {
    1 << (column * STRIDE as usize + row)
}

pub(crate) const fn cell(cell: Cell) -> u64 {
    at(cell.column().index(), cell.row())
}

pub(crate) const fn column(column: Column) -> u64 {
    FIRST_COLUMN * at(column.index(), 0)
}

pub(crate) fn cells(set: u64) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&candidate| set & cell(candidate) != 0)
}

/// The lowest bit of every line of four that runs by `step`.
#[inline]
fn four_starts(discs: u64, step: u32) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

#[inline]
pub(crate) fn has_four(discs: u64) -> bool {
    DIRECTIONS.iter().any(|&step| four_starts(discs, step) != 0)
}

/// Every disc that is part of a line of four.
pub(crate) fn fours(discs: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |found, &step| {
        let starts = four_starts(discs, step);
        (0..4).fold(found, |found, along| found | starts << (along * step))
    })
}
