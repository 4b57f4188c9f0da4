//! What an engine makes of one position, as plain data.

use boardlens_connect4::{
    COLUMNS, Colour, Grid, Outcome, Outlook, Reason,
    sized::{Advice, Game},
};
use serde::Serialize;

use super::words;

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

impl Answer {
    pub(crate) fn new(game: &Game, advice: Option<Advice>) -> Self {
        let score = advice.map_or(game.position().final_score(), |advice| advice.score);
        Self {
            grid: Some(game.grid().to_string()),
            to_move: Some(game.to_move().letter()),
            column: advice.map(|advice| advice.column),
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
        let outlook = score.map(|score| game.outlook(score));
        let moves = match outlook {
            Some(Outlook::Wins { moves, .. }) => Some(moves),
            _ => None,
        };
        Self { score, moves, outlook: outlook.map(|outlook| outlook.to_string()) }
    }
}
