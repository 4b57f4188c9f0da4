//! The search for the best board, from both sides: dual bounds from below, by the *prover*, and
//! legal boards from above, by the *searchers*. The prover's fractional board guides the searchers.
//!
//! It goes in rounds. In each, the prover and the searchers get a fixed amount of work, on as many
//! threads as there are, and only between rounds do they share what they found. So the result
//! depends on the seed and the number of threads, and not on timing.

mod clause;
mod dual;
mod exact;
mod grain;
mod guide;
mod local;
mod monitor;
mod multipliers;
mod pricing;
mod prover;
mod safe_sum;

pub(crate) use local::Terrain;
#[cfg(feature = "highs")]
pub(crate) use monitor::HEARTBEAT;
pub(crate) use monitor::{Monitor, STEP_WORK, Work};

use self::{guide::Guide, local::Searcher, prover::Prover};
use crate::{Problem, record::Record};

/// A round's work doubles from the first of these, for each variable. So that progress stays live it
/// stops at `LONGEST_ROUND`, or on a large board at the second, which is a few sweeps.
const FIRST_ROUND_PER_VARIABLE: Work = 100;
const LONGEST_ROUND_PER_VARIABLE: Work = 800;
const LONGEST_ROUND: Work = 700_000_000;
/// Boards that only pass pieces among them, or that are tiny, do better with many short turns.
const TINY_CELLS: usize = 100;
const SHARING_ROUND_PER_VARIABLE: Work = 4000;
/// On one thread, the searcher gets one part in so many of a round while a proof looks near or the
/// board has stalled, and otherwise.
const SEARCH_PARTS_NEAR_PROOF: Work = 8;
const SEARCH_PARTS: Work = 2;
/// Each searcher holds its own boards, and more than this add little.
const MOST_THREADS: usize = 8;
/// Nor do they on a large board, where they would multiply the memory. This is for all together.
const MOST_SEARCHED_VARIABLES: usize = 6_000_000;

pub(crate) struct Engine<'a> {
    problem: &'a Problem,
    monitor: &'a Monitor<'a>,
    prover: Prover<'a>,
    /// One for each thread. The first shares its thread with the prover.
    searchers: Vec<Searcher<'a>>,
    guide: Guide,
    rounds: u32,
    /// The work that each thread has done.
    pub work: Work,
    /// How much of that had been done when the board last got better.
    work_at_best: Work,
}

impl<'a> Engine<'a> {
    pub fn new(terrain: &'a Terrain, threads: usize, seed: u64, monitor: &'a Monitor<'a>) -> Self {
        let problem = terrain.problem;
        let threads =
            threads.min(MOST_THREADS).min(MOST_SEARCHED_VARIABLES / problem.variables()).max(1);
        Self {
            problem,
            monitor,
            prover: Prover::new(problem),
            searchers: Searcher::team(terrain, threads, seed, monitor),
            guide: Guide::nearest(problem, monitor),
            rounds: 0,
            work: 0,
            work_at_best: 0,
        }
    }

    /// Whether the bound can still rise.
    pub fn is_proving(&self) -> bool {
        !self.prover.is_finished()
    }

    /// The shades, as `Problem::variable` numbers them, that no board with at most this error can have.
    pub fn ruled_out(&self, error: f64) -> Vec<u32> {
        self.prover.ruled_out(error)
    }

    /// Whether the last half of the work has found no better board.
    pub fn has_stalled(&self) -> bool {
        self.work > 2 * self.work_at_best
    }

    /// Gives the tree up to this much work for its root, before the first round. On an easy problem
    /// the root is often the optimum, and otherwise it is the best guide that the searchers can have.
    pub fn try_root(&mut self, budget: Work, record: &mut Record) {
        if let Some(guide) = self.prover.try_root(budget, record.error, self.monitor) {
            self.guide = guide;
        }
        if let Some(board) = self.prover.take_board() {
            record.offer(&board);
            record.prove(self.prover.bound());
            record.nodes = self.prover.nodes();
        }
    }

    pub fn round(&mut self, record: &mut Record) {
        let monitor = self.monitor;
        let error = record.error;
        let budget = self.round_budget();
        let searching = self.first_searchers_budget(budget);
        let search = |searcher: &mut Searcher, budget: Work, monitor: &Monitor| {
            searcher.advance(&record.shades, &self.guide, budget, monitor);
        };
        let (first, others) =
            self.searchers.split_first_mut().expect("there is at least one thread");
        let jobs = others
            .iter_mut()
            .map(|searcher| move |monitor: &Monitor| search(searcher, budget, monitor));
        let mut new_guide = None;
        monitor.in_parallel(jobs.collect(), || {
            if searching < budget {
                new_guide = self.prover.advance(budget - searching, error, monitor);
            }
            if searching > 0 && !self.prover.has_proven(error) {
                search(first, searching, monitor);
            }
        });

        if let Some(guide) = new_guide {
            self.guide = guide;
        }
        let scan_work = STEP_WORK * self.problem.variables() as Work;
        let boards = self.searchers.iter_mut().map(|searcher| searcher.board.take());
        for board in boards.chain([self.prover.take_board()]).flatten() {
            record.offer(&board);
            monitor.count(scan_work);
        }
        record.prove(self.prover.bound());
        record.nodes = self.prover.nodes();
        monitor.count(scan_work);
        self.rounds += 1;
        self.work += budget;
        if record.error < error {
            self.work_at_best = self.work;
        }
    }

    fn round_budget(&self) -> Work {
        let variables = self.problem.variables() as Work;
        let mut longest = LONGEST_ROUND.max(LONGEST_ROUND_PER_VARIABLE * variables);
        let is_tiny = self.problem.shape().cells() <= TINY_CELLS;
        if self.problem.layout.count() > 1 && (self.problem.objective.has_bound() || is_tiny) {
            longest = longest.min(SHARING_ROUND_PER_VARIABLE * variables);
        }
        let doubled = Work::saturating_pow(2, self.rounds);
        (FIRST_ROUND_PER_VARIABLE * variables).saturating_mul(doubled).min(longest)
    }

    /// How much of a round the first thread searches for. The prover has the rest.
    fn first_searchers_budget(&self, budget: Work) -> Work {
        // The first round gives a board at once.
        if self.rounds == 0 || !self.is_proving() {
            budget
        } else if self.searchers.len() > 1 {
            0
        } else if self.prover.is_branching() && (budget < LONGEST_ROUND || self.has_stalled()) {
            budget / SEARCH_PARTS_NEAR_PROOF
        } else {
            budget / SEARCH_PARTS
        }
    }
}
