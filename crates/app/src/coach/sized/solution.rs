//! The exact value of one position of a list.

use std::fmt;

use boardlens_connect4::{
    Limit, Prospect, Size,
    sized::{Position, Solver},
};
use serde::Serialize;

use crate::options::SolveOptions;

/// No game scores less.
const LEAST_SCORE: i32 = -((Size::MOST_SIDE * Size::MOST_SIDE) as i32);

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
    pub columns: Option<Vec<Option<i32>>>,
    /// Each column's result.
    pub results: Option<Vec<Option<&'static str>>>,
    /// Whether each column can be played.
    pub playable: Vec<bool>,
    #[serde(skip)]
    pub(crate) wants_move: bool,
}

impl Solution {
    /// Solves a position. All that is asked shares the options' time limit, within `limit`.
    pub fn new(
        solver: &mut Solver,
        position: Position,
        asked: &SolveOptions,
        limit: &Limit,
    ) -> Self {
        let timed = asked.time_limit.map(|time| limit.clone().time(time).shared());
        let limit = timed.as_ref().unwrap_or(limit);
        let playable =
            (1..=position.size().columns()).map(|column| position.play(column).is_ok()).collect();
        let mut solution = Self { playable, wants_move: asked.best_move, ..Self::default() };
        let goal = if asked.weak {
            solution.solve_weakly(solver, position, asked.columns, limit)
        } else {
            solution.solve_strongly(solver, position, asked.columns, limit)
        };
        if let Some(goal) = goal.filter(|_| asked.best_move) {
            solution.column = solver.move_scoring(position, goal, limit);
        }
        solution
    }

    /// Returns the score that a best move reaches.
    fn solve_strongly(
        &mut self,
        solver: &mut Solver,
        position: Position,
        each: bool,
        limit: &Limit,
    ) -> Option<i32> {
        let name = |score: Option<i32>| Some(Prospect::of(score?).name());
        self.columns = each.then(|| solver.column_scores(position, limit));
        self.results =
            self.columns.as_ref().map(|scores| scores.iter().copied().map(name).collect());
        self.score =
            self.best_of(self.columns.as_deref()).or_else(|| solver.score_within(position, limit));
        self.result = name(self.score);
        self.score
    }

    /// Returns the least score that keeps the result.
    fn solve_weakly(
        &mut self,
        solver: &mut Solver,
        position: Position,
        each: bool,
        limit: &Limit,
    ) -> Option<i32> {
        let columns = each.then(|| solver.column_prospects(position, limit));
        self.results =
            columns.as_ref().map(|all| all.iter().map(|one| one.map(Prospect::name)).collect());
        let prospect =
            self.best_of(columns.as_deref()).or_else(|| solver.prospect(position, limit))?;
        self.result = Some(prospect.name());
        Some(match prospect {
            Prospect::Win => 1,
            Prospect::Draw => 0,
            Prospect::Loss => LEAST_SCORE,
        })
    }

    /// The best of the columns' values, if all of them are known.
    fn best_of<T: Ord + Copy>(&self, columns: Option<&[Option<T>]>) -> Option<T> {
        let open = columns?.iter().zip(&self.playable).filter(|&(_, &is_open)| is_open);
        open.map(|(&value, _)| value).collect::<Option<Vec<T>>>()?.into_iter().max()
    }
}

fn write_value(
    f: &mut fmt::Formatter<'_>,
    score: Option<i32>,
    result: Option<&str>,
) -> fmt::Result {
    match score {
        Some(score) => write!(f, "{score}"),
        None => f.write_str(result.unwrap_or("?")),
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.results {
            None => write_value(f, self.score, self.result)?,
            Some(results) => {
                for (index, &result) in results.iter().enumerate() {
                    f.write_str(if index > 0 { " " } else { "" })?;
                    if self.playable[index] {
                        write_value(
                            f,
                            self.columns.as_ref().and_then(|scores| scores[index]),
                            result,
                        )?;
                    } else {
                        f.write_str("x")?;
                    }
                }
            }
        }
        match self.column {
            _ if !self.wants_move => Ok(()),
            Some(column) => write!(f, " {column}"),
            None => f.write_str(if self.playable.contains(&true) { " ?" } else { " x" }),
        }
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
    /// The line for this position, on a board of this size.
    pub fn new(board: String, size: Size, solved: Result<Solution, String>) -> Self {
        match solved {
            Ok(solution) => Self { board, solution, error: None },
            Err(error) => {
                let playable = vec![false; size.columns()];
                Self {
                    board,
                    solution: Solution { playable, ..Solution::default() },
                    error: Some(error),
                }
            }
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
