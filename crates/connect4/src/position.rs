//! A position as two bitboards.

use std::str::FromStr;

use crate::{
    COLUMNS, Cell, Column, ROWS,
    bitboard::{self, BOARD, BOTTOM_ROW},
};

/// A state of play without colours: the discs of the side to move, and those of the other side.
///
/// It parses from a move list, such as `4453`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u64,
    pub(crate) occupied: u64,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("column {0} is full")]
    ColumnFull(Column),
    #[error("the game is already won")]
    AlreadyWon,
}

impl Position {
    /// The empty board.
    pub const fn new() -> Self {
        Self { mover: 0, occupied: 0 }
    }

    /// How many discs have been played.
    #[inline]
    pub const fn plies(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// Whether the side that moved last has four in a row.
    #[inline]
    pub fn is_won(self) -> bool {
        bitboard::has_four(self.opponent())
    }

    /// Whether the game is won, or the board full.
    pub fn is_over(self) -> bool {
        self.final_score().is_some()
    }

    /// The score of a finished game for the side that would move next: 0 for a draw, and for a
    /// loss the winner's number of discs less 22.
    #[inline]
    pub fn final_score(self) -> Option<i32> {
        if self.is_won() {
            Some(self.plies().div_ceil(2) as i32 - 22)
        } else {
            (self.occupied == BOARD).then_some(0)
        }
    }

    /// The columns that can be played, from the left. A finished game has none.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(move |&column| self.play(column).is_ok())
    }

    /// Where a disc dropped in `column` comes to rest, unless the column is full.
    pub fn landing_cell(self, column: Column) -> Option<Cell> {
        Cell::new(column, (self.occupied & bitboard::column(column)).count_ones() as usize)
    }

    /// The position after the side to move drops a disc.
    #[inline]
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.is_won() {
            return Err(IllegalMove::AlreadyWon);
        }
        match self.landings() & bitboard::column(column) {
            0 => Err(IllegalMove::ColumnFull(column)),
            landing => Ok(self.with_disc(landing)),
        }
    }

    #[inline]
    pub(crate) const fn opponent(self) -> u64 {
        self.mover ^ self.occupied
    }

    #[inline]
    pub(crate) const fn empty_cells(self) -> usize {
        COLUMNS * ROWS - self.plies()
    }

    /// The lowest empty cell of each column that has one.
    #[inline]
    pub(crate) const fn landings(self) -> u64 {
        (self.occupied + BOTTOM_ROW) & BOARD
    }

    #[inline]
    pub(crate) const fn with_disc(self, landing: u64) -> Self {
        Self { mover: self.opponent(), occupied: self.occupied | landing }
    }
}

/// Why a text is not a move list. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveListError {
    #[error("move {number} is {found:?}, but a move is a column from 1 to 7")]
    NotAColumn { number: usize, found: char },
    #[error("move {number} cannot be played: {reason}")]
    Illegal { number: usize, reason: IllegalMove },
}

impl FromStr for Position {
    type Err = MoveListError;

    fn from_str(moves: &str) -> Result<Self, MoveListError> {
        (1..).zip(moves.chars()).try_fold(Self::new(), |position, (number, found)| {
            let column = found.to_digit(10).and_then(|digit| Column::from_number(digit as usize));
            let column = column.ok_or(MoveListError::NotAColumn { number, found })?;
            position.play(column).map_err(|reason| MoveListError::Illegal { number, reason })
        })
    }
}
