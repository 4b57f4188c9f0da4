//! The search for the best board: its settings, and how it reports and stops.

mod boards;
mod knapsack;
mod progress;
mod search;
mod whole;

use std::{
    cell::RefCell,
    ffi::OsString,
    ops::ControlFlow,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

pub use self::progress::Progress;
use self::progress::Reporter;
use crate::{
    Board, Clock, Conflict, Effort, Faults, Model, ModelError, Mosaic, Problem, Status, conflict,
    engine::{Monitor, Work},
    names::named,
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
    #[error(
        "no filled board was found that keeps the game's rule and the counts; choose the free game, let cells stay bare, raise the limits or the handicap, or allow more time"
    )]
    NotFilled,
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
    clock: Clock,
    threads: usize,
    seed: u64,
    /// The work that each thread does without a gap or a time limit, if not the usual.
    effort: Option<Work>,
    /// Whether to spend only a sliver of that.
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

    /// One that spends only a sliver of the usual effort, on one thread.
    pub(crate) fn sketcher(seed: u64) -> Self {
        Self { is_sketch: true, seed, threads: 1, ..Self::default() }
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

    /// Reads the time from this clock.
    ///
    /// With [`Clock::NONE`], counted work stands in for time, in the limit and in the [`Effort`].
    /// A time limit is then only roughly kept, but the result repeats exactly. For that,
    /// [`Method::Auto`] goes without HiGHS under such a limit; [`Method::Highs`] does not repeat.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Uses up to this many threads. Zero, the default, means one for each core. With one, no
    /// thread is started, except for HiGHS.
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
        self.solve_steering(problem, |progress| {
            if progress.improved {
                watch(progress);
            }
            ControlFlow::Continue(())
        })
    }

    /// Like [`solve`](Self::solve), and calls `steer` on this thread: as the board or the bound
    /// improves, and about every 10 ms of work in between.
    ///
    /// Once it answers `Break`, it is not called again, and the search ends as it does for the
    /// [stop flag](Self::stop_flag): with the best board so far, or with [`SolveError::NotFound`]
    /// if pins have left none yet ([`SolveError::NotFilled`] if the board must be filled). Until then, it has no effect on the search.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use boardlens_mosaic::{Game, Objective, Problem, Rules, Solver, Target};
    ///
    /// let target = Target::from_rows(&vec![vec![0.1, 0.3, 0.7, 0.9]; 6])?;
    /// let problem = Problem::new(target, Rules::new(Game::Gomoku, 2)?, Objective::Eye);
    /// let first = Solver::new().solve_steering(&problem, |progress| {
    ///     if progress.improved { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// })?;
    /// assert!(first.stones()[0] > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_steering(
        &self,
        problem: &Problem,
        mut steer: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Mosaic, SolveError> {
        match self.run(problem, &mut steer) {
            Err(SolveError::NotFound) if problem.filled => Err(SolveError::NotFilled),
            result => result,
        }
    }

    fn run(
        &self,
        problem: &Problem,
        steer: &mut dyn FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Mosaic, SolveError> {
        let cancelled = AtomicBool::new(false);
        let reporter = RefCell::new(Reporter::new(steer, &cancelled));
        let mut watch = |progress: Progress<'_>| reporter.borrow_mut().announce(progress);
        let heartbeat = || reporter.borrow_mut().repeat();
        let stop_flags = [&*self.stop, &cancelled];
        let monitor = Monitor::new(self.clock, &stop_flags, &heartbeat);

        conflict::find(problem)?;
        if self.method == Method::Highs && cfg!(feature = "highs") {
            // Sketches and pins can take long, and would come before this refusal.
            Model::terms(&problem.part(0))?;
        }
        let solved = if problem.layout.count() == 1 {
            monitor.set_deadline(self.time_limit);
            self.solve_board(problem, &monitor, &mut watch)?
        } else {
            self.solve_boards(problem, &monitor, &mut watch)?
        };
        let board = Board { shape: problem.shape(), shades: solved.shades };
        let mut mosaic = Mosaic::new(problem.clone(), board).map_err(SolveError::Illegal)?;
        mosaic.bound = solved.bound.map(|bound| bound.min(mosaic.error()));
        mosaic.effort = Some(Effort { time: monitor.elapsed(), nodes: solved.nodes });
        mosaic.setback = solved.setback;
        mosaic.placed_nothing_in_time = solved.is_unworked && mosaic.status() != Status::Optimal;
        Ok(mosaic)
    }
}
