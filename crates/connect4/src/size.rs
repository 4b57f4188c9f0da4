//! How many columns and rows a board has.

use std::{fmt, str::FromStr};

use crate::{COLUMNS, ROWS};

/// A board's columns and rows. As text it is `COLSxROWS`, such as `9x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// Why a text or two numbers are no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SizeError {
    #[error("a board's size is its columns and then its rows, such as 9x5")]
    Form,
    #[error(
        "a board has from {least} to {most} columns, and from {least} to {most} rows; choose a size from {least}x{least} to {most}x{most}",
        least = Size::LEAST_SIDE,
        most = Size::MOST_SIDE
    )]
    Limits,
}

impl Size {
    /// Seven columns and six rows.
    pub const STANDARD: Self = Self { columns: COLUMNS as u8, rows: ROWS as u8 };
    /// The fewest columns or rows.
    pub const LEAST_SIDE: usize = 4;
    /// The most columns or rows.
    pub const MOST_SIDE: usize = 10;
    pub(crate) const MOST_CELLS: usize = Self::MOST_SIDE * Self::MOST_SIDE;

    /// The size, if it is within the limits.
    pub const fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        match (columns, rows) {
            (Self::LEAST_SIDE..=Self::MOST_SIDE, Self::LEAST_SIDE..=Self::MOST_SIDE) => {
                Ok(Self { columns: columns as u8, rows: rows as u8 })
            }
            _ => Err(SizeError::Limits),
        }
    }

    /// Every size, from the smallest to the largest.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = || Self::LEAST_SIDE as u8..=Self::MOST_SIDE as u8;
        sides().flat_map(move |columns| sides().map(move |rows| Self { columns, rows }))
    }

    /// The board's width.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The board's height.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many discs fill it.
    pub const fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// Each column's number. Central ones lie on more lines of four, so searches try them first.
    pub(crate) fn centre_first(self) -> impl Iterator<Item = usize> + Clone {
        let (columns, middle) = (self.columns(), self.columns().div_ceil(2));
        (0..columns).map(move |turn| match turn % 2 == columns % 2 {
            true => middle - turn.div_ceil(2),
            false => middle + turn.div_ceil(2),
        })
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Form)?;
        let side = |word: &str| match word.trim().parse::<usize>() {
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(usize::MAX),
            parsed => parsed.map_err(|_| SizeError::Form),
        };
        Self::new(side(columns)?, side(rows)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
