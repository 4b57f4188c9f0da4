//! The search for the best board: its settings, and how it reports and stops.

use std::{
    ffi::OsString,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crate::{Effort, Faults, Mosaic, Problem, mosaic};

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
    #[error("the solver's board does not pass the checker, which is a bug in boardlens: {0}")]
    Illegal(Faults),
}

/// Finds mosaics. However it is stopped, it answers with the best legal board so far.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    gap: Option<f64>,
    time_limit: Option<Duration>,
    threads: usize,
    seed: u64,
    stop: Arc<AtomicBool>,
    highs_command: Vec<OsString>,
}

impl Solver {
    /// A solver with default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops once the error is proven to be within this many percent of the best. Zero asks for
    /// proof of the optimum.
    #[must_use]
    pub fn gap(self, percent: f64) -> Self {
        Self { gap: Some(percent.max(0.0)), ..self }
    }

    /// Stops after this long.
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
        use crate::highs::{Event, Job, Worker};
        let started = Instant::now();
        let program = crate::Model::new(problem)
            .map_err(|error| SolveError::Highs(error.to_string()))?
            .program;
        let job = Job { program, relative_gap: self.gap.unwrap_or(0.0) / 100.0, seed: self.seed };
        let worker = Worker::start(job, &self.highs_command)
            .map_err(|error| SolveError::Highs(error.to_string()))?;
        let (mut board, mut bound, mut nodes) = (problem.empty_board(), None, 0);
        while !self.stop.load(Ordering::Relaxed)
            && self.time_limit.is_none_or(|limit| started.elapsed() < limit)
        {
            match worker.next(Duration::from_millis(10)) {
                None => continue,
                Some(Event::Finished) => break,
                Some(Event::Failed(cause)) => return Err(SolveError::Highs(cause)),
                Some(Event::Progress { bound: proven, nodes: searched }) => {
                    (bound, nodes) = (proven, searched)
                }
                Some(Event::Solution(ones)) => {
                    let shades: Vec<u8> = ones
                        .iter()
                        .map(|&one| (one as usize % problem.rules.shades()) as u8)
                        .collect();
                    if problem.error(&shades) < problem.error(&board.shades) {
                        board.shades = shades;
                    }
                }
            }
            watch(Progress { shades: &board.shades, error: problem.error(&board.shades), bound });
        }
        let mut mosaic = Mosaic::new(problem.clone(), board).map_err(SolveError::Illegal)?;
        mosaic.bound = bound.map(|bound: f64| bound.clamp(0.0, mosaic.error()));
        mosaic.effort = Some(Effort { time: started.elapsed(), nodes });
        Ok(mosaic)
    }
}
