//! Branch and cut for the cell objective. Its linear relaxation is nearly exact, so trees stay small.
//!
//! The clauses of the game's rule are added as lazy constraints. The search dives into the more
//! promising child, and when a dive ends takes the open node with the best bound. Variables are fixed
//! by the root's reduced costs. All nodes share one simplex, which starts from its last basis.

mod basis;
mod branching;
mod eta;
mod relaxation;
mod simplex;
#[cfg(test)]
mod simplex_tests;

use std::{cmp::Ordering, collections::BinaryHeap, sync::Arc};

use self::{
    branching::{Branch, PseudoCosts},
    relaxation::Relaxation,
    simplex::Outcome,
};
use super::{
    grain::Grain,
    guide::Guide,
    monitor::{Monitor, Work},
};
use crate::{Problem, check, proof::tolerance};

/// How many pivots a node gets before the budget and its bound are looked at again.
const PIVOTS_PER_STEP: usize = 60;
/// With more open nodes than this no proof is in reach, and the tree stops before it fills the memory.
const MOST_OPEN: usize = 500_000;

/// A part of the search space: the branches that lead to it, the last one first.
struct Path {
    branch: Branch,
    before: Option<Arc<Path>>,
}

struct Node {
    /// No board in this part has a smaller error.
    bound: f64,
    /// The objective of the parent's relaxation, until the gain over it has been recorded.
    parent: Option<f64>,
    path: Option<Arc<Path>>,
}

impl Node {
    fn branches(&self) -> impl Iterator<Item = Branch> {
        std::iter::successors(self.path.as_deref(), |path| path.before.as_deref())
            .map(|path| path.branch)
    }
}

/// The lowest bound is the greatest, so that it tops the heap.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        other.bound.total_cmp(&self.bound)
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Node {}

pub(super) struct Tree<'a> {
    problem: &'a Problem,
    grain: Grain,
    relaxation: Relaxation<'a>,
    pseudo_costs: PseudoCosts,
    current: Option<Node>,
    open: BinaryHeap<Node>,
    /// The bounds that the current node's branches replaced.
    replaced: Vec<(u32, [f64; 2])>,
    /// The least bound of any part that was closed.
    closed: f64,
    /// The error of the best board known.
    incumbent: f64,
    /// The root's bound and reduced costs, once it is solved.
    root: Option<(f64, Vec<f64>)>,
    pub nodes: u64,
    pub board: Option<Vec<u8>>,
}

impl<'a> Tree<'a> {
    pub fn new(problem: &'a Problem, grain: Grain) -> Self {
        Self {
            problem,
            grain,
            relaxation: Relaxation::new(problem, grain.negligible()),
            pseudo_costs: PseudoCosts::default(),
            current: Some(Node { bound: 0.0, parent: None, path: None }),
            open: BinaryHeap::new(),
            replaced: Vec::new(),
            closed: f64::INFINITY,
            incumbent: f64::INFINITY,
            root: None,
            nodes: 0,
            board: None,
        }
    }

    /// A lower bound for the whole problem: the least over all its parts, open and closed.
    pub fn bound(&self) -> f64 {
        self.current
            .iter()
            .chain(self.open.peek())
            .map(|node| node.bound)
            .fold(self.closed.min(self.incumbent), f64::min)
    }

    pub fn is_finished(&self) -> bool {
        self.current.is_none() || self.open.len() > MOST_OPEN
    }

    pub fn has_root(&self) -> bool {
        self.root.is_some()
    }

    /// Searches on for about this much work, for boards with less error than `incumbent`. It stops
    /// early at the root, and returns its solution.
    pub fn advance(&mut self, budget: Work, incumbent: f64, monitor: &Monitor) -> Option<Guide> {
        self.incumbent = self.incumbent.min(incumbent);
        let end = self.relaxation.simplex.work + budget;
        while self.relaxation.simplex.work < end && !monitor.expired() {
            let node = self.current.take()?;
            let had_root = self.has_root();
            self.current = self.work_on(node, monitor).or_else(|| self.next_open());
            if !had_root && self.has_root() {
                return Some(self.relaxation.guide());
            }
        }
        None
    }

    fn can_prune(&self, bound: f64) -> bool {
        bound >= self.incumbent || self.incumbent - bound <= tolerance(bound) / 2.0
    }

    /// Does a little of a node's work. Returns the node to go on with, if it need not be left.
    fn work_on(&mut self, mut node: Node, monitor: &Monitor) -> Option<Node> {
        let level = self.relaxation.fixed_level();
        let outcome = self.relaxation.simplex.solve(
            self.incumbent + self.grain.negligible(),
            PIVOTS_PER_STEP,
            monitor,
        );
        let objective = self.relaxation.simplex.objective();
        let (bound, reduced_costs) = match outcome {
            Outcome::Infeasible => (f64::INFINITY, Vec::new()),
            Outcome::Unstable => (node.bound, Vec::new()),
            _ => self.relaxation.simplex.safe_bound(),
        };
        node.bound = node.bound.max(self.grain.raise(bound, level));
        let open = !self.can_prune(node.bound)
            && matches!(outcome, Outcome::Optimal | Outcome::Unfinished);
        if open
            && (outcome == Outcome::Unfinished
                || self.relaxation.add_violated_clauses(monitor) != Some(false))
        {
            return Some(node);
        }
        self.nodes += 1;
        if let Some((parent, path)) = node.parent.zip(node.path.as_ref()) {
            self.pseudo_costs.record(path.branch, objective.min(self.incumbent) - parent);
        }
        if open && node.path.is_none() {
            self.root = Some((bound, reduced_costs));
        }
        let split = if open {
            self.pseudo_costs.choose(&mut self.relaxation, self.incumbent, monitor)
        } else {
            None
        };
        let Some([first, second]) = split else {
            if open {
                self.keep_integral_solution();
            }
            self.closed = self.closed.min(node.bound);
            return None;
        };
        let child = |branch| Node {
            bound: node.bound,
            parent: Some(objective),
            path: Some(Arc::new(Path { branch, before: node.path.clone() })),
        };
        self.open.push(child(second));
        self.restrict(first);
        Some(child(first))
    }

    fn keep_integral_solution(&mut self) {
        let shares = &self.relaxation.simplex.values()[..self.relaxation.shares];
        let whole =
            |shares: &[f64]| shares.iter().position(|&share| share > 0.5).unwrap_or(0) as u8;
        let board: Vec<u8> = shares.chunks(self.problem.rules.shades()).map(whole).collect();
        let error = self.problem.error(&board);
        if error < self.incumbent && check::is_legal(self.problem, &board) {
            self.incumbent = error;
            self.board = Some(board);
        }
    }

    fn restrict(&mut self, Branch { variable, bounds: [lower, upper], .. }: Branch) {
        let own = self.relaxation.simplex.bounds[variable as usize];
        self.replaced.push((variable, own));
        // Where these cross, the node holds no better board, and any value serves.
        let lower = lower.max(own[0]).min(own[1]);
        self.relaxation.simplex.set_bounds(variable, [lower, upper.min(own[1]).max(lower)]);
    }

    /// Moves to the open node with the lowest bound.
    fn next_open(&mut self) -> Option<Node> {
        let node = self.open.pop()?;
        if self.can_prune(node.bound) {
            self.closed = self.closed.min(node.bound);
            self.open.clear();
            return None;
        }
        while let Some((variable, bounds)) = self.replaced.pop() {
            self.relaxation.simplex.set_bounds(variable, bounds);
        }
        for (variable, is_one) in self.reduced_cost_fixings(self.incumbent) {
            // A share that a pin already holds at zero can have any reduced cost.
            let value = f64::from(u8::from(is_one))
                .min(self.relaxation.simplex.bounds[variable as usize][1]);
            self.relaxation.simplex.set_bounds(variable, [value; 2]);
        }
        node.branches().for_each(|branch| self.restrict(branch));
        Some(node)
    }

    /// Reduced-cost fixing: the variables that are one, or zero, on every board with at most this
    /// error. The other way, their reduced costs would lift the root's bound above it.
    pub fn reduced_cost_fixings(&self, error: f64) -> Vec<(u32, bool)> {
        let Some((bound, reduced_costs)) = &self.root else { return Vec::new() };
        (0..)
            .zip(&reduced_costs[..self.relaxation.shares])
            .filter(|(_, cost)| bound + cost.abs() > error + tolerance(error))
            .map(|(variable, &cost)| (variable, cost < 0.0))
            .collect()
    }
}
