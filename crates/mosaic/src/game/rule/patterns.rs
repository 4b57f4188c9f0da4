//! Rules that forbid a pattern on every *run*: a few cells, each one step from the last.
//!
//! In an integer program each forbidden filling of a run is a cover inequality: of its n variables
//! at most n - 1 are set. The relaxations add these as cutting planes, only once they are violated.

use super::views::{FractionalBoard, PaddedBoard, Run, Shades, members, set_of};
use crate::{
    Rules,
    board::{Shape, Step},
};

/// Which runs there are, and what they must not hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patterns {
    /// Each step leads to a later cell; its opposite would give the same runs.
    pub steps: &'static [Step],
    pub forbidden: Forbidden,
    /// What to call a run that holds the pattern.
    pub breach: &'static str,
}

/// What a run must not hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Forbidden {
    /// One player's pieces on all its cells, of which there are at least two.
    OnePlayer { length: usize },
    /// Different players' pieces on its two cells.
    TwoPlayers,
}

impl Patterns {
    /// Without steps there are no runs, and so nothing is forbidden.
    pub const NONE: Self = Self { steps: &[], forbidden: Forbidden::TwoPlayers, breach: "" };

    /// Whether cells that are a step apart must hold one player's pieces, or none.
    pub fn keeps_rivals_apart(self) -> bool {
        matches!(self.forbidden, Forbidden::TwoPlayers) && !self.steps.is_empty()
    }

    /// How many cells a run has.
    pub fn length(self) -> usize {
        match self.forbidden {
            Forbidden::OnePlayer { length } => length,
            Forbidden::TwoPlayers => 2,
        }
    }

    /// How many rows or columns apart two cells of a run can be.
    pub(super) fn reach(self) -> usize {
        let sizes = self.steps.iter().map(|&(down, right)| down.abs().max(right.abs()));
        sizes.max().unwrap_or(0) as usize * (self.length() - 1)
    }

    /// The runs that fit on the board, and whose first cell is `wanted`.
    pub fn runs(self, shape: Shape, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Run> {
        let length = self.length();
        (0..shape.cells()).filter(move |&first| wanted(first)).flat_map(move |first| {
            self.steps.iter().filter_map(move |&step| {
                let last = shape.walk(first, step, length as isize - 1)?;
                Some(Run { first, stride: (last - first) / (length - 1), length })
            })
        })
    }

    /// Every way to fill a run that is forbidden, for the integer program.
    pub fn fillings(self, rules: &Rules) -> Vec<Vec<u8>> {
        match self.forbidden {
            Forbidden::OnePlayer { length } => {
                rules.player_shades().map(|shade| vec![shade; length]).collect()
            }
            Forbidden::TwoPlayers => rules.pairs().map(|(a, b)| vec![a, b]).collect(),
        }
    }

    /// The most cells that must all be one player's, if only the `bare` ones stay so. Where rivals
    /// may not share a run, that is the largest connected component, found by depth-first search.
    pub(super) fn largest_tied_group(self, shape: Shape, bare: impl Fn(usize) -> bool) -> usize {
        if !matches!(self.forbidden, Forbidden::TwoPlayers) {
            return 0;
        }
        let mut seen: Vec<bool> = (0..shape.cells()).map(bare).collect();
        let mut largest = 0;
        for first in 0..shape.cells() {
            let mut size = 0;
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut seen[cell], true) {
                    size += 1;
                    for times in [1, -1] {
                        waiting.extend(
                            self.steps.iter().filter_map(|&step| shape.walk(cell, step, times)),
                        );
                    }
                }
            }
            largest = largest.max(size);
        }
        largest
    }

    /// Calls `found` with the cells of each run that holds the pattern.
    pub(super) fn breaches(
        self,
        shape: Shape,
        shades: &[u8],
        empty: u8,
        mut found: impl FnMut(&[usize]),
    ) {
        let holds_pattern = |run: &Run| {
            let first = shades[run.first];
            let mut rest = run.cells().skip(1).map(|cell| shades[cell]);
            match self.forbidden {
                Forbidden::OnePlayer { .. } => rest.all(|shade| shade == first),
                Forbidden::TwoPlayers => rest.all(|shade| shade != first && shade != empty),
            }
        };
        let mut cells = Vec::new();
        for run in self.runs(shape, |first| shades[first] != empty).filter(holds_pattern) {
            cells.clear();
            cells.extend(run.cells());
            found(&cells);
        }
    }

    /// If a piece of this shade would complete the pattern: the sites that could each prevent that.
    #[inline]
    pub(super) fn obstacle(&self, board: &impl PaddedBoard, site: usize, shade: u8) -> Option<Run> {
        match self.forbidden {
            Forbidden::OnePlayer { length } => board.steps().iter().find_map(|&step| {
                let is_own = |other: usize| board.shade(other) == shade;
                let before = (1..length).take_while(|times| is_own(site - times * step)).count();
                let after = (1..length).take_while(|times| is_own(site + times * step)).count();
                // Only a cell that is in every full run breaks them all.
                (before + after + 1 >= length).then(|| Run {
                    first: site + after * step - (length - 1) * step,
                    stride: step,
                    length: 2 * length - 1 - before - after,
                })
            }),
            Forbidden::TwoPlayers => {
                let mut attacked =
                    board.steps().iter().flat_map(|&step| [site - step, site + step]);
                attacked.find(|&other| board.holds_rival(other, shade)).map(Run::single)
            }
        }
    }

    /// Separation: calls `found` with each inequality on this run that the board violates, and
    /// with how much. An inequality is given by a set of shades for the first cell, and one for the
    /// others; it says that some cell has a shade outside its set.
    #[inline]
    pub fn separate(
        self,
        board: &FractionalBoard,
        run: Run,
        mut found: impl FnMut([Shades; 2], f64),
    ) {
        match self.forbidden {
            Forbidden::OnePlayer { length } => {
                let on_all = run.cells().fold(board.players, |set, cell| set & board.present[cell]);
                for shade in members(on_all) {
                    let sum: f64 = run.cells().map(|cell| board.share(cell, shade)).sum();
                    let violation = sum - (length - 1) as f64;
                    if violation > board.margin {
                        found([1 << shade; 2], violation);
                    }
                }
            }
            Forbidden::TwoPlayers => {
                // Any split of the players in two gives a clique inequality. The most violated one
                // gives each player to the cell with more of it.
                let [a, b] = [run.first, run.first + run.stride];
                let on_either = board.present[a] | board.present[b];
                let larger_share = |shade| board.share(a, shade).max(board.share(b, shade));
                let violation = members(on_either).map(larger_share).sum::<f64>() - 1.0;
                if violation > board.margin {
                    // A player who is on neither cell goes with the nearest in tone who is.
                    let goes_to_a = |&shade: &usize| {
                        let others = members(on_either);
                        let like =
                            others.min_by_key(|other| other.abs_diff(shade)).unwrap_or(shade);
                        board.share(a, like) > board.share(b, like)
                    };
                    let of_a = set_of(members(board.players).filter(goes_to_a));
                    found([of_a, board.players ^ of_a], violation);
                }
            }
        }
    }
}
