//! Sets of cells as the bits of a `u64`.
//!
//! A column takes seven bits, bottom first. The seventh stays clear, so that no line of discs can
//! run from the top of one column into the bottom of the next.
//!
//! The solver is compiled once for each set of vector instructions, and these functions get those
//! instructions only if they are inlined. That is also why the hottest ones loop instead of folding.

use crate::{COLUMNS, Cell, Column, ROWS};

pub(crate) const STRIDE: u32 = ROWS as u32 + 1;
/// The shifts that step up, right, and along the two diagonals.
pub(crate) const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
pub(crate) const BOTTOM_ROW: u64 = ((1 << (STRIDE * COLUMNS as u32)) - 1) / ((1 << STRIDE) - 1);
pub(crate) const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
pub(crate) const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;

/// Rows 1, 3 and 5, as players count them.
pub(crate) const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
/// Rows 2, 4 and 6.
pub(crate) const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;

/// The lowest `rows` rows.
pub(crate) const fn lowest_rows(rows: u32) -> u64 {
    BOTTOM_ROW * ((1 << rows) - 1)
}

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

/// The column of the lowest bit of a set that is not empty.
#[inline(always)]
pub(crate) fn column_index(set: u64) -> usize {
    (set.trailing_zeros() / STRIDE) as usize
}

#[inline(always)]
pub(crate) const fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

#[inline(always)]
pub(crate) const fn has_several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// Each cell of a set, as a set of its own.
#[inline(always)]
pub(crate) fn singles(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let single = lowest(set);
        set ^= single;
        (single != 0).then_some(single)
    })
}

/// The lowest empty cell of each column that has one.
#[inline(always)]
pub(crate) const fn landings(occupied: u64) -> u64 {
    (occupied + BOTTOM_ROW) & BOARD
}

/// Every cell that lies above a cell of the set.
#[inline(always)]
pub(crate) const fn above(set: u64) -> u64 {
    let capped = set | BOTTOM_ROW << ROWS;
    BOARD & !(capped ^ (capped - BOTTOM_ROW))
}

/// The set, and every cell beneath one of its cells.
#[inline(always)]
pub(crate) const fn with_support(set: u64) -> u64 {
    let set = set | (set >> 1) & lowest_rows(5);
    let set = set | (set >> 2) & lowest_rows(4);
    set | (set >> 4) & lowest_rows(2)
}

/// The columns in reverse order, seventh bits included.
#[inline(always)]
pub(crate) fn mirrored(set: u64) -> u64 {
    (0..COLUMNS as u32).fold(0, |mirror, column| {
        let bits = set >> (column * STRIDE) & ((1 << STRIDE) - 1);
        mirror | bits << ((COLUMNS as u32 - 1 - column) * STRIDE)
    })
}

/// The lowest bit of every line of four that runs by `step`.
#[inline(always)]
pub(crate) const fn four_starts(discs: u64, step: u32) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of the lines of four that run by `step` from `starts`.
#[inline(always)]
pub(crate) const fn lines_from(starts: u64, step: u32) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

#[inline(always)]
pub(crate) fn has_four(discs: u64) -> bool {
    let mut starts = 0;
    for step in DIRECTIONS {
        starts |= four_starts(discs, step);
    }
    starts != 0
}

/// Every disc that is part of a line of four.
pub(crate) fn fours(discs: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |found, &step| found | lines_from(four_starts(discs, step), step))
}

/// The empty cells that would complete a line of four for these discs.
#[inline(always)]
pub(crate) fn threats(discs: u64, occupied: u64) -> u64 {
    let [_, slanting_or_level @ ..] = DIRECTIONS;
    let mut completing = discs << 1 & discs << 2 & discs << 3;
    for step in slanting_or_level {
        let two_before = discs << step & discs << (2 * step);
        let two_after = discs >> step & discs >> (2 * step);
        completing |= two_before & (discs << (3 * step) | discs >> step)
            | two_after & (discs >> (3 * step) | discs << step);
    }
    completing & BOARD & !occupied
}

/// The landings after which the other side, which has `threats`, cannot win at once.
#[inline(always)]
pub(crate) const fn safe_landings(occupied: u64, threats: u64) -> u64 {
    let landings = landings(occupied);
    let forced = landings & threats;
    let candidates = if forced == 0 { landings } else { forced };
    if has_several(forced) { 0 } else { candidates & !(threats >> 1) }
}
