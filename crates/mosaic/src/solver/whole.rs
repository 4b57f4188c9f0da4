//! A mosaic on several boards: which are searched alone, and which as one.
//!
//! Under the eye objective the boards are one picture, so they are searched as one. Under the others
//! they share nothing but the box of pieces, so each is solved and proven alone, and they are only
//! searched as one to pass pieces between them. For tiny boards that is done exactly.

use super::{
    Method, Progress, SolveError, Solver,
    boards::{self, Depth},
    knapsack,
    search::usual_effort,
};
use crate::{
    Game, Objective, Problem, Rules,
    engine::{Monitor, Work},
    proof::gap_on_boards,
    record::{Record, Solved, starting_board},
};

/// Where boards are first solved alone, the joint search gets one part in so many of a time limit.
const JOINT_TIME_PARTS: u32 = 5;

impl Solver {
    pub(super) fn solve_boards(
        &self,
        problem: &Problem,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        if self.method == Method::Highs || problem.objective.has_bound() && !problem.is_limited() {
            return self.solve_apart(problem, monitor, watch);
        }
        let start = match problem.objective.has_bound() {
            true => self.share(problem, monitor, watch)?,
            false => self.sketch(problem, monitor, watch)?,
        };
        self.search_as_one(problem, start, monitor, watch)
    }

    /// The boards alone, with their shares of the pieces. It leaves some time for the joint search.
    fn share(
        &self,
        problem: &Problem,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        let sooner = Self {
            effort: Some(usual_effort(problem) / 2),
            time_limit: self.time_limit.map(|limit| limit - limit / JOINT_TIME_PARTS),
            ..self.clone()
        };
        let apart = sooner.solve_apart(problem, monitor, watch)?;
        let (error, boards) = (problem.error(&apart.shades), problem.layout.count());
        if gap_on_boards(error, apart.bound.unwrap_or(0.0), boards) == 0.0 {
            return Ok(apart);
        }
        monitor.set_deadline(self.time_limit);
        Ok(match knapsack::solve(problem, monitor) {
            Some(Solved { shades, bound, .. }) => Solved { shades, bound, ..apart },
            None => {
                let bounds = apart.bound.into_iter().chain(self.bound_by_limits(problem, monitor));
                Solved { bound: bounds.reduce(f64::max), ..apart }
            }
        })
    }

    /// The boards' own bounds leave out the shared limits. This one leaves out all else: under the cell
    /// objective, the mosaic is then one board without a rule.
    fn bound_by_limits(&self, problem: &Problem, monitor: &Monitor) -> Option<f64> {
        if problem.objective != Objective::Cell {
            return None;
        }
        let rules = Rules::new(Game::Free, problem.rules.players()).ok()?;
        let relaxed = Problem {
            rules: rules.with_handicap(None).with_empty(problem.rules.empty()),
            layout: problem.layout.single(),
            board_limits: vec![None; problem.rules.shades()],
            ..problem.clone()
        };
        let brief = Self { effort: Some(usual_effort(problem) / 4), threads: 1, ..Self::default() };
        brief.solve_board(&relaxed, monitor, &mut |_| {}).ok()?.bound
    }

    /// A first legal mosaic, whatever the time limit, so that no board stays blank.
    fn sketch(
        &self,
        problem: &Problem,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        let sketcher = Self::sketcher(self.seed);
        if starting_board(problem).is_some() {
            return sketcher.solve_board(problem, monitor, watch);
        }
        // Among pins, and on filled boards, a legal board is hard to find, and easiest one at a time.
        let hasty = Self { takes_any_board: true, ..self.clone() };
        let apart = hasty.solve_apart(problem, monitor, &mut |_| {})?;
        Ok(Solved { bound: None, ..apart })
    }

    /// The boards share the usual effort of the whole, as they share any time limit.
    fn solve_apart(
        &self,
        problem: &Problem,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        let effort = self.effort.unwrap_or(usual_effort(problem)) / problem.layout.count() as Work;
        let each = Self { effort: Some(effort), ..self.clone() };
        let sketcher = Self { effort: Some(effort), ..Self::sketcher(self.seed) };
        let hasty = Self { effort: None, takes_any_board: true, ..self.clone() };
        let mut is_unworked = false;
        let solved = boards::solve(problem, self.time_limit, monitor, watch, |board, depth| {
            let solver = if depth == Depth::Sketch { &sketcher } else { &each };
            let solved = match solver.solve_board(board, monitor, &mut |_| {}) {
                // Without a legal board here there is no mosaic, so this one gets more than its share.
                Err(SolveError::NotFound) if depth == Depth::Full => {
                    monitor.set_deadline(self.time_limit);
                    hasty.solve_board(board, monitor, &mut |_| {})
                }
                solved => solved,
            }?;
            is_unworked |= depth == Depth::Sketch && solved.is_unworked;
            Ok(solved)
        })?;
        Ok(Solved { is_unworked, ..solved })
    }

    fn search_as_one(
        &self,
        problem: &Problem,
        start: Solved,
        monitor: &Monitor,
        watch: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Solved, SolveError> {
        monitor.set_deadline(self.time_limit);
        let mut record = Record::resume(problem, &start, watch);
        self.search(problem, &mut record, monitor);
        let found = record.finish().ok_or(SolveError::NotFound)?;
        Ok(Solved { shades: found.shades, bound: found.bound, ..start })
    }
}
