//! Which variable to branch on: the one that has raised both children's bounds most so far.

use std::collections::HashMap;

use super::relaxation::Relaxation;
use crate::engine::Monitor;

const INTEGRAL: f64 = 1e-5;
/// How many variables without a history are tried out at one node, and for how many pivots.
const MOST_PROBES: usize = 12;
const PROBE_PIVOTS: usize = 20;

/// One side of a split.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub variable: u32,
    pub bounds: [f64; 2],
    upwards: bool,
    /// How far it pushes the variable.
    distance: f64,
}

/// For each variable and direction: the sum of the gains for each unit pushed, and their number.
#[derive(Default)]
pub(super) struct History(HashMap<(u32, bool), (f64, f64)>);

impl History {
    pub fn record(&mut self, branch: Branch, gain: f64) {
        let (sum, count) = self.0.entry((branch.variable, branch.upwards)).or_default();
        *sum += gain.max(0.0) / branch.distance;
        *count += 1.0;
    }

    fn expected(&self, branch: Branch) -> Option<f64> {
        self.0
            .get(&(branch.variable, branch.upwards))
            .map(|(sum, count)| sum / count * branch.distance)
    }

    /// The two sides of the best split, the more promising first. `None` if the solution is whole.
    pub fn split(
        &mut self,
        relaxation: &mut Relaxation,
        cutoff: f64,
        monitor: &Monitor,
    ) -> Option<[Branch; 2]> {
        let simplex = &mut relaxation.simplex;
        let sides = |variable: u32| {
            let (value, [lower, upper]) =
                (simplex.values()[variable as usize], simplex.bounds[variable as usize]);
            (value > INTEGRAL && (value - value.round()).abs() > INTEGRAL).then(|| {
                [
                    Branch {
                        variable,
                        bounds: [lower, value.floor()],
                        upwards: false,
                        distance: value.fract(),
                    },
                    Branch {
                        variable,
                        bounds: [value.ceil(), upper],
                        upwards: true,
                        distance: 1.0 - value.fract(),
                    },
                ]
            })
        };
        // A fractional level hides a cost in every player's count at once, so it goes first.
        let mut splits: Vec<[Branch; 2]> = match relaxation.level.and_then(sides) {
            Some(level) => vec![level],
            None => relaxation
                .counts
                .iter()
                .copied()
                .chain(0..relaxation.shares as u32)
                .filter_map(sides)
                .collect(),
        };
        splits.sort_by(|a, b| (a[0].distance - 0.5).abs().total_cmp(&(b[0].distance - 0.5).abs()));

        let (objective, mut probes) = (simplex.objective(), 0);
        let (mut best, mut best_score) = (None, -1.0);
        for split in splits {
            let gains = match split.map(|branch| self.expected(branch)) {
                [Some(down), Some(up)] => [down, up],
                _ if probes == MOST_PROBES => continue,
                _ => {
                    probes += 1;
                    split.map(|branch| {
                        let gain = simplex
                            .probe(branch.variable, branch.bounds, cutoff, PROBE_PIVOTS, monitor)
                            .min(cutoff.min(objective + 1e3))
                            - objective;
                        self.record(branch, gain);
                        gain
                    })
                }
            };
            let score = gains[0].max(1e-7) * gains[1].max(1e-7);
            if score > best_score {
                (best, best_score) =
                    (Some(if gains[0] < gains[1] { split } else { [split[1], split[0]] }), score);
            }
        }
        best
    }
}
