//! Many positions at once, a thread to each, over one table. That wastes less than sharing out one search.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::Solver;
use crate::{Limit, score::Bounds, sized::Position};

impl Solver {
    /// Hands over each position's index and score as they come, until `take` fails. All positions
    /// must be of one size.
    pub(crate) fn score_each<E>(
        &mut self,
        positions: &[Position],
        mut take: impl FnMut(usize, i32) -> Result<(), E>,
    ) -> Result<(), E> {
        let (Some(&first), limit) = (positions.first(), Limit::none()) else { return Ok(()) };
        let budget = &self.begin(first, &limit);
        let (solver, next) = (&*self, &AtomicUsize::new(0));
        thread::scope(|scope| {
            let (sender, scores) = mpsc::channel();
            for thread in 0..solver.prover.threads() {
                let sender = sender.clone();
                scope.spawn(move || -> Option<()> {
                    loop {
                        let index = next.fetch_add(1, Relaxed);
                        let &position = positions.get(index)?;
                        let search = |goal| solver.prover.search_as(thread, position, goal, budget);
                        let score = solver.close_in(position, Bounds::exact, search).exact()?;
                        sender.send((index, score)).ok()?;
                    }
                });
            }
            drop(sender);
            scores.into_iter().try_for_each(|(index, score)| take(index, score))
        })
    }
}
