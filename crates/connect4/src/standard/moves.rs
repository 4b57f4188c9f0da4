//! A game as the columns that were played.

use std::{fmt, str::FromStr};

use super::kept;
use crate::{Column, IllegalMove, MoveListError, Position, Size, sized};

/// Legal moves from the empty board. As text they are digits, such as `4453`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    columns: Vec<Column>,
    position: Position,
}

impl MoveList {
    /// No moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a move, if it is legal.
    pub fn push(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.columns.push(column);
        Ok(())
    }

    /// The moves, in order.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The empty board, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut columns = self.columns.iter();
        std::iter::successors(Some(Position::new()), move |last| last.play(*columns.next()?).ok())
    }

    pub(crate) fn of(moves: &sized::MoveList) -> Self {
        let columns = moves.columns().iter().copied().map(Column::chosen).collect();
        Self { columns, position: kept(moves.position().standard()) }
    }
}

impl FromStr for MoveList {
    type Err = MoveListError;

    /// Takes digits or the letters a to g, with or without spaces, commas and `#` comments.
    fn from_str(text: &str) -> Result<Self, MoveListError> {
        Ok(Self::of(&sized::MoveList::parse(text, Size::STANDARD)?))
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.columns.iter().try_for_each(|column| write!(f, "{column}"))
    }
}
