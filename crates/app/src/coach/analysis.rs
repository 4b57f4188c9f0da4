//! What an engine makes of one position, as data and in words.

use std::fmt;

use boardlens_connect4::{
    Advice, COLUMNS, Cell, Colour, Column, Game, Grid, Outcome, Outlook, ROWS, Reason,
};
use boardlens_export::Figure;
use serde::Serialize;

use super::words;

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

/// A position and the move to play in it, as `move` gives it in JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Answer {
    /// The board, if one was read.
    pub grid: Option<String>,
    /// The letter of the colour to move.
    pub to_move: Option<char>,
    /// The column to play, from 1; none once the game is over.
    pub column: Option<usize>,
    /// The exact score for the side to move, if it is proven.
    pub score: Option<i32>,
    /// Whether there is a score.
    pub proven: bool,
    /// How the game stands, in words.
    pub outlook: Option<String>,
    /// A simple reason for the move, as a word for programs, if it has one.
    pub reason: Option<&'static str>,
    /// The same as a sentence.
    pub reason_text: Option<String>,
    /// Best play from here, as far as it is proven.
    pub line: Vec<usize>,
    /// Why the line does not start with `column`, if it does not.
    pub line_note: Option<String>,
    /// Each column's exact score, if those were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub columns: Option<[Option<i32>; COLUMNS]>,
    /// With `columns`: those that have no score because they are full, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub full_columns: Option<Vec<usize>>,
    /// With `columns`: those that can be played but were not solved in time, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub unsolved_columns: Option<Vec<usize>>,
    /// The letter of the colour that has won.
    pub winner: Option<char>,
    /// Why there is no move, if the board is no position.
    pub refusal: Option<String>,
}

/// What one column leads to. All fields are empty if it was not solved in time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The exact score for the side that plays it.
    pub score: Option<i32>,
    /// How many more discs the winner drops, unless it is a draw.
    pub moves: Option<usize>,
    /// The same in words.
    pub outlook: Option<String>,
}

impl Analysis {
    /// The same as plain data.
    pub fn answer(&self) -> Answer {
        Answer {
            line: self.line.iter().copied().map(Column::number).collect(),
            line_note: self.line_note(),
            columns: self.columns,
            full_columns: self.columns.map(|_| numbers_of(|column| self.is_full(column))),
            unsolved_columns: self.columns.map(|scores| {
                numbers_of(|column| {
                    scores[column.index()].is_none() && self.game.play(column).is_ok()
                })
            }),
            ..Answer::new(&self.game, self.advice)
        }
    }

    /// A diagram of the board and the move.
    pub fn figure(&self) -> Figure {
        let suggestion = self.advice.map(|advice| (advice.column, self.game.to_move()));
        Figure::connect_four(&self.game.grid(), suggestion, &self.game.winning_discs())
    }

    fn is_full(&self, column: Column) -> bool {
        Cell::new(column, ROWS - 1).is_some_and(|top| self.game.grid()[top].is_some())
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
        let moves: Vec<_> = self.line.iter().map(Column::to_string).collect();
        let end = self.line.iter().try_fold(self.game, |game, &column| game.play(column));
        let is_whole = end.is_ok_and(|end| end.position().is_over());
        write!(f, "\nBest line: {}{}", moves.join(" "), if is_whole { "" } else { " …" })
    }

    fn write_columns(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(scores) = self.columns else { return Ok(()) };
        for (column, score) in Column::ALL.into_iter().zip(scores) {
            match (self.game.play(column), score) {
                (Ok(_), Some(score)) => {
                    write!(f, "\n  {column} {score:3}  {}", Outlook::proven(&self.game, score))?
                }
                (Ok(_), None) => write!(f, "\n  {column}   ?  not solved in time")?,
                (Err(_), _) => write!(f, "\n  {column}   x  full")?,
            }
        }
        Ok(())
    }
}

fn numbers_of(is_wanted: impl Fn(Column) -> bool) -> Vec<usize> {
    Column::ALL.into_iter().filter(|&column| is_wanted(column)).map(Column::number).collect()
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

impl Answer {
    pub(crate) fn new(game: &Game, advice: Option<Advice>) -> Self {
        let score = advice.map_or(game.position().final_score(), |advice| advice.score);
        Self {
            grid: Some(game.grid().to_string()),
            to_move: Some(game.to_move().letter()),
            column: advice.map(|advice| advice.column.number()),
            score,
            proven: score.is_some(),
            outlook: advice.map(|advice| advice.outlook(game).to_string()),
            reason: advice
                .and_then(|advice| game.position().reason_for(advice.column))
                .map(Reason::name),
            reason_text: advice.and_then(|advice| words::reason(game, advice.column)),
            winner: game.outcome().and_then(Outcome::winner).map(Colour::letter),
            ..Self::default()
        }
    }

    /// No move, for this reason. `grid` is the board, if one was read.
    pub fn refused(grid: Option<&Grid>, reason: String) -> Self {
        Self { grid: grid.map(Grid::to_string), refusal: Some(reason), ..Self::default() }
    }
}

impl Hint {
    pub(super) fn new(game: &Game, score: Option<i32>) -> Self {
        let outlook = score.map(|score| Outlook::proven(game, score));
        let moves = match outlook {
            Some(Outlook::Wins { moves, .. }) => Some(moves),
            _ => None,
        };
        Self { score, moves, outlook: outlook.map(|outlook| outlook.to_string()) }
    }
}
