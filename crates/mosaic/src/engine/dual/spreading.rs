//! Cutting planes for rivals who may not touch: no group of touching pieces is larger than one player's count.
//!
//! The clauses let every cell of a region hold the same mixture of players, which meets the balance
//! rule without the empty cells that must part them. These *spreading constraints*, as in Leighton and Rao's
//! method for balanced cuts, forbid that. Take any tree of cells that touch. A cell whose path to the
//! root has no empty cell is of the root's player. So the sum over the tree of one less the empty cells on
//! that path is at most that player's count, and with p players and a handicap of h, that is at
//! most the mean count plus h(p - 1)/p.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::normalise;
use crate::{
    Problem,
    engine::{
        monitor::{Monitor, Work},
        safe_sum::SafeSum,
    },
};

/// Trees grow with a player's count, so larger boards go without.
const MOST_CELLS: usize = 3600;
const ROOTS_PER_STAGE: usize = 60;
/// A cut is kept if it is violated by this many cells.
const SEPARATION_MARGIN: f64 = 1.0;
/// Added to each cell's length, so that of equally empty paths the shortest is taken.
const HOP: f64 = 2e-3;
/// The most that a step changes any cell's cost, in temperatures.
const LONGEST_STEP: f64 = 1.5;
const SHORTEST_STEP: f64 = 2e-2;
const SEARCH_WORK: Work = 120;
const TEST_WORK: Work = 3;
const RESCALE_WORK: Work = 25;

struct Cut {
    /// Each cell of the tree, with how many cells' paths go through it. The root comes first.
    terms: Vec<(u32, f32)>,
    multiplier: f64,
}

pub(super) struct Spreading<'a> {
    problem: &'a Problem,
    touching: Vec<Vec<u32>>,
    /// How many pieces the player with the most can have beyond the mean.
    lead: f64,
    cuts: Vec<Cut>,
    rng: fastrand::Rng,
}

impl<'a> Spreading<'a> {
    /// Whether the rule keeps rivals apart, their counts are balanced, and the board is small enough.
    pub fn suits(problem: &Problem) -> bool {
        problem.rules.game().rule().patterns().keeps_rivals_apart()
            && problem.rules.players() > 1
            && problem.handicap().is_some()
            && problem.shape().cells() <= MOST_CELLS
    }

    pub fn new(problem: &'a Problem) -> Option<Self> {
        let (patterns, shape) = (problem.rules.game().rule().patterns(), problem.shape());
        let (handicap, players) = (problem.handicap()? as f64, problem.rules.players() as f64);
        let touching = |cell: usize| {
            let ends = patterns
                .steps
                .iter()
                .flat_map(|&step| [1, -1].map(|times| shape.walk(cell, step, times)));
            ends.flatten().map(|other| other as u32).collect()
        };
        Self::suits(problem).then(|| Self {
            problem,
            touching: (0..shape.cells()).map(touching).collect(),
            lead: handicap * (players - 1.0) / players,
            cuts: Vec::new(),
            rng: fastrand::Rng::with_seed(0),
        })
    }

    /// What the multipliers add to the cost of leaving each cell empty. The rest of their terms, and an
    /// allowance for rounding, go to `bound`.
    pub fn charges(&self, bound: &mut SafeSum) -> Vec<f64> {
        let (cells, players) = (self.touching.len(), self.problem.rules.players() as f64);
        let mut reliefs = vec![0.0; cells];
        for Cut { terms, multiplier } in &self.cuts {
            for part in [terms.len() as f64, -self.lead, -(cells as f64) / players] {
                bound.add(multiplier * part);
            }
            for &(cell, paths) in terms {
                reliefs[cell as usize] += multiplier * f64::from(paths);
            }
        }
        let on_all = self.cuts.iter().map(|cut| cut.multiplier).sum::<f64>() / players;
        bound.allow(2 * self.cuts.len() + 2, reliefs.iter().sum::<f64>() + on_all * cells as f64);
        reliefs.into_iter().map(|relief| on_all - relief).collect()
    }

    /// Drops the cuts that have no multiplier, and adds those of some random roots that are violated.
    pub fn renew(&mut self, shares: &[f64], monitor: &Monitor) -> Option<Work> {
        self.cuts.retain(|cut| cut.multiplier > 0.0);
        let empties = self.empties(shares);
        let most = self.most_pieces(&empties);
        let mut work = 0;
        for _ in 0..ROOTS_PER_STAGE {
            let root = self.rng.u32(..empties.len() as u32);
            let cut = self.tree(root, &empties);
            work += SEARCH_WORK * cut.terms.len() as Work;
            monitor.spend(SEARCH_WORK * cut.terms.len() as Work)?;
            if cut.group(&empties) > most + SEPARATION_MARGIN {
                self.cuts.push(cut);
            }
        }
        Some(work)
    }

    /// For each cut in turn, a Newton step: the gradient is its violation, and the curvature its variance.
    pub fn step(
        &mut self,
        shares: &mut [f64],
        temperature: f64,
        monitor: &Monitor,
    ) -> Option<Work> {
        let mut empties = self.empties(shares);
        let most = self.most_pieces(&empties);
        // The odds of each cell's being empty, by what factor they have changed.
        let mut factors = vec![1.0; empties.len()];
        let (mut total, mut work) = (0.0, 0);
        for cut in &mut self.cuts {
            let size = cut.terms.len() as f64;
            let spread = |&(cell, paths): &(u32, f32)| {
                let empty = empties[cell as usize];
                f64::from(paths * paths) * empty * (1.0 - empty)
            };
            let variance = 1e-9 + cut.terms.iter().map(spread).sum::<f64>();
            let to_zero = -cut.multiplier / temperature;
            let step = ((cut.group(&empties) - most) / variance)
                .clamp(-LONGEST_STEP / size, LONGEST_STEP / size)
                .max(to_zero);
            let is_worth_it = step.abs() * size > SHORTEST_STEP || step == to_zero && step < 0.0;
            let cut_work =
                cut.terms.len() as Work * if is_worth_it { RESCALE_WORK } else { TEST_WORK };
            work += cut_work;
            monitor.spend(cut_work)?;
            if !is_worth_it {
                continue;
            }
            cut.multiplier =
                if step == to_zero { 0.0 } else { cut.multiplier + step * temperature };
            total += step;
            // Most cells are leaves or near them.
            let few: [f64; 8] = std::array::from_fn(|paths| libm::exp(step * paths as f64));
            for &(cell, paths) in &cut.terms {
                let factor = few
                    .get(paths as usize)
                    .copied()
                    .unwrap_or_else(|| libm::exp(step * f64::from(paths)));
                let empty = &mut empties[cell as usize];
                *empty *= factor / (1.0 + *empty * (factor - 1.0));
                factors[cell as usize] *= factor;
            }
        }
        let rules = self.problem.rules;
        let on_all = libm::exp(-total / rules.players() as f64);
        for (shares, factor) in shares.chunks_exact_mut(rules.shades()).zip(factors) {
            shares[usize::from(rules.empty())] *= factor * on_all;
            normalise(shares);
        }
        Some(work)
    }

    fn empties(&self, shares: &[f64]) -> Vec<f64> {
        let rules = self.problem.rules;
        shares.chunks_exact(rules.shades()).map(|own| own[usize::from(rules.empty())]).collect()
    }

    fn most_pieces(&self, empties: &[f64]) -> f64 {
        let pieces = empties.len() as f64 - empties.iter().sum::<f64>();
        pieces / self.problem.rules.players() as f64 + self.lead
    }

    /// The most violated tree from this root: that of the shortest paths that are less than one cell
    /// empty, by Dijkstra's method.
    fn tree(&self, root: u32, empties: &[f64]) -> Cut {
        // A length belongs to a cell and not to a step, so the first path that reaches a cell is its shortest.
        let mut is_reached = vec![false; empties.len()];
        is_reached[root as usize] = true;
        // Each cell as it is settled, with its parent's place in this list. A positive float's bits sort as it does.
        let mut settled: Vec<(u32, usize)> = Vec::new();
        let mut waiting =
            BinaryHeap::from([Reverse(((empties[root as usize] + HOP).to_bits(), root, 0))]);
        while let Some(Reverse((length, cell, parent))) = waiting.pop() {
            for &next in &self.touching[cell as usize] {
                let length = f64::from_bits(length) + empties[next as usize] + HOP;
                if length < 1.0 && !std::mem::replace(&mut is_reached[next as usize], true) {
                    waiting.push(Reverse((length.to_bits(), next, settled.len())));
                }
            }
            settled.push((cell, parent));
        }
        let mut terms: Vec<_> = settled.iter().map(|&(cell, _)| (cell, 1.0)).collect();
        for (place, &(_, parent)) in settled.iter().enumerate().skip(1).rev() {
            terms[parent].1 += terms[place].1;
        }
        Cut { terms, multiplier: 0.0 }
    }
}

impl Cut {
    /// How many cells the root's group has at least.
    fn group(&self, empties: &[f64]) -> f64 {
        let lost =
            self.terms.iter().map(|&(cell, paths)| f64::from(paths) * empties[cell as usize]);
        self.terms.len() as f64 - lost.sum::<f64>()
    }
}
