//! What a relaxation tells the local search.

use super::{Monitor, pricing};
use crate::Problem;

/// Enough for the rounding to place even a poor match.
const LEAST_NEAREST_SHARE: f32 = 0.2;

/// A fractional board with the Lagrange multipliers that go with it.
pub(super) struct Guide {
    /// Each cell's share of each shade.
    pub shares: Vec<f32>,
    /// What the balance rule charges for a piece of each shade.
    pub balance_multipliers: Vec<f64>,
    /// What that shade's piece limit charges.
    pub limit_multipliers: Vec<f64>,
}

impl Guide {
    pub fn new(shares: &[f64], balance_multipliers: Vec<f64>, limit_multipliers: Vec<f64>) -> Self {
        Self {
            shares: shares.iter().map(|&share| share as f32).collect(),
            balance_multipliers,
            limit_multipliers,
        }
    }

    /// Each cell with the shade nearest to its target, or with the one that balances the players.
    pub fn nearest(problem: &Problem, monitor: &Monitor) -> Self {
        let shades = problem.rules.shades();
        let mut shares = vec![0.0; problem.variables()];
        let priced = pricing::balanced(problem, monitor);
        for (cell, shares) in shares.chunks_exact_mut(shades).enumerate() {
            let is_chosen = |shade: u8| priced.as_ref().is_none_or(|priced| priced[cell] == shade);
            let allowed = (0..shades)
                .filter(|&shade| problem.allows(cell, shade as u8) && is_chosen(shade as u8));
            let costs = allowed.map(|shade| (shade, problem.cost([cell], [shade as u8])));
            if let Some((shade, cost)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
                // The closer the match, the sooner it is placed.
                shares[shade] =
                    (1.0 - cost.sqrt() as f32 * shades as f32 / 2.0).max(LEAST_NEAREST_SHARE);
            }
        }
        Self {
            shares,
            balance_multipliers: vec![0.0; shades],
            limit_multipliers: vec![0.0; shades],
        }
    }
}
