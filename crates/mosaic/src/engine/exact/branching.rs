//! Pseudo-cost branching, with strong branching to initialise the pseudo-costs.
//!
//! A variable's pseudo-cost is the mean rise of the objective for each unit that a branch has moved
//! it. Candidates are scored by the product of their two branches' expected rises.

use std::collections::HashMap;

use super::{relaxation::Relaxation, simplex::Simplex};
use crate::engine::Monitor;

const INTEGRALITY_TOLERANCE: f64 = 1e-5;
/// How many variables get strong branching at one node, and how many pivots each branch gets.
const MOST_PROBES: usize = 12;
const PROBE_PIVOTS: usize = 20;
/// Keeps the rise of an infeasible branch finite while there is no incumbent.
const MOST_GAIN: f64 = 1e3;
/// Keeps a branch without a rise from zeroing the product.
const LEAST_GAIN: f64 = 1e-7;

/// One of a node's two children.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub variable: u32,
    pub bounds: [f64; 2],
    upwards: bool,
    /// How far it moves the variable.
    distance: f64,
}

/// The branches down and up, if the variable is fractional.
fn branches_on(simplex: &Simplex, variable: u32) -> Option<[Branch; 2]> {
    let value = simplex.values()[variable as usize];
    let [lower, upper] = simplex.bounds[variable as usize];
    let is_fractional =
        value > INTEGRALITY_TOLERANCE && (value - value.round()).abs() > INTEGRALITY_TOLERANCE;
    is_fractional.then(|| {
        let fraction = value.fract();
        [
            Branch { variable, bounds: [lower, value.floor()], upwards: false, distance: fraction },
            Branch {
                variable,
                bounds: [value.ceil(), upper],
                upwards: true,
                distance: 1.0 - fraction,
            },
        ]
    })
}

/// The candidates for branching, the most fractional first.
fn candidates(relaxation: &Relaxation) -> Vec<[Branch; 2]> {
    let branches = |variable| branches_on(&relaxation.simplex, variable);
    // A fractional level hides a cost in every player's count at once, so it has priority.
    if let Some(on_level) = relaxation.level.and_then(branches) {
        return vec![on_level];
    }
    let variables = relaxation.count_slacks.iter().copied().chain(0..relaxation.shares as u32);
    let mut candidates: Vec<_> = variables.filter_map(branches).collect();
    let from_half = |[down, _]: &[Branch; 2]| (down.distance - 0.5).abs();
    candidates.sort_by(|a, b| from_half(a).total_cmp(&from_half(b)));
    candidates
}

#[derive(Default)]
struct Mean {
    sum: f64,
    count: f64,
}

/// By variable, and whether the branch is upwards.
#[derive(Default)]
pub(super) struct PseudoCosts(HashMap<(u32, bool), Mean>);

impl PseudoCosts {
    pub fn record(&mut self, branch: Branch, gain: f64) {
        let mean = self.0.entry((branch.variable, branch.upwards)).or_default();
        mean.sum += gain.max(0.0) / branch.distance;
        mean.count += 1.0;
    }

    fn expected_gain(&self, branch: Branch) -> Option<f64> {
        let mean = self.0.get(&(branch.variable, branch.upwards))?;
        Some(mean.sum / mean.count * branch.distance)
    }

    /// The best candidate's branches, the more promising first. `None` if the solution is integral.
    pub fn choose(
        &mut self,
        relaxation: &mut Relaxation,
        cutoff: f64,
        monitor: &Monitor,
    ) -> Option<[Branch; 2]> {
        let objective = relaxation.simplex.objective();
        let ceiling = cutoff.min(objective + MOST_GAIN);
        let mut probes = 0;
        let mut best = None;
        let mut best_score = -1.0;
        for branches @ [down, up] in candidates(relaxation) {
            let [down_gain, up_gain] = match branches.map(|branch| self.expected_gain(branch)) {
                [Some(down_gain), Some(up_gain)] => [down_gain, up_gain],
                _ if probes == MOST_PROBES => continue,
                _ => {
                    probes += 1;
                    branches.map(|branch @ Branch { variable, bounds, .. }| {
                        let simplex = &mut relaxation.simplex;
                        let probed = simplex.probe(variable, bounds, cutoff, PROBE_PIVOTS, monitor);
                        let gain = probed.min(ceiling) - objective;
                        self.record(branch, gain);
                        gain
                    })
                }
            };
            let score = down_gain.max(LEAST_GAIN) * up_gain.max(LEAST_GAIN);
            if score > best_score {
                best = Some(if down_gain < up_gain { [down, up] } else { [up, down] });
                best_score = score;
            }
        }
        best
    }
}
