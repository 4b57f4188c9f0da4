//! The linear relaxation of a problem under the cell objective.
//!
//! Each `Problem::variable` is that cell's share of that shade. One more is the *level*:
//! every player has from that many pieces to that many plus the handicap.

use super::simplex::Simplex;
use crate::{
    Problem,
    engine::{
        clause::{self, members},
        guide::Guide,
        monitor::{Monitor, Work},
    },
};

/// A clause becomes a row once it is violated by this much.
const SEPARATION_MARGIN: f64 = 1e-6;
const SEPARATION_WORK_PER_SHARE: Work = 12;

pub(super) struct Relaxation<'a> {
    problem: &'a Problem,
    pub simplex: Simplex,
    /// The number of variables that are shares.
    pub shares: usize,
    pub level: Option<u32>,
    /// For each player, the slack of its count.
    pub count_slacks: Vec<u32>,
}

impl<'a> Relaxation<'a> {
    /// Costs are perturbed so little that a bound loses no more than `negligible`.
    pub fn new(problem: &'a Problem, negligible: f64) -> Self {
        let rules = problem.rules;
        let cells = problem.shape().cells();
        let mut simplex = Simplex::default();
        let mut rng = fastrand::Rng::with_seed(0);
        let cost = |cell: usize, shade: u8| problem.cost([cell], [shade]);
        let shades = 0..rules.shades() as u8;
        let variable = |cell: usize, shade: u8| problem.variable(cell, shade);
        for cell in 0..cells {
            for shade in shades.clone() {
                let perturbation = (rng.f64() - 0.5) * negligible / cells as f64;
                let upper = if problem.allows(cell, shade) { 1.0 } else { 0.0 };
                simplex.add_variable(cost(cell, shade), perturbation, [0.0, upper]);
            }
        }
        // Each cell's shares sum to one. Its cheapest shade makes the first basis.
        for cell in 0..cells {
            let cheapest = shades
                .clone()
                .filter(|&shade| problem.allows(cell, shade))
                .min_by(|&a, &b| cost(cell, a).total_cmp(&cost(cell, b)));
            let entries = shades.clone().map(|shade| (variable(cell, shade), 1.0)).collect();
            simplex.add_row(entries, 1.0, 0.0, cheapest.map(|shade| variable(cell, shade)));
        }
        let mut level = None;
        let mut count_slacks = Vec::new();
        if let Some(handicap) = problem.handicap().map(|handicap| handicap as f64) {
            let common = simplex.add_variable(0.0, 0.0, [0.0, (cells / rules.players()) as f64]);
            level = Some(common);
            for shade in rules.player_shades() {
                let entries =
                    (0..cells).map(|cell| (variable(cell, shade), 1.0)).chain([(common, -1.0)]);
                count_slacks.push(simplex.add_row(entries.collect(), handicap, handicap, None));
            }
        }
        for (shade, limit) in problem.limited() {
            simplex.add_row(
                (0..cells).map(|cell| (variable(cell, shade as u8), 1.0)).collect(),
                limit as f64,
                limit as f64,
                None,
            );
        }
        Self { problem, simplex, shares: problem.variables(), level, count_slacks }
    }

    /// Adds rows for the clauses that the present solution breaks, and says whether there were any.
    pub fn add_violated_clauses(&mut self, monitor: &Monitor) -> Option<bool> {
        let problem = self.problem;
        let mut broken = Vec::new();
        clause::separate(
            problem,
            &self.simplex.values()[..self.shares],
            SEPARATION_MARGIN,
            monitor,
            |clause, _| broken.push(clause),
        )?;
        self.simplex.work += SEPARATION_WORK_PER_SHARE * self.shares as Work;
        for clause in &broken {
            let terms = clause.terms().flat_map(|(cell, set)| {
                members(set).map(move |shade| (problem.variable(cell, shade as u8), 1.0))
            });
            self.simplex.add_row(terms.collect(), clause.limit(), clause.limit(), None);
        }
        Some(!broken.is_empty())
    }

    /// Every player's number of pieces, if the bounds fix it.
    pub fn fixed_level(&self) -> Option<f64> {
        let [lower, upper] = self.simplex.bounds[self.level? as usize];
        (lower == upper).then_some(lower)
    }

    /// The present solution, for the local search to start from.
    pub fn guide(&self) -> Guide {
        let rules = self.problem.rules;
        let duals = self.simplex.duals();
        // `new` adds a row for each cell, then those for balance, then those for limits.
        let (balance_duals, limit_duals) =
            duals[self.problem.shape().cells()..].split_at(self.count_slacks.len());
        let mut balance_multipliers = vec![0.0; rules.shades()];
        for (shade, dual) in rules.player_shades().zip(balance_duals) {
            balance_multipliers[usize::from(shade)] = -dual;
        }
        let mut limit_multipliers = vec![0.0; rules.shades()];
        for ((shade, _), dual) in self.problem.limited().zip(limit_duals) {
            limit_multipliers[shade] = (-dual).max(0.0);
        }
        Guide::new(&self.simplex.values()[..self.shares], balance_multipliers, limit_multipliers)
    }
}
