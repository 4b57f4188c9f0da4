//! Which Connect Four engine thinks, with what means, and for how long.

use std::time::Duration;

use boardlens_connect4::{Engine, Level, Limit, Size, Solver, SolverSettings, sized};

use super::search::MOST_THREADS;
use crate::{
    error::{Error, Result},
    settings::{Given, Setting, Take, units},
};

const MOST_TABLE_MEGABYTES: usize = 65_535;

/// The two ways to choose a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineKind {
    /// The exact solver, or the level given.
    #[default]
    Perfect,
    /// The paper's minimax, with alpha-beta pruning.
    Classic,
}

boardlens_names::choices!(EngineKind, { Perfect => "perfect", Classic => "classic" });

/// Who chooses the move. By default it is the engine that never errs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineOptions {
    /// The engine that chooses.
    pub engine: EngineKind,
    /// How well the perfect engine plays.
    pub level: Level,
    /// The seed for the lower levels' misjudgements. With one, the perfect level varies among equal moves.
    pub seed: Option<u64>,
    /// How many plies the classic engine looks ahead before the endgame.
    pub depth: Option<usize>,
}

impl Default for EngineOptions {
    fn default() -> Self {
        Self { engine: EngineKind::default(), level: Level::Perfect, seed: None, depth: None }
    }
}

impl Take for EngineOptions {
    fn take(given: &mut Given) -> Result<Self> {
        let usual = Self::default();
        Ok(Self {
            engine: given
                .choice(Setting::Engine, EngineKind::ALL, EngineKind::name)?
                .unwrap_or(usual.engine),
            level: given.choice(Setting::Level, Level::ALL, Level::name)?.unwrap_or(usual.level),
            seed: given.one(Setting::Seed, units::whole(0..=u64::MAX))?,
            depth: given.one(Setting::Depth, units::whole(1..=Size::STANDARD.cells()))?,
        })
    }
}

impl EngineOptions {
    /// The same, with this seed unless one was chosen. This library draws no random numbers, so
    /// without a seed the lower levels misjudge alike in every game. The perfect level gets none,
    /// since it answers soonest in the lines that it knows.
    #[must_use]
    pub fn or_seed(&self, seed: u64) -> Self {
        Self { seed: self.seed.or((!self.is_perfect()).then_some(seed)), ..self.clone() }
    }

    pub(crate) fn engine(&self) -> Result<Engine> {
        match self.engine {
            EngineKind::Perfect if self.depth.is_some() => Err(Error::new(message![
                Setting::Depth,
                " is for ",
                Setting::Engine.set_to(EngineKind::Classic.name()),
                "; to weaken the perfect engine, give a ",
                Setting::Level,
            ])),
            EngineKind::Classic if self.level != Level::Perfect => Err(Error::new(message![
                "the classic engine has no ",
                Setting::Level,
                "; to weaken it, give a ",
                Setting::Depth,
            ])),
            EngineKind::Perfect => Ok(match (self.level, self.seed) {
                (Level::Perfect, Some(seed)) => Engine::varied(seed),
                (level, seed) => Engine::level(level, seed.unwrap_or_default()),
            }),
            EngineKind::Classic => Ok(Engine::classic(self.depth.unwrap_or(Engine::CLASSIC_DEPTH))),
        }
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.engine == EngineKind::Perfect && self.level == Level::Perfect
    }
}

/// The means of the exact solver.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// Whether to search every position, instead of looking up openings.
    pub no_book: bool,
    /// Threads to search with.
    pub threads: usize,
    /// The megabytes for positions already searched.
    pub table: usize,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self { no_book: false, threads: 1, table: SolverSettings::DEFAULT_TABLE_MEGABYTES }
    }
}

impl Take for SolverOptions {
    fn take(given: &mut Given) -> Result<Self> {
        let usual = Self::default();
        Ok(Self {
            no_book: given.switch(Setting::NoBook)?,
            threads: given
                .one(Setting::Threads, units::whole(1..=MOST_THREADS))?
                .unwrap_or(usual.threads),
            table: given
                .one(Setting::Table, units::whole(1..=MOST_TABLE_MEGABYTES))?
                .unwrap_or(usual.table),
        })
    }
}

impl SolverOptions {
    /// A solver with these means.
    pub fn solver(&self) -> Result<Solver> {
        Ok(self.settings().build()?)
    }

    /// The same for boards of any size, ready for this one.
    pub fn solver_for(&self, size: Size) -> Result<sized::Solver> {
        Ok(self.settings().build_for(size)?)
    }

    fn settings(&self) -> SolverSettings {
        Solver::settings().book(!self.no_book).threads(self.threads).table_megabytes(self.table)
    }
}

/// What to find out about each position of a list. By default it is the score, however long that takes.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Whether to solve each column.
    pub columns: bool,
    /// Whether to name a best move.
    pub best_move: bool,
    /// Whether to ask only who wins, and not how soon.
    pub weak: bool,
    /// For one position, before it is left unsolved.
    pub time_limit: Option<Duration>,
}

impl Take for SolveOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            columns: given.switch(Setting::Columns)?,
            best_move: given.switch(Setting::BestMove)?,
            weak: given.switch(Setting::Weak)?,
            time_limit: given.one(Setting::TimeLimit, units::seconds)?,
        })
    }
}

/// How long an engine thinks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ThinkingTime {
    /// For one position, before settling for an unproven answer.
    pub time_limit: Duration,
}

impl Default for ThinkingTime {
    fn default() -> Self {
        Self { time_limit: Duration::from_secs(5) }
    }
}

impl Take for ThinkingTime {
    fn take(given: &mut Given) -> Result<Self> {
        let time_limit = given.one(Setting::TimeLimit, units::seconds)?;
        Ok(time_limit.map_or_else(Self::default, |time_limit| Self { time_limit }))
    }
}

impl ThinkingTime {
    /// This long by the clock.
    pub fn limit(self) -> Limit {
        Limit::none().time(self.time_limit)
    }
}
