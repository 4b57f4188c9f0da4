//! Places on the board.

use std::fmt;

use super::kept;

/// The board's width.
pub const COLUMNS: usize = 7;
/// The board's height.
pub const ROWS: usize = 6;

/// One of the seven columns, counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; COLUMNS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column that players call `number`, from 1 to 7.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// The same for a number that an engine has chosen on the standard board.
    pub(super) fn chosen(number: usize) -> Self {
        kept(Self::from_number(number))
    }

    /// From 1 to 7, as players count.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// From 0 to 6.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The same column, counted from the far side of the board.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }

    /// The column's cells, from the bottom up.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..ROWS as u8).map(move |row| Cell { column: self, row })
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the 42 holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// The cell in `column` that has `row` cells beneath it.
    pub fn new(column: Column, row: usize) -> Option<Self> {
        (row < ROWS).then_some(Self { column, row: row as u8 })
    }

    /// Every cell in reading order: the top row first, from the left.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS as u8).rev().flat_map(|row| Column::ALL.map(|column| Self { column, row }))
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// From 0 at the bottom to 5 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The cell's place in [`Cell::all`].
    pub const fn index(self) -> usize {
        (ROWS - 1 - self.row()) * COLUMNS + self.column.index()
    }

    /// Its column and its row, both from 1, as [`sized`](crate::sized) names a cell.
    pub const fn place(self) -> [usize; 2] {
        [self.column.number(), self.row() + 1]
    }

    pub(crate) fn at([column, row]: [usize; 2]) -> Self {
        kept(Self::new(Column::chosen(column), row - 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {} from the bottom", self.column, self.row + 1)
    }
}
