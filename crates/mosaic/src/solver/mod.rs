//! The search for the best board: its settings, and how it reports and stops.

mod boards;
mod search;

use std::{
    ffi::OsString,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use self::boards::Depth;
use crate::{
    Board, Conflict, Effort, Faults, ModelError, Mosaic, Problem, conflict, names::named, proof,
};

/// How the search goes about its work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Boardlens's own engine, with HiGHS for any proof that it cannot finish.
    #[default]
    Auto,
    /// The thesis's integer program, given to HiGHS as it stands.
    Highs,
}

named!(Method, "solver", { Auto => "auto", Highs => "highs" });

/// How far a solve has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The shades of the best legal board so far, row by row.
    pub shades: &'a [u8],
    /// That board's error.
    pub error: f64,
    /// A proven lower bound on the error of every legal board.
    pub bound: Option<f64>,
}

impl Progress<'_> {
    /// How far above the bound the error is, in percent of the error.
    pub fn gap(&self) -> Option<f64> {
        self.bound.map(|bound| proof::gap(self.error, bound))
    }
}

/// Why a solve gave no mosaic.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SolveError {
    #[error("HiGHS failed: {0}")]
    Highs(String),
    #[error(
        "this build of boardlens has no HiGHS; use the auto solver, or build with the highs feature"
    )]
    NoHighs,
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error("no mosaic is possible: {0}")]
    Conflict(#[from] Conflict),
    #[error(
        "no legal board was found that keeps the pins and the handicap; remove pins, raise the handicap, or allow more time"
    )]
    NotFound,
    #[error("the solver's board does not pass the checker, which is a bug in boardlens: {0}")]
    Illegal(Faults),
}

/// Finds mosaics. However it is stopped, it answers with the best legal board so far.
///
/// With neither a gap nor a time limit, it ends by itself after an effort that grows with the board.
/// Without a time limit, the same seed and number of threads give the same board.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    method: Method,
    gap: Option<f64>,
    time_limit: Option<Duration>,
    threads: usize,
    seed: u64,
    /// Whether to spend only a sliver of the usual effort.
    is_sketch: bool,
    /// Whether the first legal board will do.
    takes_any_board: bool,
    stop: Arc<AtomicBool>,
    #[cfg_attr(not(feature = "highs"), allow(dead_code))]
    highs_command: Vec<OsString>,
}

impl Solver {
    /// A solver with default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Stops once the error is proven to be within this many percent of the best. Zero asks for
    /// proof of the optimum.
    #[must_use]
    pub fn gap(self, percent: f64) -> Self {
        Self { gap: Some(percent.max(0.0)), ..self }
    }

    /// Searches for this long, unless the gap is reached first.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Uses up to this many threads. Zero, the default, means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Seeds the random choices.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops once this flag is set, from any thread.
    #[must_use]
    pub fn stop_flag(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Runs HiGHS in a child process: a program and its arguments, which must call `serve_highs`.
    ///
    /// A stopped solve returns at once either way. But a child is killed, while the default, a
    /// thread, can use a core for some seconds more.
    #[must_use]
    pub fn highs_command(self, command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { highs_command: command.into_iter().map(Into::into).collect(), ..self }
    }

    /// Whether it may give HiGHS a [`Model`](crate::Model) of any size, which can take gigabytes.
    pub fn may_build_large_model(&self) -> bool {
        self.method == Method::Highs || self.gap.is_some() && self.time_limit.is_none()
    }

    /// Searches until the board is good enough or the search is stopped.
    pub fn solve(&self, problem: &Problem) -> Result<Mosaic, SolveError> {
        self.solve_watching(problem, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `watch` as the board or the bound improves.
    pub fn solve_watching(
        &self,
        problem: &Problem,
        mut watch: impl FnMut(Progress<'_>),
    ) -> Result<Mosaic, SolveError> {
        let started = Instant::now();
        let deadline = self.time_limit.and_then(|limit| started.checked_add(limit));
        conflict::find(problem)?;
        let solved = match problem.layout.count() {
            1 => self.solve_board(problem, deadline, &mut watch)?,
            _ => boards::solve(problem, deadline, &mut watch, |board, depth, until| {
                let solver = match depth {
                    Depth::Sketch => &Self {
                        is_sketch: true,
                        seed: self.seed,
                        threads: 1,
                        stop: Arc::clone(&self.stop),
                        ..Self::default()
                    },
                    Depth::Full => self,
                };
                solver.solve_board(board, until, &mut |_| {})
            })?,
        };
        let board = Board { shape: problem.shape(), shades: solved.shades };
        let mut mosaic = Mosaic::new(problem.clone(), board).map_err(SolveError::Illegal)?;
        mosaic.bound = solved.bound.map(|bound| bound.min(mosaic.error()));
        mosaic.effort = Some(Effort { time: started.elapsed(), nodes: solved.nodes });
        mosaic.setback = solved.setback;
        Ok(mosaic)
    }
}
