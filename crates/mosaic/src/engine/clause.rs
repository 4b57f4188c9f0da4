//! Cutting planes: a game's rule as linear inequalities, stated only where a fractional board
//! violates them. The rule itself finds them, run by run.

use super::monitor::{Monitor, STEP_WORK};
pub(super) use crate::game::rule::members;
use crate::{
    Problem,
    game::rule::{FractionalBoard, Run, Shades},
};

/// Some cell of a run has a shade outside its set. So the shares that the cells have in their sets
/// sum to at most the run's length less one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Clause {
    first: u32,
    stride: u32,
    length: u8,
    /// The set of the run's first cell, and that of the others.
    sets: [Shades; 2],
}

impl Clause {
    fn new(run: Run, sets: [Shades; 2]) -> Self {
        Self { first: run.first as u32, stride: run.stride as u32, length: run.length as u8, sets }
    }

    /// Each cell with its set.
    #[inline]
    pub fn terms(self) -> impl ExactSizeIterator<Item = (usize, Shades)> {
        (0..u32::from(self.length)).map(move |along| {
            ((self.first + along * self.stride) as usize, self.sets[usize::from(along > 0)])
        })
    }

    pub fn limit(self) -> f64 {
        f64::from(self.length - 1)
    }
}

/// Calls `found` with each clause that is broken by more than `margin`, and with how much.
/// `shares` holds each cell's share of each shade.
pub(super) fn separate(
    problem: &Problem,
    shares: &[f64],
    margin: f64,
    monitor: &Monitor,
    mut found: impl FnMut(Clause, f64),
) -> Option<()> {
    let patterns = problem.rules.game().rule().patterns();
    let board = FractionalBoard::new(&problem.rules, shares, margin);
    for run in patterns.runs(problem.shape(), |first| board.present[first] != 0) {
        monitor.spend(STEP_WORK)?;
        patterns.separate(&board, run, |sets, violation| found(Clause::new(run, sets), violation));
    }
    Some(())
}
