//! What the rules do not allow.

use crate::{Cell, Colour, Column, Size};

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("column {0} is full")]
    ColumnFull(Column),
    #[error("the game is already won")]
    AlreadyWon,
    /// As `ColumnFull`, for a column that the standard board lacks.
    #[error("column {column} is full")]
    #[non_exhaustive]
    FarColumnFull { column: usize },
    #[error("a column is from 1 to {columns}")]
    #[non_exhaustive]
    NoSuchColumn { columns: usize },
}

impl IllegalMove {
    /// Why no disc lands in the column of this number.
    pub(crate) fn of(column: usize, size: Size) -> Self {
        if !(1..=size.columns()).contains(&column) {
            return Self::NoSuchColumn { columns: size.columns() };
        }
        Column::from_number(column).map_or(Self::FarColumnFull { column }, Self::ColumnFull)
    }
}

/// Why a grid is not a position of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalGrid {
    #[error("the disc in {0} floats above an empty cell")]
    Floating(Cell),
    #[error("the board has discs of {0} colours, but the game has two players")]
    TooManyColours(usize),
    #[error("{0} cannot have begun: the discs on the board have two other colours")]
    FirstIsAbsent(Colour),
    #[error(
        "impossible counts: {first_discs} {first} and {second_discs} {second}; if {first} began, \
         it has as many discs as {second} or one more"
    )]
    #[non_exhaustive]
    Counts { first: Colour, first_discs: usize, second: Colour, second_discs: usize },
    #[error("play went on after a win: both players have four in a row")]
    TwoWinners,
    #[error("play went on after {0} had four in a row")]
    PlayAfterWin(Colour),
    /// As `Floating`, in a place that the standard board lacks.
    #[error("the disc in column {column}, row {row} from the bottom floats above an empty cell")]
    #[non_exhaustive]
    FarFloating { column: usize, row: usize },
}
