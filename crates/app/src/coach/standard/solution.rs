//! The exact value of one position of a list.

use std::fmt;

use boardlens_connect4::{COLUMNS, Limit, Position, Solver};
use serde::Serialize;

use super::seven;
use crate::{coach::sized, options::SolveOptions};

/// What `solve` says of a position. Whatever was not asked for, or not solved in time, is `None`.
/// As text, it is the words that follow the position on its line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The exact score for the side to move.
    pub score: Option<i32>,
    /// `win`, `draw` or `loss`, for that side.
    pub result: Option<&'static str>,
    /// A column with that score, or in a weak solution that result, from 1.
    pub column: Option<usize>,
    /// Each column's exact score.
    pub columns: Option<[Option<i32>; COLUMNS]>,
    /// Each column's result.
    pub results: Option<[Option<&'static str>; COLUMNS]>,
    /// Whether each column can be played.
    pub playable: [bool; COLUMNS],
    #[serde(skip)]
    wants_move: bool,
}

impl Solution {
    /// Solves a position. All that is asked shares the options' time limit, within `limit`.
    pub fn new(
        solver: &mut Solver,
        position: Position,
        asked: &SolveOptions,
        limit: &Limit,
    ) -> Self {
        let sized::Solution { score, result, column, columns, results, playable, wants_move } =
            sized::Solution::new(solver.sized(), position.into(), asked, limit);
        let (columns, results) = (columns.map(seven), results.map(seven));
        Self { score, result, column, columns, results, playable: seven(playable), wants_move }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { score, result, column, columns, results, playable, wants_move } = *self;
        let (columns, results) = (columns.map(Vec::from), results.map(Vec::from));
        let playable = playable.into();
        sized::Solution { score, result, column, columns, results, playable, wants_move }.fmt(f)
    }
}

/// A line of `solve --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SolvedLine {
    /// The position, as it was given.
    pub board: String,
    /// Its solution, unless it has an `error`.
    #[serde(flatten)]
    pub solution: Solution,
    /// What is wrong with it.
    pub error: Option<String>,
}

impl SolvedLine {
    /// The line for this position.
    pub fn new(board: String, solved: Result<Solution, String>) -> Self {
        match solved {
            Ok(solution) => Self { board, solution, error: None },
            Err(error) => Self { board, solution: Solution::default(), error: Some(error) },
        }
    }
}

/// The line of `solve` without `--json`.
impl fmt::Display for SolvedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error {
            None => write!(f, "{} {}", self.board, self.solution),
            Some(_) => write!(f, "{} error", self.board),
        }
    }
}
