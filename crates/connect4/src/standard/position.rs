//! A position as two bitboards.

use std::str::FromStr;

use crate::{
    Column, IllegalMove, MoveList, MoveListError, Reason, Slip,
    bitboard::{Discs, Shape, Standard},
    sized,
};

/// A state of play without colours: the discs of the side to move, and those of the other side.
///
/// It parses from a move list, such as `4453`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u64,
    pub(crate) occupied: u64,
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
        Standard.has_four(self.discs().opponent())
    }

    /// Whether the game is won, or the board full.
    pub fn is_over(self) -> bool {
        self.final_score().is_some()
    }

    /// The score of a finished game for the side that would move next: 0 for a draw, and for a
    /// loss the winner's number of discs less 22.
    #[inline]
    pub fn final_score(self) -> Option<i32> {
        self.discs().final_score(Standard)
    }

    /// The columns that can be played, from the left. A finished game has none.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(move |&column| self.play(column).is_ok())
    }

    /// The position as seen from the far side of the board.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { mover: Standard.mirrored(self.mover), occupied: Standard.mirrored(self.occupied) }
    }

    /// The position after the side to move drops a disc.
    #[inline]
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.is_won() {
            return Err(IllegalMove::AlreadyWon);
        }
        match Standard.landings(self.occupied) & Standard.column(column.index()) {
            0 => Err(IllegalMove::ColumnFull(column)),
            landing => Ok(Self::from_discs(self.discs().with_disc(landing))),
        }
    }

    /// The simplest reason to play this column, if it has one.
    pub fn reason_for(self, column: Column) -> Option<Reason> {
        sized::Position::from(self).reason_for(column.number())
    }

    /// The gravest simple fault of playing this column, with the columns that show it: those that
    /// the mover passed over, or those that the other side can now use.
    pub fn slip_in(self, column: Column) -> Option<(Slip, Vec<Column>)> {
        let (slip, columns) = sized::Position::from(self).slip_in(column.number())?;
        Some((slip, columns.into_iter().map(Column::chosen).collect()))
    }

    #[inline]
    pub(crate) const fn discs(self) -> Discs<u64> {
        Discs { mover: self.mover, occupied: self.occupied }
    }

    #[inline]
    pub(crate) const fn from_discs(Discs { mover, occupied }: Discs<u64>) -> Self {
        Self { mover, occupied }
    }
}

impl FromStr for Position {
    type Err = MoveListError;

    fn from_str(moves: &str) -> Result<Self, MoveListError> {
        Ok(moves.parse::<MoveList>()?.position())
    }
}
