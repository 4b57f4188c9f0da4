//! A game as the columns that were played.

use std::fmt;

use super::Position;
use crate::{IllegalMove, Size};

/// Legal moves from the empty board. As text they are digits, or on a board of ten columns, letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    columns: Vec<usize>,
    position: Position,
}

impl MoveList {
    /// No moves yet.
    pub const fn new(size: Size) -> Self {
        Self { columns: Vec::new(), position: Position::new(size) }
    }

    /// Adds a move, if it is legal.
    pub fn push(&mut self, column: usize) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.columns.push(column);
        Ok(())
    }

    /// The moves, in order.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The empty board, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let (mut columns, empty) = (self.columns.iter(), Position::new(self.position.size()));
        std::iter::successors(Some(empty), move |last| last.play(*columns.next()?).ok())
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = if self.position.size().columns() > 9 { b'a' } else { b'1' };
        let symbol = |&column: &usize| char::from(first + column as u8 - 1);
        f.write_str(&self.columns.iter().map(symbol).collect::<String>())
    }
}

impl From<&crate::MoveList> for MoveList {
    fn from(moves: &crate::MoveList) -> Self {
        let columns = moves.columns().iter().map(|column| column.number()).collect();
        Self { columns, position: moves.position().into() }
    }
}
