//! A legal board, with what is known about how good it is.

use std::time::Duration;

use crate::{
    Board, Fault, Faults, Problem, SolveError, check,
    names::named,
    proof::{gap_in_words, gap_on_boards},
};

/// What is proven about a mosaic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No legal board has a smaller error.
    Optimal,
    /// The board is legal; a better one may exist.
    Feasible,
}

named!(Status, "status", { Optimal => "optimal", Feasible => "feasible" });

/// The work that a solve took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Time on the clock.
    pub time: Duration,
    /// Branch-and-bound nodes.
    pub nodes: u64,
}

/// A board that has passed the checker, with the problem that it answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Mosaic {
    problem: Problem,
    board: Board,
    error: f64,
    pub(crate) bound: Option<f64>,
    pub(crate) effort: Option<Effort>,
    pub(crate) setback: Option<SolveError>,
    pub(crate) placed_nothing_in_time: bool,
}

impl Mosaic {
    /// Checks a board against the problem's rules, and measures its error.
    pub fn new(problem: Problem, board: Board) -> Result<Self, Faults> {
        Self::checked(problem, board, |_| Vec::new())
    }

    /// The same, with more faults that may be found in the light of the board's error.
    pub(crate) fn checked(
        problem: Problem,
        board: Board,
        more_faults: impl FnOnce(f64) -> Vec<Fault>,
    ) -> Result<Self, Faults> {
        check::misfits(&problem, &board).into_result()?;
        let error = problem.error(&board.shades);
        let mut faults = check::broken_rules(&problem, &board);
        for fault in more_faults(error) {
            faults.add(fault);
        }
        faults.into_result()?;
        Ok(Self {
            error,
            problem,
            board,
            bound: None,
            effort: None,
            setback: None,
            placed_nothing_in_time: false,
        })
    }

    /// The same as the result of a search that was ended from outside after `time`, when its last
    /// [`Progress`](crate::Progress) gave this board and `bound`. That is taken on the caller's word.
    #[must_use]
    pub fn stopped_at(self, bound: Option<f64>, time: Duration) -> Self {
        Self {
            bound: bound.map(|bound| bound.min(self.error)),
            effort: Some(Effort { time, nodes: 0 }),
            placed_nothing_in_time: self.stones().iter().all(|&count| count == 0),
            ..self
        }
    }

    /// The problem that the board answers.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The value of the objective: the thesis's total squared error.
    pub fn error(&self) -> f64 {
        self.error
    }

    /// The error for each cell: the thesis's average squared error.
    pub fn average_error(&self) -> f64 {
        self.error / self.board.shades.len() as f64
    }

    /// A proven lower bound on the error of every legal board. For a mosaic that was read from a
    /// file it is only that file's word, and so are the gap and the status.
    pub fn bound(&self) -> Option<f64> {
        self.bound
    }

    /// How far above the bound the error is, in percent of the error.
    pub fn gap(&self) -> Option<f64> {
        self.bound.map(|bound| gap_on_boards(self.error, bound, self.problem.layout.count()))
    }

    /// Whether the bound meets the error.
    pub fn status(&self) -> Status {
        if self.gap() == Some(0.0) { Status::Optimal } else { Status::Feasible }
    }

    /// Each player's number of pieces, from the darkest.
    pub fn stones(&self) -> Vec<usize> {
        self.problem.rules.stones(self.board.shades.iter().copied())
    }

    /// The largest difference between two players' counts on one board. Without a handicap rule this is the
    /// thesis's h_max.
    pub fn spread(&self) -> usize {
        let (problem, shades) = (&self.problem, &self.board.shades);
        let on = |board| {
            check::spread(
                &problem
                    .rules
                    .stones(problem.layout.cells(problem.shape(), board).map(|cell| shades[cell])),
            )
        };
        (0..problem.layout.count()).map(on).max().unwrap_or(0)
    }

    /// How many play and how evenly, such as "2 players, equal counts".
    pub fn players_in_words(&self) -> String {
        let (rules, players) = (self.problem.rules, self.problem.rules.players_in_words());
        match rules.handicap() {
            _ if rules.players() == 1 => players,
            Some(0) => format!("{players}, equal counts"),
            Some(handicap) => format!("{players}, handicap {handicap}"),
            None => format!("{players}, no handicap rule, h_max {}", self.spread()),
        }
    }

    /// What is proven, in a word or two: the gap if one is left, and else the status.
    pub fn proof_in_words(&self) -> String {
        match self.gap() {
            Some(gap) if gap > 0.0 => format!("gap {}", gap_in_words(gap)),
            _ => self.status().to_string(),
        }
    }

    /// Whether the search was stopped before it had chosen any piece, on any one of its boards.
    /// Such a mosaic is legal, but should not take the place of an earlier one. This is not saved.
    pub fn placed_nothing_in_time(&self) -> bool {
        self.placed_nothing_in_time
    }

    /// A failure that ended part of the search early, but left this board. It is not saved.
    pub fn setback(&self) -> Option<&SolveError> {
        self.setback.as_ref()
    }

    /// The work of finding the board, if boardlens found it.
    pub fn effort(&self) -> Option<Effort> {
        self.effort
    }
}
