//! What an engine makes of one position.

use std::fmt;

use boardlens_connect4::{Advice, COLUMNS, Column, Game};
use boardlens_export::Figure;

use super::{kept, seven};
use crate::coach::{Answer, sized};

/// A position with its move, its best line and its columns' scores. As text, it is a few sentences.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The position.
    pub game: Game,
    /// The move, unless the game is over.
    pub advice: Option<Advice>,
    /// Best play from here, as far as it is proven.
    pub line: Vec<Column>,
    /// Each column's exact score, if those were asked for.
    pub columns: Option<[Option<i32>; COLUMNS]>,
}

impl Analysis {
    pub(super) fn of(analysis: sized::Analysis) -> Self {
        Self {
            game: kept(analysis.game.standard()),
            advice: analysis.advice.map(|advice| kept(advice.standard())),
            line: kept(analysis.line.into_iter().map(Column::from_number).collect()),
            columns: analysis.columns.map(seven),
        }
    }

    /// The same as plain data.
    pub fn answer(&self) -> Answer {
        Answer { columns: self.columns, ..self.sized().answer().rest }
    }

    /// A diagram of the board and the move.
    pub fn figure(&self) -> Figure {
        self.sized().figure()
    }

    fn sized(&self) -> sized::Analysis {
        sized::Analysis {
            game: self.game.into(),
            advice: self.advice.map(Into::into),
            line: self.line.iter().copied().map(Column::number).collect(),
            columns: self.columns.map(Vec::from),
        }
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sized().fmt(f)
    }
}
