//! The two sources of lower bounds, the Lagrangian dual and the branch-and-bound tree, and how they
//! share their time.

use super::{
    dual::Dual,
    exact::Tree,
    grain::Grain,
    guide::Guide,
    monitor::{Monitor, Work},
};
use crate::{Objective, Problem, proof};

/// The simplex method's time grows with the square of the cells, so larger boards go without it.
const MOST_CELLS_FOR_TREE: usize = 10_000;
/// Most trees need less work than this. Until then the dual gets only a little.
const HEAD_START: Work = 200_000_000;
/// The dual gets one part in so many of the work during the head start, and after it.
const EARLY_DUAL_PARTS: Work = 8;
const LATE_DUAL_PARTS: Work = 2;

pub(super) struct Prover<'a> {
    problem: &'a Problem,
    grain: Grain,
    dual: Option<Dual<'a>>,
    tree: Option<Tree<'a>>,
    work: Work,
}

impl<'a> Prover<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let grain = Grain::new(problem);
        let linear = problem.has_relaxation()
            && problem.objective == Objective::Cell
            && problem.rules.game().rule().is_linear();
        let exact = linear && problem.shape().cells() <= MOST_CELLS_FOR_TREE;
        Self {
            problem,
            grain,
            dual: Some(problem).filter(|problem| problem.has_relaxation()).and_then(Dual::new),
            tree: exact.then(|| Tree::new(problem, grain)),
            work: 0,
        }
    }

    /// Without cuts of its own the dual can only approach the tree's root, and retires once that is solved.
    fn is_ascending(&self) -> bool {
        let has_root = self.tree.as_ref().is_some_and(Tree::has_root);
        let goes_on = |dual: &Dual| self.work >= HEAD_START && dual.may_pass_the_root();
        self.dual.as_ref().is_some_and(|dual| !dual.is_finished() && (!has_root || goes_on(dual)))
    }

    pub fn is_branching(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| !tree.is_finished())
    }

    pub fn is_finished(&self) -> bool {
        !self.is_ascending() && !self.is_branching()
    }

    /// Works on the bound, knowing a board of this error. Returns a better guide, if there is one.
    pub fn advance(&mut self, budget: Work, error: f64, monitor: &Monitor) -> Option<Guide> {
        let ascending = match (self.is_ascending(), self.is_branching()) {
            (false, _) => 0,
            (true, false) => budget,
            (true, true) if self.work < HEAD_START => budget / EARLY_DUAL_PARTS,
            (true, true) => budget / LATE_DUAL_PARTS,
        };
        self.work += budget;
        let from_tree =
            self.tree.as_mut().and_then(|tree| tree.advance(budget - ascending, error, monitor));
        if from_tree.is_some() || !self.is_ascending() || self.has_proven(error) {
            return from_tree;
        }
        self.dual.as_mut()?.advance(ascending, error, monitor)
    }

    /// Works on the tree alone, and stops at its root. Returns that solution, if it is fractional.
    pub fn try_root(&mut self, budget: Work, error: f64, monitor: &Monitor) -> Option<Guide> {
        self.tree.as_mut()?.advance(budget, error, monitor)
    }

    pub fn bound(&self) -> f64 {
        let bounds = [self.dual.as_ref().map(Dual::bound), self.tree.as_ref().map(Tree::bound)];
        self.grain.raise(bounds.into_iter().flatten().fold(0.0, f64::max), None)
    }

    /// Whether the bound meets this error, or that of a board found on the way.
    pub fn has_proven(&self, error: f64) -> bool {
        let found = self.tree.as_ref().and_then(|tree| tree.board.as_ref());
        let error = found.map_or(error, |board| self.problem.error(board));
        error.is_finite() && proof::gap(error, self.bound()) == 0.0
    }

    pub fn take_board(&mut self) -> Option<Vec<u8>> {
        self.tree.as_mut()?.board.take()
    }

    pub fn nodes(&self) -> u64 {
        self.tree.as_ref().map_or(0, |tree| tree.nodes)
    }

    pub fn ruled_out(&self, error: f64) -> Vec<u32> {
        let Some(tree) = &self.tree else { return Vec::new() };
        let fixings = tree.reduced_cost_fixings(error).into_iter();
        fixings.filter(|&(_, is_one)| !is_one).map(|(variable, _)| variable).collect()
    }
}
