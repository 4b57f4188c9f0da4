//! How hard the mosaic solver works.

use std::time::Duration;

use boardlens_mosaic::{Method, Solver};

use crate::{
    error::Result,
    settings::{Given, Setting, Take, units},
};

/// The most threads that either search may be given.
pub(super) const MOST_THREADS: usize = 255;

/// When a search for a mosaic is done. By default it ends after an effort that suits the board.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Goal {
    /// Stop once proven within this many percent of the best; 0 asks for proof of the optimum.
    pub gap: Option<f64>,
    /// Search for this long, unless the gap is reached first.
    pub time_limit: Option<Duration>,
    /// The seed for random choices.
    pub seed: u64,
}

impl Take for Goal {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            gap: given.one(Setting::Gap, units::amount)?,
            time_limit: given.one(Setting::TimeLimit, units::seconds)?,
            seed: given.one(Setting::Seed, units::whole(0..=u64::MAX))?.unwrap_or_default(),
        })
    }
}

/// A goal, and the means to reach it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SearchOptions {
    /// When the search is done.
    pub goal: Goal,
    /// By default, one for each core.
    pub threads: Option<usize>,
    /// Our own engine, or the thesis's model on HiGHS alone.
    pub solver: Method,
}

impl Take for SearchOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            goal: Goal::take(given)?,
            threads: given.one(Setting::Threads, units::whole(1..=MOST_THREADS))?,
            solver: given.choice(Setting::Solver, Method::ALL, Method::name)?.unwrap_or_default(),
        })
    }
}

impl SearchOptions {
    /// A solver with these options, to which a caller may add a clock or a stop flag.
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::new().method(self.solver).seed(self.goal.seed);
        if let Some(threads) = self.threads {
            solver = solver.threads(threads);
        }
        if let Some(percent) = self.goal.gap {
            solver = solver.gap(percent);
        }
        if let Some(limit) = self.goal.time_limit {
            solver = solver.time_limit(limit);
        }
        solver
    }
}
