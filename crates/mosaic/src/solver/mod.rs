//! The search for the best board: its settings, and how it reports and stops.

use std::{
    ffi::OsString,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use crate::{
    Board, Conflict, Effort, Faults, Model, ModelError, Mosaic, Objective, Problem,
    boards::{self, Solved},
    conflict,
    engine::{Clock, Engine, Work},
    mosaic,
    names::named,
    record::Record,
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
        self.bound.map(|bound| mosaic::gap(self.error, bound))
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
            _ => boards::solve(problem, deadline, &mut watch, |board, until| {
                self.solve_board(board, until, &mut |_| {})
            })?,
        };
        let board = Board { shape: problem.shape(), shades: solved.shades };
        let mut mosaic = Mosaic::new(problem.clone(), board).map_err(SolveError::Illegal)?;
        mosaic.bound = solved.bound.map(|bound| bound.min(mosaic.error()));
        mosaic.effort = Some(Effort { time: started.elapsed(), nodes: solved.nodes });
        Ok(mosaic)
    }

    fn solve_board(
        &self,
        problem: &Problem,
        deadline: Option<Instant>,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        let (clock, mut record) =
            (Clock { deadline, stop: &self.stop }, Record::new(problem, watch));
        if record.error.is_infinite() && problem.objective != Objective::Cell {
            // Among dense pins any legal board is hard to find, and the cell objective's tree is best at that.
            let (hasty, plain) = (
                self.clone().gap(100.0),
                Problem { objective: Objective::Cell, ..problem.clone() },
            );
            if let Ok(first) = hasty.solve_board(&plain, deadline, &mut |_| {}) {
                record.offer(&first.shades);
            }
        }
        match self.method {
            Method::Auto => self.search(problem, &mut record, clock),
            Method::Highs => self.hand_to_highs(problem, Vec::new(), &mut record, clock)?,
        }
        record.finish().ok_or(SolveError::NotFound)
    }

    fn search(&self, problem: &Problem, record: &mut Record, clock: Clock) {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let mut engine = Engine::new(
            problem,
            if self.threads == 0 { cores() } else { self.threads },
            self.seed,
            clock,
        );
        let (usual_effort, mut highs_may_help) = (usual_effort(problem), cfg!(feature = "highs"));
        while !clock.expired() && record.gap() > self.gap.unwrap_or(0.0) {
            let spent = engine.work >= usual_effort;
            if spent && self.gap.is_none() && self.time_limit.is_none() {
                return;
            }
            if !engine.is_proving() && engine.work > 2 * engine.work_at_best {
                // HiGHS finishes a small model at once. A large one it takes over only when the
                // search has nothing else to try, and all the time in the world.
                let last_resort = spent && self.time_limit.is_none();
                if highs_may_help && (last_resort || self.is_quick_for_highs(problem)) {
                    // The board in hand is good, so a failure only means going on without HiGHS.
                    let _ =
                        self.hand_to_highs(problem, engine.ruled_out(record.error), record, clock);
                    highs_may_help = false;
                    continue;
                } else if last_resort {
                    return;
                }
            }
            engine.round(record);
        }
    }

    fn is_quick_for_highs(&self, problem: &Problem) -> bool {
        let patient = self.gap.is_some() || self.time_limit.is_some();
        patient && Model::terms(problem).is_ok_and(|terms| terms < MOST_TERMS_FOR_HIGHS)
    }

    #[cfg(feature = "highs")]
    fn hand_to_highs(
        &self,
        problem: &Problem,
        ruled_out: Vec<u32>,
        record: &mut Record,
        clock: Clock,
    ) -> Result<(), SolveError> {
        use crate::highs::{Settings, finish};
        let settings = Settings {
            gap: self.gap.unwrap_or(0.0),
            seed: self.seed,
            command: &self.highs_command,
            clock,
        };
        finish(Model::new(problem)?, ruled_out, record, &settings)
    }

    #[cfg(not(feature = "highs"))]
    fn hand_to_highs(
        &self,
        _: &Problem,
        _: Vec<u32>,
        _: &mut Record,
        _: Clock,
    ) -> Result<(), SolveError> {
        Err(SolveError::NoHighs)
    }
}

/// A model with more terms than this keeps HiGHS in its root for longer than it is worth.
const MOST_TERMS_FOR_HIGHS: usize = 200_000;

/// The work that each thread does when no gap or time limit is set: some seconds for a small
/// board, and then in proportion to its cells.
fn usual_effort(problem: &Problem) -> Work {
    let choices = (problem.shape().cells() * problem.rules.shades()) as Work;
    match problem.objective {
        // There is no proof to wait for, and the last small gains cannot be seen.
        Objective::Eye => (100_000 * choices).min(500_000_000) + 4_000 * choices,
        _ => (500_000 * choices).min(2_000_000_000) + 6_000 * choices,
    }
}
