//! The two kinds of [`Shape`]: one that is chosen at run time, and the standard board as constants.

use super::{Bits, Shape};
use crate::Size;

const SIDES: usize = Size::MOST_SIDE - Size::LEAST_SIDE + 1;

#[derive(Clone, Copy, Debug)]
pub struct Layout<B> {
    size: Size,
    bottom_row: B,
    board: B,
    even_rows: B,
}

static LAYOUTS: [Layout<u128>; SIDES * SIDES] = {
    let (mut layouts, mut index) = ([STANDARD; _], 0);
    while index < layouts.len() {
        let (columns, rows) = (index / SIDES, index % SIDES);
        if let Ok(size) = Size::new(Size::LEAST_SIDE + columns, Size::LEAST_SIDE + rows) {
            layouts[index] = Layout::new(size);
        }
        index += 1;
    }
    layouts
};

const STANDARD: Layout<u128> = Layout::new(Size::STANDARD);

impl Layout<u128> {
    const fn new(size: Size) -> Self {
        let (rows, stride) = (size.rows(), size.rows() + 1);
        let bottom_row = ((1 << (stride * size.columns())) - 1) / ((1 << stride) - 1);
        let even_rows = bottom_row * (0b10_1010_1010 >> (Size::MOST_SIDE - rows));
        Self { size, bottom_row, board: bottom_row * ((1 << rows) - 1), even_rows }
    }

    #[inline]
    pub fn of(size: Size) -> Self {
        LAYOUTS[(size.columns() - Size::LEAST_SIDE) * SIDES + size.rows() - Size::LEAST_SIDE]
    }

    /// The same in a `u64`, if the board fits one.
    pub fn narrow(self) -> Option<Layout<u64>> {
        (self.board.ilog2() < u64::BITS - 1).then_some(Layout {
            size: self.size,
            bottom_row: self.bottom_row as u64,
            board: self.board as u64,
            even_rows: self.even_rows as u64,
        })
    }
}

impl<B: Bits> Shape for Layout<B> {
    type Bits = B;

    #[inline(always)]
    fn size(self) -> Size {
        self.size
    }

    #[inline(always)]
    fn bottom_row(self) -> B {
        self.bottom_row
    }

    #[inline(always)]
    fn board(self) -> B {
        self.board
    }

    #[inline(always)]
    fn even_rows(self) -> B {
        self.even_rows
    }
}

/// Seven columns and six rows, known to the compiler.
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Shape for Standard {
    type Bits = u64;

    #[inline(always)]
    fn size(self) -> Size {
        Size::STANDARD
    }

    #[inline(always)]
    fn bottom_row(self) -> u64 {
        STANDARD.bottom_row as u64
    }

    #[inline(always)]
    fn board(self) -> u64 {
        STANDARD.board as u64
    }

    #[inline(always)]
    fn even_rows(self) -> u64 {
        STANDARD.even_rows as u64
    }
}
