//! Dual decomposition of the block objective: each 2×2 block picks a pattern of shades by itself.
//!
//! Neighbouring blocks must agree on the two cells that they share, and each cell with one block on
//! its shade. Those constraints get multipliers, which cancel on any real board, so the sum of every
//! block's cheapest pattern is a lower bound. Block coordinate ascent makes the marginals of the two
//! sides agree, as in smoothed min-sum diffusion. At best the bound equals the linear relaxation of
//! the thesis's y-variable model.
//!
//! The blocks can then be widened to the [`Windows`] of 3×3. An *edge* is the cells that a block shares
//! with a neighbour, and so is then two rows of three.

use std::ops::Range;

use super::{
    momentum::Multipliers,
    windows::{Marks, Triple, Windows},
};
use crate::{
    Point, Problem,
    board::Shape,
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

pub(super) const TOP: usize = 0;
pub(super) const BOTTOM: usize = 1;
pub(super) const LEFT: usize = 2;
pub(super) const RIGHT: usize = 3;

/// The sides of a block whose multipliers it owns. It adds them, and its neighbour subtracts them.
#[derive(Clone, Copy)]
enum Side {
    Right,
    Below,
}

/// The shades along each of a block's edges, as the digits of one number.
pub(super) type Edges = [u16; 4];

/// A pattern that a block may pick.
#[derive(Clone, Copy)]
struct Pattern {
    edges: Edges,
    /// Only in a window.
    marks: Marks,
    /// Its unnormalised softmin probability.
    weight: f32,
}

pub(super) struct Blocks<'a> {
    problem: &'a Problem,
    shades: usize,
    /// How many cells a block has each way.
    side: usize,
    /// A shape whose 2×2 blocks lie as these blocks do.
    grid: Shape,
    /// For each cell of an edge, its shade in each of the edge's patterns.
    digits: Vec<Vec<u8>>,
    windows: Option<Windows>,
    /// For each block, each of its two sides, and each pattern of that edge.
    edge_multipliers: Multipliers,
    /// For each cell and shade. The cell adds them, and its home block subtracts them.
    pub cell_multipliers: Multipliers,
    /// For each block, the patterns that are cheap enough to take part in this stage.
    active: Vec<Vec<Pattern>>,
}

impl<'a> Blocks<'a> {
    /// `None` if the board has no blocks, or too many patterns.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let is_usable = (1..=MOST_PATTERNS).contains(&(problem.patterns() as u64));
        is_usable.then(|| Self::of_side(problem, 2))
    }

    fn of_side(problem: &'a Problem, side: usize) -> Self {
        let (Shape { cols, rows }, shades) = (problem.shape(), problem.rules.shades());
        let grid = Shape { cols: cols + 2 - side, rows: rows + 2 - side };
        let along = (side * (side - 1)) as u32;
        let digit = |place: u32| {
            (0..shades.pow(along)).map(|edge| (edge / shades.pow(place) % shades) as u8).collect()
        };
        Self {
            problem,
            shades,
            side,
            grid,
            digits: (0..along).rev().map(digit).collect(),
            windows: None,
            edge_multipliers: Multipliers::new(grid.blocks() * 2 * shades.pow(along)),
            cell_multipliers: Multipliers::new(problem.variables()),
            active: vec![Vec::new(); grid.blocks()],
        }
    }

    /// Goes on with windows, from the present multipliers, and so from no lower a bound.
    pub fn widen(&mut self) {
        let mut edge_costs = Default::default();
        let mut costs = Vec::new();
        for block in 0..self.active.len() {
            self.edge_costs(block, &mut edge_costs);
            self.each_pattern(block, &edge_costs, |cost, _| costs.push(cost));
        }
        let windows = Windows::new(self.problem, costs, &self.cell_multipliers, self.size());
        let cell_multipliers = std::mem::take(&mut self.cell_multipliers);
        *self = Self { windows: Some(windows), cell_multipliers, ..Self::of_side(self.problem, 3) };
    }

    pub fn extrapolate(&mut self, temperature: f64) {
        self.edge_multipliers.extrapolate(temperature);
        self.cell_multipliers.extrapolate(temperature);
    }

    /// A cell's home block, the edge of it that holds the cell, and its place in that edge.
    fn home(&self, cell: usize) -> (usize, usize, usize) {
        let (shape, side) = (self.problem.shape(), self.side);
        let Point { row, col } = shape.point(cell);
        let start = |index: usize, length: usize| index.saturating_sub(side - 2).min(length - side);
        let (top, left) = (start(row, shape.rows), start(col, shape.cols));
        let (edge, first_row) = if row - top < side - 1 { (TOP, top) } else { (BOTTOM, top + 1) };
        (top * (self.grid.cols - 1) + left, edge, (row - first_row) * side + col - left)
    }

    fn top_left(&self, block: usize) -> Point {
        Point { row: block / (self.grid.cols - 1), col: block % (self.grid.cols - 1) }
    }

    fn edge_patterns(&self) -> usize {
        self.digits[0].len()
    }

    /// Where the multipliers of one side of a block begin in `edge_multipliers`.
    fn link(&self, block: usize, towards: Side) -> usize {
        (2 * block + towards as usize) * self.edge_patterns()
    }

    /// What the multipliers add to a block's cost, for each of its edges and each of their patterns.
    fn edge_costs(&self, block: usize, edge_costs: &mut [Vec<f64>; 4]) {
        let pairs = self.edge_patterns();
        let [left, above] = self.grid.blocks_before(block);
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
        let Point { row, col } = self.top_left(block);
        for (down, right) in (0..self.side).flat_map(|down| (0..self.side).map(move |x| (down, x)))
        {
            let cell = self.problem.shape().cell(Point { row: row + down, col: col + right });
            let (home, edge, place) = self.home(cell);
            if home != block {
                continue;
            }
            for (&shade, cost) in self.digits[place].iter().zip(&mut edge_costs[edge]) {
                let share = self.problem.share(cell, shade.into());
                let paid = self.windows.as_ref().map_or(0.0, |windows| windows.paid[share]);
                *cost -= self.cell_multipliers[share] - paid;
            }
        }
    }

    /// Calls `found` with every pattern of a 2×2 block and its cost, in the order of their shades.
    fn each_pattern(
        &self,
        block: usize,
        edge_costs: &[Vec<f64>; 4],
        mut found: impl FnMut(f64, Edges),
    ) {
        let Self { problem, shades, .. } = *self;
        let pairs = || self.digits[0].iter().zip(&self.digits[1]).map(|(&a, &b)| (a, b));
        let [a, b, c, d] = problem.shape().block(block);
        let lower: Vec<Colour> = pairs()
            .map(|(left, right)| together(problem.excess(c, left), problem.excess(d, right)))
            .collect();
        for (top, (first, second)) in pairs().enumerate() {
            let upper = together(problem.excess(a, first), problem.excess(b, second));
            for (bottom, (third, fourth)) in pairs().enumerate() {
                let [left, right] = [(first, third), (second, fourth)]
                    .map(|(above, below)| usize::from(above) * shades + usize::from(below));
                let on_edges = edge_costs[TOP][top]
                    + edge_costs[BOTTOM][bottom]
                    + edge_costs[LEFT][left]
                    + edge_costs[RIGHT][right];
                let cost = on_edges + cost_of(together(upper, lower[bottom]));
                found(cost, [top, bottom, left, right].map(|edge| edge as u16));
            }
        }
    }

    /// The largest number that goes into a pattern's cost.
    fn size(&self) -> f64 {
        let heaviest = 16.0 * self.problem.weights.iter().copied().fold(1.0, f64::max);
        let own = self.windows.as_ref().map_or(heaviest, |windows| windows.size);
        let multipliers = self.edge_multipliers.iter().chain(self.cell_multipliers.iter());
        multipliers.fold(own, |size: f64, cost| size.max(cost.abs()))
    }

    /// Evaluates every pattern of every block: adds the cheapest to `bound`, and keeps those near it.
    /// A window's patterns that have a triple among the `charges` cost that much more.
    pub fn evaluate(
        &mut self,
        charges: impl Iterator<Item = (Triple, f64)>,
        temperature: f64,
        bound: &mut SafeSum,
        monitor: &Monitor,
    ) -> Option<Work> {
        let mut edge_costs = Default::default();
        let mut near: Vec<(f64, Edges)> = Vec::new();
        let mut work = 0;
        let range = ACTIVE_RANGE * temperature;
        let mut charged = vec![Vec::new(); self.active.len()];
        charges.for_each(|charge| charged[charge.0.window as usize].push(charge));
        for (block, charges) in charged.iter().enumerate() {
            self.edge_costs(block, &mut edge_costs);
            near.clear();
            let (least, tried) = if let Some(windows) = &self.windows {
                windows.add_blocks(self.top_left(block), &mut edge_costs);
                let diagonals = windows.add_charges(charges, &mut edge_costs);
                bound
                    .allow(charges.len() + 8, charges.iter().map(|(_, charge)| charge.abs()).sum());
                windows.near_cheapest(&edge_costs, &diagonals, range, &mut near)
            } else {
                let mut least = f64::INFINITY;
                self.each_pattern(block, &edge_costs, |cost, edges| {
                    if cost <= least + range {
                        least = least.min(cost);
                        near.push((cost, edges));
                    }
                });
                (least, self.edge_patterns().pow(2))
            };
            near.retain(|&(cost, _)| cost <= least + range);
            if near.len() > MOST_ACTIVE {
                near.select_nth_unstable_by(MOST_ACTIVE, |a, b| a.0.total_cmp(&b.0));
                near.truncate(MOST_ACTIVE);
            }
            let weigh = |&(cost, edges): &(f64, Edges)| Pattern {
                edges,
                marks: self.windows.as_ref().map_or(0, |windows| windows.marks(edges)),
                weight: libm::expf(((least - cost) / temperature) as f32),
            };
            self.active[block].clear();
            self.active[block].extend(near.iter().map(weigh));
            bound.add(least);
            let block_work = 3 * tried + 15 * near.len() + 300;
            work += block_work as Work;
            monitor.spend(block_work as Work)?;
        }
        bound.allow(100 * (self.side - 1).pow(2) * self.active.len(), self.size());
        Some(work)
    }

    /// The share of its window's patterns that have this triple.
    pub fn share_of(&self, triple: Triple) -> f32 {
        let ([asked, wanted], mut own, mut all) = (triple.test(), 0.0, 0.0);
        for pattern in &self.active[triple.window as usize] {
            own += if pattern.marks & asked == wanted { pattern.weight } else { 0.0 };
            all += pattern.weight;
        }
        own / all
    }

    /// Multiplies the weights of those patterns.
    pub fn scale(&mut self, triple: Triple, factor: f32) {
        let [asked, wanted] = triple.test();
        for pattern in &mut self.active[triple.window as usize] {
            pattern.weight *= if pattern.marks & asked == wanted { factor } else { 1.0 };
        }
    }

    /// The work of [`share_of`](Self::share_of), or of [`scale`](Self::scale).
    pub fn work_of(&self, triple: Triple) -> Work {
        10 + self.active[triple.window as usize].len() as Work
    }

    /// Brings each block's marginals on its edges closer to its neighbours'.
    pub fn agree_with_neighbours(&mut self, temperature: f64, monitor: &Monitor) -> Option<Work> {
        let pairs = self.edge_patterns();
        let mut marginals = vec![[0.0_f32; 2]; pairs];
        let mut work = 0;
        for block in 0..self.active.len() {
            let [right, below] = self.grid.blocks_after(block);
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
        let mut marginal = vec![0.0_f32; self.shades];
        let mut work = 0;
        for (cell, shares) in shares.chunks_exact_mut(self.shades).enumerate() {
            let (block, edge, place) = self.home(cell);
            let digits = &self.digits[place];
            let shade = |pattern: &Pattern| usize::from(digits[usize::from(pattern.edges[edge])]);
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
