//! What a relaxation tells the local search.

use crate::Problem;

/// A fractional board with the prices that go with it.
pub(super) struct Guide {
    /// Each cell's share of each shade.
    pub shares: Vec<f32>,
    /// The price that the balance rule puts on a piece of each shade.
    pub prices: Vec<f64>,
    /// The price that its limit does.
    pub scarcity: Vec<f64>,
}

impl Guide {
    pub fn new(shares: &[f64], prices: Vec<f64>, scarcity: Vec<f64>) -> Self {
        Self { shares: shares.iter().map(|&share| share as f32).collect(), prices, scarcity }
    }

    /// Each cell with the shade nearest to its target.
    pub fn nearest(problem: &Problem) -> Self {
        let shades = problem.rules.shades();
        let mut shares = vec![0.0; problem.variables()];
        for (cell, shares) in shares.chunks_exact_mut(shades).enumerate() {
            let costs = (0..shades).map(|shade| (shade, problem.cost([cell], [shade as u8])));
            if let Some((shade, cost)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
                // The closer the match, the sooner it is placed.
                shares[shade] = (1.0 - cost.sqrt() as f32 * shades as f32 / 2.0).max(0.2);
            }
        }
        Self { shares, prices: vec![0.0; shades], scarcity: vec![0.0; shades] }
    }
}
