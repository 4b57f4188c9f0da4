//! The block objective, with each 2×2 block picking a pattern of shades by itself.
//!
//! Neighbouring blocks pay one another for the two cells that they share, and each cell pays one
//! block for its shade. The payments cancel on any real board, so the sum of every block's cheapest
//! pattern is a lower bound. At best it equals the relaxation of the thesis's y-variable model.

use super::momentum::Prices;
use crate::{
    Problem,
    engine::{
        monitor::{Monitor, Work},
        safe_sum::SafeSum,
    },
    palette::Colour,
    problem::score::{cost_of, together},
};

/// Patterns dearer than the cheapest by more than this many temperatures are left out of sweeps.
const HORIZON: f64 = 11.0;
/// The weight that stands for all the patterns left out. It also damps the steps.
const UNSEEN: f32 = 1e-4;
/// The most patterns kept for a block.
const MOST_LIVE: usize = 600;
/// Every pattern is priced at every stage, which is too slow beyond this many.
const MOST_PATTERNS: u64 = 400_000_000;

const TOP: usize = 0;
const BOTTOM: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

/// The neighbours that a block pays.
#[derive(Clone, Copy)]
enum Payee {
    Right,
    Below,
}

/// The two shades along each of a block's edges, as the digits of one number.
type Edges = [u8; 4];
const _: () = assert!((crate::MAX_PLAYERS + 1).pow(2) <= 1 << u8::BITS);

/// A pattern that a block may pick.
#[derive(Clone, Copy)]
struct Live {
    edges: Edges,
    weight: f32,
}

pub(super) struct Blocks<'a> {
    problem: &'a Problem,
    shades: usize,
    /// For each block, what it pays its right neighbour and then its lower one, for each edge.
    to_neighbours: Prices,
    /// For each cell and shade, what the cell pays its block.
    pub from_cells: Prices,
    live: Vec<Vec<Live>>,
}

impl<'a> Blocks<'a> {
    /// `None` if the board has no blocks, or too many patterns.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let (blocks, shades) = (problem.blocks(), problem.rules.shades());
        (1..=MOST_PATTERNS).contains(&(problem.patterns() as u64)).then(|| Self {
            problem,
            shades,
            to_neighbours: Prices::new(blocks * 2 * shades * shades),
            from_cells: Prices::new(problem.variables()),
            live: vec![Vec::new(); blocks],
        })
    }

    pub fn coast(&mut self, temperature: f64) {
        self.to_neighbours.coast(temperature);
        self.from_cells.coast(temperature);
    }

    /// The block that a cell pays, the edge of it that holds the cell, and whether it comes first there.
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

    /// Where a block's payments to one neighbour begin in `to_neighbours`.
    fn link(&self, block: usize, payee: Payee) -> usize {
        (2 * block + payee as usize) * self.shades * self.shades
    }

    /// What a block pays for each pattern of each of its edges.
    fn payments(&self, block: usize, payments: &mut [Vec<f64>; 4]) {
        let pairs = self.shades * self.shades;
        let [left, above] = self.problem.shape().blocks_before(block);
        let links = [
            (above, Payee::Below, -1.0),
            (Some(block), Payee::Below, 1.0),
            (left, Payee::Right, -1.0),
            (Some(block), Payee::Right, 1.0),
        ];
        for (payments, (payer, payee, sign)) in payments.iter_mut().zip(links) {
            payments.clear();
            payments.extend((0..pairs).map(|edge| {
                payer.map_or(0.0, |payer| sign * self.to_neighbours[self.link(payer, payee) + edge])
            }));
        }
        for cell in self.problem.shape().block(block) {
            let (home, edge, first) = self.home(cell);
            for (pattern, payment) in (0..).zip(&mut payments[edge]).filter(|_| home == block) {
                *payment -= self.from_cells[self.problem.share(cell, self.digit(pattern, first))];
            }
        }
    }

    /// Prices every pattern of every block: adds the cheapest to `bound`, and keeps those near it.
    pub fn refresh(
        &mut self,
        temperature: f64,
        bound: &mut SafeSum,
        monitor: &Monitor,
    ) -> Option<Work> {
        let (problem, shades) = (self.problem, self.shades);
        // The excess of each pattern of a block's upper row, and of its lower one.
        let mut rows: [Vec<Colour>; 2] = Default::default();
        let pairs: Vec<(usize, usize)> = (0..(shades * shades) as u8)
            .map(|edge| (self.digit(edge, true), self.digit(edge, false)))
            .collect();
        let (mut payments, mut near, mut work) =
            (Default::default(), Vec::<(f64, Edges)>::new(), 0);
        for block in 0..self.live.len() {
            self.payments(block, &mut payments);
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
                    let paid = payments[TOP][top]
                        + payments[BOTTOM][bottom]
                        + payments[LEFT][left]
                        + payments[RIGHT][right];
                    let cost = paid + cost_of(together(rows[0][top], rows[1][bottom]));
                    if cost <= least + HORIZON * temperature {
                        least = least.min(cost);
                        near.push((cost, [top, bottom, left, right].map(|edge| edge as u8)));
                    }
                }
            }
            near.retain(|&(cost, _)| cost <= least + HORIZON * temperature);
            if near.len() > MOST_LIVE {
                near.select_nth_unstable_by(MOST_LIVE, |a, b| a.0.total_cmp(&b.0));
                near.truncate(MOST_LIVE);
            }
            let weigh = |&(cost, edges): &(f64, Edges)| Live {
                edges,
                weight: (((least - cost) / temperature) as f32).exp(),
            };
            self.live[block].clear();
            self.live[block].extend(near.iter().map(weigh));
            bound.add(least);
            let block_work = 3 * pairs.len() * pairs.len() + 15 * near.len() + 300;
            work += block_work as Work;
            monitor.spend(block_work as Work)?;
        }
        let size = self.to_neighbours.iter().chain(self.from_cells.iter()).fold(
            16.0 * problem.weights.iter().copied().fold(1.0, f64::max),
            |size: f64, payment| size.max(payment.abs()),
        );
        bound.allow(100 * self.live.len(), size);
        Some(work)
    }

    /// Brings each block's view of its edges closer to its neighbours'.
    pub fn agree_with_neighbours(&mut self, temperature: f64, monitor: &Monitor) -> Option<Work> {
        let pairs = self.shades * self.shades;
        let (mut views, mut work) = (vec![[0.0_f32; 2]; pairs], 0);
        for block in 0..self.live.len() {
            let [right, below] = self.problem.shape().blocks_after(block);
            let right = right.map(|neighbour| (neighbour, LEFT, RIGHT, Payee::Right));
            let below = below.map(|neighbour| (neighbour, TOP, BOTTOM, Payee::Below));
            for (neighbour, their_edge, own_edge, payee) in right.into_iter().chain(below) {
                let (sides, mut totals) =
                    ([(0, block, own_edge), (1, neighbour, their_edge)], [0.0; 2]);
                for (side, holder, edge) in sides {
                    for pattern in &self.live[holder] {
                        views[usize::from(pattern.edges[edge])][side] += pattern.weight;
                        totals[side] += pattern.weight;
                    }
                }
                for (index, view) in (self.link(block, payee)..)
                    .zip(&mut views)
                    .filter(|(_, view)| **view != [0.0; 2])
                {
                    let gain = self
                        .to_neighbours
                        .nudge(index, meet(view[0] / totals[0], view[1] / totals[1]), temperature)
                        .exp();
                    *view = [1.0 / (gain * totals[0]), gain / totals[1]];
                    work += 25;
                }
                for (side, holder, edge) in sides {
                    for pattern in &mut self.live[holder] {
                        pattern.weight = (pattern.weight
                            * views[usize::from(pattern.edges[edge])][side])
                            .max(1e-20);
                    }
                }
                views.fill([0.0; 2]);
                let link_work = 10 * self.live[block].len() + pairs + 30;
                work += link_work as Work;
                monitor.spend(link_work as Work)?;
            }
        }
        Some(work)
    }

    /// Brings each cell's shares closer to its block's view of it. They are left unnormalised.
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
        let (mut view, mut work) = (vec![0.0_f32; self.shades], 0);
        for (cell, shares) in shares.chunks_exact_mut(self.shades).enumerate() {
            let (block, edge, first) = self.home(cell);
            let shade =
                |pattern: &Live| digits[usize::from(first)][usize::from(pattern.edges[edge])];
            self.live[block].iter().for_each(|pattern| view[shade(pattern)] += pattern.weight);
            let total: f32 = view.iter().sum();
            for ((share, view), index) in
                shares.iter_mut().zip(&mut view).zip(self.problem.share(cell, 0)..)
            {
                let gain = self
                    .from_cells
                    .nudge(index, meet(*share as f32, *view / total), temperature)
                    .exp();
                *share /= f64::from(gain);
                *view = gain / total;
            }
            self.live[block].iter_mut().for_each(|pattern| pattern.weight *= view[shade(pattern)]);
            view.fill(0.0);
            let cell_work = 5 * self.live[block].len() + 25 * self.shades;
            work += cell_work as Work;
            monitor.spend(cell_work as Work)?;
        }
        Some(work)
    }
}

/// By how many temperatures the side with weight `own` should pay more for something to which the
/// other side gives `other`. Half the logarithm would balance them; going further converges sooner.
#[inline]
fn meet(own: f32, other: f32) -> f32 {
    let ratio = (own + UNSEEN) / (other + UNSEEN);
    ratio.ln() * if (0.3..3.3).contains(&ratio) { 0.7 } else { 0.5 }
}
