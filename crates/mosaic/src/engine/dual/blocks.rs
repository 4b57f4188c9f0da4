//! Dual decomposition of the block objective: each 2×2 block picks a pattern of shades by itself.
//!
//! Neighbouring blocks must agree on the two cells that they share, and each cell with one block on
//! its shade. Those constraints get multipliers, which cancel on any real board, so the sum of every
//! block's cheapest pattern is a lower bound. Block coordinate ascent makes the marginals of the two
//! sides agree, as in smoothed min-sum diffusion. At best the bound equals the linear relaxation of
//! the thesis's y-variable model.

use std::ops::Range;

use super::momentum::Multipliers;
use crate::{
    Problem,
    engine::{
        monitor::{Monitor, Work},
        safe_sum::SafeSum,
    },
    palette::Colour,
    problem::score::{cost_of, together},
};

/// Patterns costlier than the cheapest by more than this many temperatures are left out of sweeps.
const ACTIVE_RANGE: f64 = 11.0;
/// The weight that stands for all the patterns left out. It also damps the steps.
const INACTIVE_WEIGHT: f32 = 1e-4;
/// The most patterns kept for a block.
const MOST_ACTIVE: usize = 600;
/// Every pattern is evaluated at every stage, which is too slow beyond this many.
const MOST_PATTERNS: u64 = 400_000_000;

/// Keeps a pattern's weight from underflowing to zero, from which it could not return.
const LEAST_WEIGHT: f32 = 1e-20;
/// Half the logarithm of two marginals' ratio would balance them. Where they are already close,
/// over-relaxation converges sooner.
const PLAIN_STEP: f32 = 0.5;
const OVER_RELAXED_STEP: f32 = 0.7;
const CLOSE_RATIOS: Range<f32> = 0.3..3.3;

const TOP: usize = 0;
const BOTTOM: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

/// The sides of a block whose multipliers it owns. It adds them, and its neighbour subtracts them.
#[derive(Clone, Copy)]
enum Side {
    Right,
    Below,
}

/// The two shades along each of a block's edges, as the digits of one number.
type Edges = [u8; 4];
const _: () = assert!((crate::MAX_PLAYERS + 1).pow(2) <= 1 << u8::BITS);

/// A pattern that a block may pick.
#[derive(Clone, Copy)]
struct Pattern {
    edges: Edges,
    /// Its unnormalised softmin probability.
    weight: f32,
}

pub(super) struct Blocks<'a> {
    problem: &'a Problem,
    shades: usize,
    /// For each block, each of its two sides, and each pair of shades there.
    edge_multipliers: Multipliers,
    /// For each cell and shade. The cell adds them, and its home block subtracts them.
    pub cell_multipliers: Multipliers,
    /// For each block, the patterns that are cheap enough to take part in this stage.
    active: Vec<Vec<Pattern>>,
}

impl<'a> Blocks<'a> {
    /// `None` if the board has no blocks, or too many patterns.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let (blocks, shades) = (problem.blocks(), problem.rules.shades());
        (1..=MOST_PATTERNS).contains(&(problem.patterns() as u64)).then(|| Self {
            problem,
            shades,
            edge_multipliers: Multipliers::new(blocks * 2 * shades * shades),
            cell_multipliers: Multipliers::new(problem.variables()),
            active: vec![Vec::new(); blocks],
        })
    }

    pub fn extrapolate(&mut self, temperature: f64) {
        self.edge_multipliers.extrapolate(temperature);
        self.cell_multipliers.extrapolate(temperature);
    }

    /// A cell's home block, the edge of it that holds the cell, and whether it comes first there.
    fn home(&self, cell: usize) -> (usize, usize, bool) {
        let (block, corner) = self.problem.shape().block_of(cell);
        (block, if corner < 2 { TOP } else { BOTTOM }, corner % 2 == 0)
    }

    fn edge(&self, first: usize, second: usize) -> usize {
        first * self.shades + second
    }

    fn digit(&self, edge: u8, first: bool) -> usize {
        usize::from(if first { edge / self.shades as u8 } else { edge % self.shades as u8 })
    }

    /// Where the multipliers of one side of a block begin in `edge_multipliers`.
    fn link(&self, block: usize, towards: Side) -> usize {
        (2 * block + towards as usize) * self.shades * self.shades
    }

    /// What the multipliers add to a block's cost, for each of its edges and each pair of shades.
    fn edge_costs(&self, block: usize, edge_costs: &mut [Vec<f64>; 4]) {
        let pairs = self.shades * self.shades;
        let [left, above] = self.problem.shape().blocks_before(block);
        let links = [
            (above, Side::Below, -1.0),
            (Some(block), Side::Below, 1.0),
            (left, Side::Right, -1.0),
            (Some(block), Side::Right, 1.0),
        ];
        for (costs, (owner, towards, sign)) in edge_costs.iter_mut().zip(links) {
            costs.clear();
            if let Some(owner) = owner {
                let multipliers = &self.edge_multipliers[self.link(owner, towards)..][..pairs];
                costs.extend(multipliers.iter().map(|multiplier| sign * multiplier));
            } else {
                costs.resize(pairs, 0.0);
            }
        }
        for cell in self.problem.shape().block(block) {
            let (home, edge, first) = self.home(cell);
            if home != block {
                continue;
            }
            for (pattern, cost) in (0..).zip(&mut edge_costs[edge]) {
                *cost -=
                    self.cell_multipliers[self.problem.share(cell, self.digit(pattern, first))];
            }
        }
    }

    /// Evaluates every pattern of every block: adds the cheapest to `bound`, and keeps those near it.
    pub fn evaluate(
        &mut self,
        temperature: f64,
        bound: &mut SafeSum,
        monitor: &Monitor,
    ) -> Option<Work> {
        let Self { problem, shades, .. } = *self;
        // The excess of each pattern of a block's upper row, and of its lower one.
        let mut rows: [Vec<Colour>; 2] = Default::default();
        let pairs: Vec<(usize, usize)> = (0..(shades * shades) as u8)
            .map(|edge| (self.digit(edge, true), self.digit(edge, false)))
            .collect();
        let mut edge_costs = Default::default();
        let mut near: Vec<(f64, Edges)> = Vec::new();
        let mut work = 0;
        for block in 0..self.active.len() {
            self.edge_costs(block, &mut edge_costs);
            let cells = problem.shape().block(block);
            for (sums, row) in rows.iter_mut().zip(cells.as_chunks::<2>().0) {
                let sum = |&(a, b): &(usize, usize)| {
                    together(problem.excess(row[0], a as u8), problem.excess(row[1], b as u8))
                };
                sums.clear();
                sums.extend(pairs.iter().map(sum));
            }
            let mut least = f64::INFINITY;
            near.clear();
            for (top, &(a, b)) in pairs.iter().enumerate() {
                for (bottom, &(c, d)) in pairs.iter().enumerate() {
                    let (left, right) = (self.edge(a, c), self.edge(b, d));
                    let on_edges = edge_costs[TOP][top]
                        + edge_costs[BOTTOM][bottom]
                        + edge_costs[LEFT][left]
                        + edge_costs[RIGHT][right];
                    let cost = on_edges + cost_of(together(rows[0][top], rows[1][bottom]));
                    if cost <= least + ACTIVE_RANGE * temperature {
                        least = least.min(cost);
                        near.push((cost, [top, bottom, left, right].map(|edge| edge as u8)));
                    }
                }
            }
            near.retain(|&(cost, _)| cost <= least + ACTIVE_RANGE * temperature);
            if near.len() > MOST_ACTIVE {
                near.select_nth_unstable_by(MOST_ACTIVE, |a, b| a.0.total_cmp(&b.0));
                near.truncate(MOST_ACTIVE);
            }
            let weigh = |&(cost, edges): &(f64, Edges)| Pattern {
                edges,
                weight: libm::expf(((least - cost) / temperature) as f32),
            };
            self.active[block].clear();
            self.active[block].extend(near.iter().map(weigh));
            bound.add(least);
            let block_work = 3 * pairs.len() * pairs.len() + 15 * near.len() + 300;
            work += block_work as Work;
            monitor.spend(block_work as Work)?;
        }
        let size =
            self.edge_multipliers.iter().chain(self.cell_multipliers.iter()).fold(
                16.0 * problem.weights.iter().copied().fold(1.0, f64::max),
                |size: f64, cost| size.max(cost.abs()),
            );
        bound.allow(100 * self.active.len(), size);
        Some(work)
    }

    /// Brings each block's marginals on its edges closer to its neighbours'.
    pub fn agree_with_neighbours(&mut self, temperature: f64, monitor: &Monitor) -> Option<Work> {
        let pairs = self.shades * self.shades;
        let mut marginals = vec![[0.0_f32; 2]; pairs];
        let mut work = 0;
        for block in 0..self.active.len() {
            let [right, below] = self.problem.shape().blocks_after(block);
            let right = right.map(|neighbour| (neighbour, LEFT, RIGHT, Side::Right));
            let below = below.map(|neighbour| (neighbour, TOP, BOTTOM, Side::Below));
            for (neighbour, their_edge, own_edge, towards) in right.into_iter().chain(below) {
                let sides = [(0, block, own_edge), (1, neighbour, their_edge)];
                let mut totals = [0.0; 2];
                for (side, holder, edge) in sides {
                    for pattern in &self.active[holder] {
                        marginals[usize::from(pattern.edges[edge])][side] += pattern.weight;
                        totals[side] += pattern.weight;
                    }
                }
                // Each marginal is then replaced by the factor on its patterns' weights.
                for (index, marginal) in (self.link(block, towards)..).zip(&mut marginals) {
                    if *marginal == [0.0; 2] {
                        continue;
                    }
                    let step = balancing_step(marginal[0] / totals[0], marginal[1] / totals[1]);
                    let gain = libm::expf(self.edge_multipliers.step_within_trust(
                        index,
                        step,
                        temperature,
                    ));
                    *marginal = [1.0 / (gain * totals[0]), gain / totals[1]];
                    work += 25;
                }
                for (side, holder, edge) in sides {
                    for pattern in &mut self.active[holder] {
                        pattern.weight = (pattern.weight
                            * marginals[usize::from(pattern.edges[edge])][side])
                            .max(LEAST_WEIGHT);
                    }
                }
                marginals.fill([0.0; 2]);
                let link_work = 10 * self.active[block].len() + pairs + 30;
                work += link_work as Work;
                monitor.spend(link_work as Work)?;
            }
        }
        Some(work)
    }

    /// Brings each cell's shares closer to its home block's marginals, and leaves them unnormalised.
    pub fn agree_with_cells(
        &mut self,
        temperature: f64,
        shares: &mut [f64],
        monitor: &Monitor,
    ) -> Option<Work> {
        let digits = [false, true].map(|first| {
            (0..(self.shades * self.shades) as u8)
                .map(|edge| self.digit(edge, first))
                .collect::<Vec<_>>()
        });
        let mut marginal = vec![0.0_f32; self.shades];
        let mut work = 0;
        for (cell, shares) in shares.chunks_exact_mut(self.shades).enumerate() {
            let (block, edge, first) = self.home(cell);
            let shade =
                |pattern: &Pattern| digits[usize::from(first)][usize::from(pattern.edges[edge])];
            self.active[block]
                .iter()
                .for_each(|pattern| marginal[shade(pattern)] += pattern.weight);
            let total: f32 = marginal.iter().sum();
            for ((share, marginal), index) in
                shares.iter_mut().zip(&mut marginal).zip(self.problem.share(cell, 0)..)
            {
                let step = balancing_step(*share as f32, *marginal / total);
                let gain =
                    libm::expf(self.cell_multipliers.step_within_trust(index, step, temperature));
                *share /= f64::from(gain);
                *marginal = gain / total;
            }
            self.active[block]
                .iter_mut()
                .for_each(|pattern| pattern.weight *= marginal[shade(pattern)]);
            marginal.fill(0.0);
            let cell_work = 5 * self.active[block].len() + 25 * self.shades;
            work += cell_work as Work;
            monitor.spend(cell_work as Work)?;
        }
        Some(work)
    }
}

/// By how many temperatures to raise a choice's cost on the side whose marginal for it is `own`,
/// and lower it on the other.
#[inline]
fn balancing_step(own: f32, other: f32) -> f32 {
    let ratio = (own + INACTIVE_WEIGHT) / (other + INACTIVE_WEIGHT);
    libm::logf(ratio) * if CLOSE_RATIOS.contains(&ratio) { OVER_RELAXED_STEP } else { PLAIN_STEP }
}
