//! What a relaxation tells the local search.

use crate::Problem;

/// A fractional board with the prices that go with it.
pub(super) struct Guide {
    /// Each cell's share of each shade.
    pub shares: Vec<f32>,
    /// The price of a piece of each shade.
    pub prices: Vec<f64>,
}

impl Guide {
    pub fn new(shares: &[f64], prices: Vec<f64>) -> Self {
        Self { shares: shares.iter().map(|&share| share as f32).collect(), prices }
    }

    /// The target itself, each cell split between the two shades nearest to it.
    pub fn nearest(problem: &Problem) -> Self {
        let (shades, players) = (problem.rules.shades(), problem.rules.players() as f64);
        let split = |grey: &f64| {
            let wanted = grey * players;
            (0..shades).map(move |shade| (1.0 - (shade as f64 - wanted).abs()).max(0.0) as f32)
        };
        Self {
            shares: problem.target.greys.iter().flat_map(split).collect(),
            prices: vec![0.0; shades],
        }
    }
}
