//! The incumbent, which is the best legal board so far, and the best lower bound.

use crate::{Problem, Progress, SolveError, check, fill, proof};

/// What a search found.
#[derive(Default)]
pub(crate) struct Solved {
    pub shades: Vec<u8>,
    pub bound: Option<f64>,
    pub nodes: u64,
    pub setback: Option<SolveError>,
    /// Whether the search was stopped before it had improved on its starting board.
    pub is_unworked: bool,
}

pub(crate) struct Record<'a> {
    problem: &'a Problem,
    watch: &'a mut dyn FnMut(Progress<'_>),
    pub shades: Vec<u8>,
    /// Infinite until there is a legal board, which only pins and filling can delay.
    pub error: f64,
    pub bound: f64,
    pub nodes: u64,
    pub setback: Option<SolveError>,
}

/// The board that a search has before it has done any work, if that is legal: the bare one, or
/// any full one if one board must be filled.
pub(crate) fn starting_board(problem: &Problem) -> Option<Vec<u8>> {
    let bare = problem.bare_board().shades;
    let first = match problem.filled {
        true if problem.layout.count() > 1 => return None,
        true => fill::completed(problem, bare)?,
        false => bare,
    };
    let is_plain = problem.pins.is_empty() && !problem.filled;
    (is_plain || check::is_legal(problem, &first)).then_some(first)
}

impl<'a> Record<'a> {
    /// `watch` hears of every improvement.
    pub fn new(problem: &'a Problem, watch: &'a mut dyn FnMut(Progress<'_>)) -> Self {
        let first = starting_board(problem);
        let error = first.as_ref().map_or(f64::INFINITY, |shades| problem.error(shades));
        let shades = first.unwrap_or_else(|| problem.bare_board().shades);
        // A sum of squares is never negative.
        Self { problem, watch, shades, error, bound: 0.0, nodes: 0, setback: None }
    }

    /// The same, going on from what another search has found.
    pub fn resume(
        problem: &'a Problem,
        found: &Solved,
        watch: &'a mut dyn FnMut(Progress<'_>),
    ) -> Self {
        let (shades, bound) = (found.shades.clone(), found.bound.unwrap_or(0.0));
        let error = problem.error(&shades);
        let mut record = Self { problem, watch, shades, error, bound, nodes: 0, setback: None };
        record.announce();
        record
    }

    pub fn gap(&self) -> f64 {
        if self.error.is_finite() {
            proof::gap_on_boards(self.error, self.bound, self.problem.layout.count())
        } else if self.bound.is_infinite() {
            // The problem is proven infeasible, so there is no board to wait for.
            0.0
        } else {
            f64::INFINITY
        }
    }

    /// Keeps a board if it is better. One that rounding has made illegal is passed over.
    pub fn offer(&mut self, shades: &[u8]) {
        let error = self.problem.error(shades);
        if error < self.error && check::is_legal(self.problem, shades) {
            self.error = error;
            self.shades = shades.to_vec();
            self.announce();
        }
    }

    /// Keeps a lower bound for the whole problem if it is higher.
    pub fn prove(&mut self, bound: f64) {
        debug_assert!(
            bound <= self.error + proof::tolerance(self.error),
            "a board beats the bound"
        );
        if bound > self.bound {
            self.bound = bound;
            self.announce();
        }
    }

    /// The eye objective has no bound but zero, which is only worth stating if it is met.
    fn stated_bound(&self) -> Option<f64> {
        (self.problem.objective.has_bound() || self.gap() == 0.0)
            .then_some(self.bound.min(self.error))
    }

    fn announce(&mut self) {
        if self.error.is_finite() {
            let progress = Progress {
                shades: &self.shades,
                error: self.error,
                bound: self.stated_bound(),
                improved: true,
            };
            (self.watch)(progress);
        }
    }

    /// `None` if no legal board was found.
    pub fn finish(self) -> Option<Solved> {
        self.error.is_finite().then(|| Solved {
            bound: self.stated_bound(),
            nodes: self.nodes,
            setback: self.setback,
            shades: self.shades,
            is_unworked: false,
        })
    }
}
