//! The search for the best board, from both sides: bounds from below and boards from above.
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
mod prices;
mod prover;
mod safe_sum;

#[cfg(feature = "highs")]
pub(crate) use monitor::HEARTBEAT;
pub(crate) use monitor::{Monitor, STEP_WORK, Work};

use self::{guide::Guide, local::Searcher, prover::Prover};
use crate::{Problem, record::Record};

/// A round's work stops growing here, or at a few sweeps of a large board, so that progress stays live.
const LONGEST_ROUND: Work = 700_000_000;
/// Each searcher holds its own boards, and more than this add little.
const MOST_THREADS: usize = 8;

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
    pub work_at_best: Work,
}

impl<'a> Engine<'a> {
    pub fn new(problem: &'a Problem, threads: usize, seed: u64, monitor: &'a Monitor<'a>) -> Self {
        Self {
            problem,
            monitor,
            prover: Prover::new(problem),
            searchers: Searcher::team(problem, threads.clamp(1, MOST_THREADS), seed, monitor),
            guide: Guide::nearest(problem),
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

    pub fn round(&mut self, record: &mut Record) {
        let pass = self.problem.variables() as Work;
        let budget = (100 * pass)
            .saturating_mul(1 << self.rounds.min(30))
            .min(LONGEST_ROUND.max(800 * pass));
        let (monitor, error, guide, round) = (self.monitor, record.error, &self.guide, self.rounds);
        let search = |searcher: &mut Searcher, budget: Work, monitor: &Monitor| {
            searcher.advance(&record.shades, guide, budget, monitor);
        };
        // The first round gives a board at once. After that, the prover has the first thread's time
        // if there are others, and most of it while a proof looks near or the board has stalled.
        let searching = match self.searchers.len() {
            _ if round == 0 || !self.is_proving() => budget,
            1 if self.prover.is_branching()
                && (budget < LONGEST_ROUND || self.work > 2 * self.work_at_best) =>
            {
                budget / 8
            }
            1 => budget / 2,
            _ => 0,
        };
        let (first, others) =
            self.searchers.split_first_mut().expect("there is at least one thread");
        let mut guide = None;
        let jobs = others
            .iter_mut()
            .map(|searcher| move |monitor: &Monitor| search(searcher, budget, monitor));
        monitor.in_parallel(jobs.collect(), || {
            if searching < budget {
                guide = self.prover.advance(budget - searching, error, monitor);
            }
            if searching > 0 && !self.prover.has_proven(error) {
                search(first, searching, monitor);
            }
        });
        if let Some(guide) = guide {
            self.guide = guide;
        }
        let boards = self.searchers.iter_mut().map(|searcher| searcher.board.take());
        for board in boards.chain([self.prover.take_board()]).flatten() {
            record.offer(&board);
            monitor.count(STEP_WORK * pass);
        }
        monitor.count(STEP_WORK * pass);
        record.prove(self.prover.bound());
        record.nodes = self.prover.nodes();
        self.rounds += 1;
        self.work += budget;
        if record.error < error {
            self.work_at_best = self.work;
        }
    }
}
