//! The operations on bitboards that depend on the board's size.

use super::Bits;
use crate::Size;

/// A board's size, with the masks that follow from it. Columns and rows count from 0 here.
pub trait Shape: Copy + Send + Sync + 'static {
    type Bits: Bits;

    fn size(self) -> Size;
    fn bottom_row(self) -> Self::Bits;
    fn board(self) -> Self::Bits;
    /// The top row, and every second one below it. Of six rows they are rows 2, 4 and 6, as players
    /// count. What matters in zugzwang is the number of cells *above* a cell, so on a board of odd
    /// height it is the odd rows that behave so.
    fn even_rows(self) -> Self::Bits;

    #[inline(always)]
    fn odd_rows(self) -> Self::Bits {
        self.board() ^ self.even_rows()
    }

    #[inline(always)]
    fn rows(self) -> u32 {
        // The mask changes nothing, but shows the compiler that no shift crosses a whole word.
        self.size().rows() as u32 & 15
    }

    #[inline(always)]
    fn stride(self) -> u32 {
        self.rows() + 1
    }

    /// The shifts that step up, right, and along the two diagonals.
    #[inline(always)]
    fn directions(self) -> [u32; 4] {
        [1, self.stride(), self.stride() - 1, self.stride() + 1]
    }

    #[inline(always)]
    fn lowest_rows(self, rows: u32) -> Self::Bits {
        (self.bottom_row() << rows) - self.bottom_row()
    }

    #[inline(always)]
    fn at(self, column: usize, row: usize) -> Self::Bits {
        Self::Bits::ONE << (column as u32 * self.stride() + row as u32)
    }

    #[inline(always)]
    fn column(self, column: usize) -> Self::Bits {
        self.at(column, self.rows() as usize) - self.at(column, 0)
    }

    /// The column and the row of the lowest bit of a set that is not empty.
    #[inline(always)]
    fn place(self, set: Self::Bits) -> [usize; 2] {
        let stride = self.stride() as usize;
        [set.index() / stride, set.index() % stride]
    }

    /// The lowest empty cell of each column that has one.
    #[inline(always)]
    fn landings(self, occupied: Self::Bits) -> Self::Bits {
        (occupied + self.bottom_row()) & self.board()
    }

    /// Every cell that lies above a cell of the set.
    #[inline(always)]
    fn above(self, set: Self::Bits) -> Self::Bits {
        let capped = set | self.bottom_row() << self.rows();
        self.board() & !(capped ^ (capped - self.bottom_row()))
    }

    /// The set, and every cell beneath one of its cells.
    #[inline(always)]
    fn with_support(self, mut set: Self::Bits) -> Self::Bits {
        for drop in [1, 2, 4, 8] {
            if drop < self.rows() {
                set |= (set >> drop) & self.lowest_rows(self.rows() - drop);
            }
        }
        set
    }

    /// The columns in reverse order, spare bits included.
    #[inline(always)]
    fn mirrored(self, mut set: Self::Bits) -> Self::Bits {
        let (mut mirror, first) = (Self::Bits::NONE, self.at(1, 0) - Self::Bits::ONE);
        for _ in 0..self.size().columns() {
            mirror = mirror << self.stride() | set & first;
            set = set >> self.stride();
        }
        mirror
    }

    #[inline(always)]
    fn has_four(self, discs: Self::Bits) -> bool {
        let mut starts = Self::Bits::NONE;
        for step in self.directions() {
            starts |= discs.four_starts(step);
        }
        starts.any()
    }

    /// Every disc that is part of a line of four.
    fn fours(self, discs: Self::Bits) -> Self::Bits {
        let lines = self.directions().map(|step| discs.four_starts(step).lines_by(step));
        lines.into_iter().fold(Self::Bits::NONE, |all, found| all | found)
    }

    /// The empty cells that would complete a line of four for these discs.
    #[inline(always)]
    fn threats(self, discs: Self::Bits, occupied: Self::Bits) -> Self::Bits {
        let [_, slanting_or_level @ ..] = self.directions();
        let mut completing = discs << 1 & discs << 2 & discs << 3;
        for step in slanting_or_level {
            let two_before = discs << step & discs << (2 * step);
            let two_after = discs >> step & discs >> (2 * step);
            completing |= two_before & (discs << (3 * step) | discs >> step)
                | two_after & (discs >> (3 * step) | discs << step);
        }
        completing & self.board() & !occupied
    }

    /// The landings after which the other side, which has `threats`, cannot win at once.
    #[inline(always)]
    fn safe_landings(self, occupied: Self::Bits, threats: Self::Bits) -> Self::Bits {
        let landings = self.landings(occupied);
        let forced = landings & threats;
        let candidates = if forced.any() { forced } else { landings };
        if forced.has_several() { Self::Bits::NONE } else { candidates & !(threats >> 1) }
    }
}
