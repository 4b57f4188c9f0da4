//! The best board and the best bound so far.

use crate::{Problem, Progress, mosaic};

pub(crate) struct Record<'a> {
    problem: &'a Problem,
    watch: &'a mut dyn FnMut(Progress<'_>),
    pub shades: Vec<u8>,
    pub error: f64,
    pub bound: f64,
    pub nodes: u64,
}

impl<'a> Record<'a> {
    /// Starts from the empty board. `watch` hears of every improvement.
    pub fn new(problem: &'a Problem, watch: &'a mut dyn FnMut(Progress<'_>)) -> Self {
        let shades = problem.empty_board().shades;
        // A sum of squares is never negative.
        let mut record =
            Self { problem, watch, error: problem.error(&shades), shades, bound: 0.0, nodes: 0 };
        record.announce();
        record
    }

    pub fn gap(&self) -> f64 {
        mosaic::gap(self.error, self.bound)
    }

    /// Keeps a board if it is better.
    pub fn offer(&mut self, shades: &[u8]) {
        let error = self.problem.error(shades);
        if error < self.error {
            (self.error, self.shades) = (error, shades.to_vec());
            self.announce();
        }
    }

    /// Keeps a lower bound for the whole problem if it is higher.
    pub fn prove(&mut self, bound: f64) {
        if bound > self.bound {
            self.bound = bound;
            self.announce();
        }
    }

    fn announce(&mut self) {
        (self.watch)(Progress {
            shades: &self.shades,
            error: self.error,
            bound: Some(self.bound.min(self.error)),
        });
    }
}
