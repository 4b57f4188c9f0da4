//! A position as two bitboards.

use std::str::FromStr;

use crate::{
    COLUMNS, Column, MoveList, MoveListError, ROWS,
    bitboard::{self, BOARD, BOTTOM_ROW},
    score::win_leaving,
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
            Some(-win_leaving(self.empty_cells() as i32))
        } else {
            (self.occupied == BOARD).then_some(0)
        }
    }

    /// The columns that can be played, from the left. A finished game has none.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(move |&column| self.play(column).is_ok())
    }

    /// The position as seen from the far side of the board.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { mover: bitboard::mirrored(self.mover), occupied: bitboard::mirrored(self.occupied) }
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
        bitboard::landings(self.occupied)
    }

    /// Each legal move and the position after it, central columns first.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        Column::CENTRE_FIRST
            .into_iter()
            .filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// 49 bits that name the position: in each column, the mover's discs under a marker bit.
    #[inline(always)]
    pub(crate) const fn key(self) -> u64 {
        self.mover + self.occupied + BOTTOM_ROW
    }

    /// Random numbers that depend only on this position and the seed.
    pub(crate) fn seeded(self, seed: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(seed ^ self.key().rotate_left(15))
    }

    pub(crate) const fn from_key(key: u64) -> Self {
        let occupied = bitboard::with_support(key >> 1 & BOARD);
        Self { mover: key & occupied, occupied }
    }

    #[inline]
    pub(crate) const fn with_disc(self, landing: u64) -> Self {
        debug_assert!(landing & !self.landings() == 0 && !bitboard::has_several(landing));
        Self { mover: self.opponent(), occupied: self.occupied | landing }
    }
}

impl FromStr for Position {
    type Err = MoveListError;

    fn from_str(moves: &str) -> Result<Self, MoveListError> {
        Ok(moves.parse::<MoveList>()?.position())
    }
}
