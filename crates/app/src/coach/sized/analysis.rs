//! What an engine makes of one position, as data and in words.

use std::fmt;

use boardlens_connect4::{
    Outcome,
    sized::{Advice, Game, Grid},
};
use boardlens_export::Figure;
use serde::Serialize;

use crate::coach::{self, words};

/// A position with its move, its best line and its columns' scores. As text, it is a few sentences.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The position.
    pub game: Game,
    /// The move, unless the game is over.
    pub advice: Option<Advice>,
    /// Best play from here, as far as it is proven.
    pub line: Vec<usize>,
    /// Each column's exact score, if those were asked for.
    pub columns: Option<Vec<Option<i32>>>,
}

/// A position and the move to play in it, as `move` gives it in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Every field but `columns`, which is left empty there.
    #[serde(flatten)]
    pub rest: coach::Answer,
    /// Each column's exact score, if those were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Vec<Option<i32>>>,
}

impl Answer {
    /// No move, for this reason. `grid` is the board, if one was read.
    pub fn refused(grid: Option<&Grid>, reason: String) -> Self {
        let grid = grid.map(Grid::to_string);
        Self { rest: coach::Answer { grid, ..coach::Answer::refused(None, reason) }, columns: None }
    }
}

impl Analysis {
    /// The same as plain data.
    pub fn answer(&self) -> Answer {
        let numbers_of = |is_wanted: &dyn Fn(usize, Option<i32>) -> bool| {
            let numbered = (1..).zip(self.columns.as_ref()?);
            let wanted = numbered.filter(|&(column, &score)| is_wanted(column, score));
            Some(wanted.map(|(column, _)| column).collect())
        };
        let rest = coach::Answer {
            line: self.line.clone(),
            line_note: self.line_note(),
            full_columns: numbers_of(&|column, _| self.game.grid().landing(column).is_none()),
            unsolved_columns: numbers_of(&|column, score| {
                score.is_none() && self.game.play(column).is_ok()
            }),
            ..coach::Answer::new(&self.game, self.advice)
        };
        Answer { rest, columns: self.columns.clone() }
    }

    /// A diagram of the board and the move.
    pub fn figure(&self) -> Figure {
        let suggestion = self.advice.map(|advice| (advice.column, self.game.to_move()));
        Figure::sized_connect_four(&self.game.grid(), suggestion, &self.game.winning_discs())
    }

    fn line_note(&self) -> Option<String> {
        let advised = self.advice?.column;
        let first = self.line.first().filter(|&&first| first != advised)?;
        Some(format!(
            "The best line starts in column {first}, since no defence lasts longer. Column {advised} \
             is advised because it leaves {} the most ways to go wrong.",
            self.game.last_mover()
        ))
    }

    fn write_line(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line.is_empty() {
            return Ok(());
        }
        if let Some(note) = self.line_note() {
            write!(f, "\n{note}")?;
        }
        let moves: Vec<_> = self.line.iter().map(usize::to_string).collect();
        let end = self.line.iter().try_fold(self.game, |game, &column| game.play(column));
        let is_whole = end.is_ok_and(|end| end.position().is_over());
        write!(f, "\nBest line: {}{}", moves.join(" "), if is_whole { "" } else { " …" })
    }

    fn write_columns(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(scores) = &self.columns else { return Ok(()) };
        for (column, score) in (1..).zip(scores.iter().copied()) {
            match (self.game.play(column), score) {
                (Ok(_), Some(score)) => {
                    write!(f, "\n{column:3} {score:3}  {}", self.game.outlook(score))?
                }
                (Ok(_), None) => write!(f, "\n{column:3}   ?  not solved in time")?,
                (Err(_), _) => write!(f, "\n{column:3}   x  full")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(advice) = &self.advice else {
            let winner = self.game.outcome().and_then(Outcome::winner);
            return write!(f, "The game is over: {}.", words::result(winner));
        };
        f.write_str(&words::suggestion(&self.game, advice))?;
        self.write_line(f)?;
        self.write_columns(f)
    }
}
