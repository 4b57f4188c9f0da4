//! Cutting planes for the block objective: a run of one player's pieces that has begun must end in time.
//!
//! The plain clause against five in a row sees only each cell's shares. A mixture of upright and level
//! stripes passes it, though every board in that mixture breaks the rule. But each three cells of
//! a run lie in one window, which knows their shares together. So: if the run's first three cells are
//! the player's, then two later neighbours are, and are followed by a cell that is not.

use std::collections::HashSet;

use super::{
    blocks::Blocks,
    momentum::Multipliers,
    windows::{Triple, Windows},
};
use crate::{
    Problem,
    engine::monitor::{Monitor, Work},
    game::rule::{Forbidden, Run},
};

/// A cut gets a multiplier once it is violated by this much.
const SEPARATION_MARGIN: f32 = 0.02;
const LONGEST_STEP: f32 = 1.0;
const SHORTEST_STEP: f32 = 3e-3;

/// One player on one run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cut {
    first: u32,
    stride: u32,
    shade: u8,
}

pub(super) struct RunCuts<'a> {
    problem: &'a Problem,
    length: usize,
    known: HashSet<Cut>,
    /// For each known cut in turn, its triples.
    triples: Vec<Triple>,
    pub multipliers: Multipliers,
}

impl<'a> RunCuts<'a> {
    /// `None` unless the rule forbids runs of neighbouring cells, and the board can have windows.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let patterns = problem.rules.game().rule().patterns();
        let Forbidden::OnePlayer { length } = patterns.forbidden else { return None };
        let is_near = patterns.steps.iter().all(|&(down, right)| down.abs().max(right.abs()) == 1);
        (is_near && length >= 3 && Windows::suit(problem)).then(|| Self {
            problem,
            length,
            known: HashSet::new(),
            triples: Vec::new(),
            multipliers: Multipliers::default(),
        })
    }

    /// Each triple of each cut, with what the cut's multiplier adds to the patterns that have it.
    pub fn charges(&self) -> impl Iterator<Item = (Triple, f64)> {
        let cuts = self.triples.chunks_exact(self.length - 2).zip(self.multipliers.iter());
        cuts.filter(|&(_, &multiplier)| multiplier > 0.0).flat_map(|(triples, &multiplier)| {
            triples.iter().map(move |&triple| (triple, f64::from(sign(triple)) * multiplier))
        })
    }

    pub fn add_violated(&mut self, blocks: &Blocks, monitor: &Monitor) -> Option<Work> {
        let (problem, mut work) = (self.problem, 0);
        for run in problem.rules.game().rule().patterns().runs(problem.shape(), |_| true) {
            for shade in problem.rules.player_shades() {
                let cut = Cut { first: run.first as u32, stride: run.stride as u32, shade };
                let triples = triples_of(problem, run, shade);
                let mut violation = 0.0;
                for triple in triples.clone() {
                    monitor.spend(blocks.work_of(triple))?;
                    work += blocks.work_of(triple);
                    violation += sign(triple) * blocks.share_of(triple);
                    if violation <= SEPARATION_MARGIN {
                        break;
                    }
                }
                if violation > SEPARATION_MARGIN && self.known.insert(cut) {
                    self.triples.extend(triples);
                }
            }
        }
        self.multipliers.grow(self.known.len());
        Some(work)
    }

    /// For each cut in turn, a Newton step: the gradient is its violation, and the curvature its variance.
    pub fn step(
        &mut self,
        blocks: &mut Blocks,
        temperature: f64,
        monitor: &Monitor,
    ) -> Option<Work> {
        let work = self.triples.iter().map(|&triple| 2 * blocks.work_of(triple)).sum();
        monitor.spend(work)?;
        for (index, triples) in self.triples.chunks_exact(self.length - 2).enumerate() {
            let (mut violation, mut variance) = (0.0, 1e-4);
            for &triple in triples {
                let share = blocks.share_of(triple);
                violation += sign(triple) * share;
                variance += share * (1.0 - share);
            }
            let to_zero = (-self.multipliers[index] / temperature) as f32;
            let step = (violation / variance).clamp(-LONGEST_STEP, LONGEST_STEP).max(to_zero);
            if step.abs() > SHORTEST_STEP {
                let step = self.multipliers.step_within_trust(index, step, temperature);
                let factor = libm::expf(-step);
                for &triple in triples {
                    blocks.scale(triple, if triple.is_alike { factor } else { factor.recip() });
                }
            }
        }
        Some(work)
    }
}

/// The start of a run counts for its cut, and each possible end against it.
fn sign(triple: Triple) -> f32 {
    if triple.is_alike { 1.0 } else { -1.0 }
}

fn triples_of(problem: &Problem, run: Run, shade: u8) -> impl Iterator<Item = Triple> + Clone {
    run.cells().take(run.length - 2).enumerate().map(move |(along, first)| {
        let cells = [0, 1, 2].map(|steps| first + steps * run.stride);
        Triple::new(problem.shape(), cells, shade, along == 0)
    })
}
