//! The search of one board: how long the engine runs, and when HiGHS takes over.

use super::{Method, Progress, SolveError, Solver};
use crate::{
    Model, Objective, Problem,
    engine::{Engine, Monitor, STEP_WORK, Terrain, Work},
    record::{Record, Solved, starting_board},
};

impl Solver {
    pub(super) fn solve_board(
        &self,
        problem: &Problem,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        let mut record = Record::new(problem, watch);
        monitor.count(STEP_WORK * problem.variables() as Work);
        if record.error.is_infinite() && problem.objective != Objective::Cell {
            // Among dense pins any legal board is hard to find, and the cell objective's tree is best at that.
            let hasty = Self { takes_any_board: true, ..self.clone() };
            let plain = Problem { objective: Objective::Cell, ..problem.clone() };
            match hasty.solve_board(&plain, monitor, &mut |_| {}) {
                Ok(first) => record.offer(&first.shades),
                // It had all the time that there is, so no other search would do better.
                Err(none @ SolveError::NotFound) if self.is_patient() => return Err(none),
                Err(_) => {}
            }
        }
        match self.method {
            Method::Auto => self.search(problem, &mut record, monitor),
            Method::Highs => {
                let start = record.error;
                match self.hand_to_highs(problem, Vec::new(), &mut record, monitor) {
                    Err(failure) if record.error == start => return Err(failure),
                    handed => record.setback = handed.err(),
                }
            }
        }
        let solved = record.finish().ok_or(SolveError::NotFound)?;
        let is_unworked =
            monitor.expired() && starting_board(problem).as_ref() == Some(&solved.shades);
        Ok(Solved { is_unworked, ..solved })
    }

    pub(super) fn search(&self, problem: &Problem, record: &mut Record, monitor: &Monitor) {
        if problem.is_graphic {
            // The local search would not find its solid areas, whose liberties are far away.
            record.offer(&problem.closest_shades());
        }
        if record.gap() <= self.wanted_gap() || monitor.expired() {
            return;
        }
        let terrain = Terrain::new(problem);
        let mut engine = Engine::new(&terrain, self.thread_count(), self.seed, monitor);
        let usual_effort = self.effort.unwrap_or(usual_effort(problem))
            / if self.is_sketch { SKETCHES_A_SEARCH } else { 1 };
        if !self.is_sketch && !self.takes_any_board {
            // A unit of work is about a nanosecond.
            let limit = self.time_limit.and_then(|limit| Work::try_from(limit.as_nanos()).ok());
            engine.try_root(usual_effort.min(limit.unwrap_or(Work::MAX)) / ROOT_PARTS, record);
        }
        // The work of HiGHS cannot be counted, so a counted time limit would not repeat with it.
        let has_counted_limit = self.time_limit.is_some() && monitor.counts_time();
        let mut highs_may_help =
            cfg!(feature = "highs") && !has_counted_limit && problem.layout.count() == 1;
        while !monitor.expired() && record.gap() > self.wanted_gap() {
            let spent = engine.work >= usual_effort;
            if spent && !self.is_patient() {
                return;
            }
            if !engine.is_proving() && engine.has_stalled() {
                // HiGHS finishes a small model at once. A large one it takes over only when the
                // search has nothing else to try, and no time limit.
                let last_resort = spent && self.may_build_large_model();
                if highs_may_help && (last_resort || self.is_quick_for_highs(problem)) {
                    // The board in hand is good, so a failure only means going on without HiGHS.
                    let handed = self.hand_to_highs(
                        problem,
                        engine.ruled_out(record.error),
                        record,
                        monitor,
                    );
                    record.setback =
                        handed.err().filter(|error| matches!(error, SolveError::Highs(_)));
                    highs_may_help = false;
                    continue;
                } else if last_resort {
                    return;
                }
            }
            engine.round(record);
        }
    }

    fn thread_count(&self) -> usize {
        match self.threads {
            // Starting a thread panics there.
            _ if cfg!(all(target_family = "wasm", target_os = "unknown")) => 1,
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }

    /// Whether it goes on past the usual effort. Only then may it call HiGHS unasked, which `./run` relies on.
    fn is_patient(&self) -> bool {
        self.gap.is_some() || self.time_limit.is_some()
    }

    fn wanted_gap(&self) -> f64 {
        if self.takes_any_board { 100.0 } else { self.gap.unwrap_or(0.0) }
    }

    fn is_quick_for_highs(&self, problem: &Problem) -> bool {
        self.is_patient() && Model::terms(problem).is_ok_and(|terms| terms < MOST_TERMS_FOR_HIGHS)
    }

    #[cfg(feature = "highs")]
    fn hand_to_highs(
        &self,
        problem: &Problem,
        ruled_out: Vec<u32>,
        record: &mut Record,
        monitor: &Monitor,
    ) -> Result<(), SolveError> {
        use crate::highs::{Settings, finish};
        Model::terms(problem)?;
        if monitor.expired() {
            return Ok(());
        }
        let settings = Settings {
            gap: self.wanted_gap(),
            seed: self.seed,
            command: &self.highs_command,
            monitor,
        };
        // A large model takes seconds to build, and the heartbeat must go on meanwhile.
        let mut model = None;
        monitor.in_parallel(vec![|_: &Monitor| model = Some(Model::new(problem))], || {});
        finish(model.expect("the job has ended")?, ruled_out, record, &settings)
    }

    #[cfg(not(feature = "highs"))]
    fn hand_to_highs(
        &self,
        _: &Problem,
        _: Vec<u32>,
        _: &mut Record,
        _: &Monitor,
    ) -> Result<(), SolveError> {
        Err(SolveError::NoHighs)
    }
}

/// How many sketches take the effort of one usual search.
const SKETCHES_A_SEARCH: Work = 200;

/// The first board waits for the tree's root for at most one part in so many of the effort or the time.
const ROOT_PARTS: Work = 20;

/// A model with more terms than this keeps HiGHS in its root for longer than it is worth.
const MOST_TERMS_FOR_HIGHS: usize = 200_000;

/// The work that each thread does when no gap or time limit is set: some seconds for a small
/// board, and then in proportion to its cells.
struct UsualEffort {
    /// For each variable, up to `small_board_cap` in all.
    small_board_rate: Work,
    small_board_cap: Work,
    /// For each variable, on top of that.
    rate: Work,
}

const EFFORT_WITH_BOUND: UsualEffort =
    UsualEffort { small_board_rate: 500_000, small_board_cap: 2_000_000_000, rate: 6_000 };
/// There is no proof to wait for, and the last small gains cannot be seen.
const EFFORT_WITHOUT_BOUND: UsualEffort =
    UsualEffort { small_board_rate: 100_000, small_board_cap: 500_000_000, rate: 4_000 };

pub(super) fn usual_effort(problem: &Problem) -> Work {
    let variables = problem.variables() as Work;
    let effort =
        if problem.objective.has_bound() { EFFORT_WITH_BOUND } else { EFFORT_WITHOUT_BOUND };
    (effort.small_board_rate * variables).min(effort.small_board_cap) + effort.rate * variables
}
