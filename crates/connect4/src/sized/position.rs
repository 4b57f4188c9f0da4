//! A position as two bitboards and their size.

use crate::{
    IllegalMove, Size,
    bitboard::{Bits, Discs, Layout, Shape},
};

/// A state of play without colours: the discs of the side to move, and those of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) discs: Discs<u128>,
}

impl Position {
    /// The empty board.
    pub const fn new(size: Size) -> Self {
        Self { size, discs: Discs { mover: 0, occupied: 0 } }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The same as the standard board's type, if it has that size.
    pub fn standard(self) -> Option<crate::Position> {
        (self.size == Size::STANDARD).then(|| crate::Position::from_discs(self.discs.cast()))
    }

    /// How many discs have been played.
    pub const fn plies(self) -> usize {
        self.discs.occupied.count_ones() as usize
    }

    /// Whether the side that moved last has four in a row.
    pub fn is_won(self) -> bool {
        self.shape().has_four(self.discs.opponent())
    }

    /// Whether the game is won, or the board full.
    pub fn is_over(self) -> bool {
        self.final_score().is_some()
    }

    /// The score of a finished game, for the side that would move next.
    pub fn final_score(self) -> Option<i32> {
        self.discs.final_score(self.shape())
    }

    /// The columns that can be played, from the left. A finished game has none.
    pub fn legal_moves(self) -> impl Iterator<Item = usize> {
        let open = if self.is_won() { 0 } else { self.landings() };
        self.columns_of(open)
    }

    /// The position after the side to move drops a disc.
    pub fn play(self, column: usize) -> Result<Self, IllegalMove> {
        let is_column = (1..=self.size.columns()).contains(&column);
        match if is_column { self.landings() & self.shape().column(column - 1) } else { 0 } {
            _ if is_column && self.is_won() => Err(IllegalMove::AlreadyWon),
            0 => Err(IllegalMove::of(column, self.size)),
            landing => Ok(Self { discs: self.discs.with_disc(landing), ..self }),
        }
    }

    pub(crate) fn shape(self) -> Layout<u128> {
        Layout::of(self.size)
    }

    pub(crate) fn empty_cells(self) -> i32 {
        (self.size.cells() - self.plies()) as i32
    }

    /// The lowest empty cell of each column that has one.
    pub(crate) fn landings(self) -> u128 {
        self.shape().landings(self.discs.occupied)
    }

    /// The empty cells that would win for the side to move.
    pub(crate) fn threats(self) -> u128 {
        self.shape().threats(self.discs.mover, self.discs.occupied)
    }

    /// Whether the side to move can make four in a row at once.
    pub(crate) fn can_win(self) -> bool {
        self.threats() & self.landings() != 0
    }

    /// The columns that do so, from the left.
    pub(crate) fn winning_columns(self) -> Vec<usize> {
        self.columns_of(if self.is_won() { 0 } else { self.threats() & self.landings() }).collect()
    }

    /// The same board with the other side to move.
    pub(crate) fn passed(self) -> Self {
        Self { discs: Discs { mover: self.discs.opponent(), ..self.discs }, ..self }
    }

    /// Each legal move and the position after it, central columns first.
    pub(crate) fn successors(self) -> impl Iterator<Item = (usize, Self)> {
        self.size.centre_first().filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// Random numbers that depend only on this position and the seed.
    pub(crate) fn seeded(self, seed: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(seed ^ self.discs.key(self.shape()).folded().rotate_left(15))
    }

    fn columns_of(self, cells: u128) -> impl Iterator<Item = usize> {
        cells.singles().map(move |cell| self.shape().place(cell)[0] + 1)
    }
}

impl From<crate::Position> for Position {
    fn from(position: crate::Position) -> Self {
        Self { size: Size::STANDARD, discs: position.discs().cast() }
    }
}
