//! A game's rule as linear inequalities, stated only where a fractional board breaks them.

use super::monitor::{Monitor, STEP_WORK};
use crate::{
    Problem,
    game::{Ban, Run},
};

/// A set of shades, as bits.
pub(super) type Shades = u16;
const _: () = assert!(crate::MAX_PLAYERS < Shades::BITS as usize);

pub(super) fn members(mut shades: Shades) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (shades != 0).then(|| shades.trailing_zeros() as usize)?;
        shades &= shades - 1;
        Some(lowest)
    })
}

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
    let (rules, rule) = (problem.rules, problem.rules.game().rule());
    let share = |cell: usize, shade: usize| shares[problem.share(cell, shade)];
    let players: Shades = rules.player_shades().map(|shade| 1 << shade).sum();
    let present = |cell: usize| {
        members(players)
            .filter(|&shade| share(cell, shade) > margin.max(1e-9))
            .map(|shade| 1 << shade)
            .sum()
    };
    let present: Vec<Shades> = (0..problem.shape().cells()).map(present).collect();
    for run in rule.runs_from(problem.shape(), |first| present[first] != 0) {
        monitor.spend(STEP_WORK)?;
        match rule.ban {
            Ban::OnePlayer { length } => {
                for shade in
                    members(run.cells().fold(players, |common, cell| common & present[cell]))
                {
                    let excess = run.cells().map(|cell| share(cell, shade)).sum::<f64>()
                        - (length - 1) as f64;
                    if excess > margin {
                        found(Clause::new(run, [1 << shade; 2]), excess);
                    }
                }
            }
            Ban::Capture => {}
            Ban::TwoPlayers => {
                // Any split of the players gives a clause. The most broken gives each player to the
                // cell with more of it, and those that neither has to the nearer in tone.
                let (a, b) = (run.first, run.first + run.stride);
                let either = present[a] | present[b];
                let excess =
                    members(either).map(|shade| share(a, shade).max(share(b, shade))).sum::<f64>()
                        - 1.0;
                if excess > margin {
                    let nearest = |shade: usize| {
                        members(either).min_by_key(|other| other.abs_diff(shade)).unwrap_or(shade)
                    };
                    let first = members(players)
                        .filter(|&shade| share(a, nearest(shade)) > share(b, nearest(shade)));
                    let first: Shades = first.map(|shade| 1 << shade).sum();
                    found(Clause::new(run, [first, players ^ first]), excess);
                }
            }
        }
    }
    Some(())
}
