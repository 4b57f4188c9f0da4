//! The kinds of rule of position. Each kind is one file, which states it for the checker, for the
//! local search and, where it is linear, for the integer program and its relaxations.
//!
//! # Every rule is hereditary
//!
//! Taking a piece off a legal board must leave a legal board, and so the empty board is legal. In
//! the terms of combinatorics, the legal boards form an independence system. These rely on it:
//!
//! - [`Rule::obstacle`] lets any piece go untested, so the local search makes room by removals.
//! - `Mosaic::games` places the pieces in any order, and promises that every step is legal.
//! - `conflict::find` gives up on pins that break the rule, since more pieces cannot mend them.
//! - A search begins from the bare board, as a first legal answer.
//! - Several boards that have used too many pieces are thinned to their shares.
//!
//! Filling is not hereditary, and so is no rule of position: like the counts, it is asked only of
//! the finished board. The local search puts a price on holes, and boards exchange pieces.
//!
//! A rule such as "every piece has a neighbour" needs more than a new kind. The tests of this
//! module try the property on every game.

mod liberties;
mod patterns;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use self::{
    patterns::{Forbidden, Patterns},
    views::{FractionalBoard, PaddedBoard, Run, Shades, members},
};
use crate::{
    Game,
    board::{Shape, Step},
};

/// Where a game lets pieces stand. Counts, limits and pins are no part of it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    /// No run of cells holds a forbidden pattern.
    Patterns(Patterns),
    /// Every group of one player's pieces touches an empty cell.
    Liberties,
}

impl Rule {
    /// The part of the rule that is stated as linear inequalities.
    pub fn patterns(self) -> Patterns {
        match self {
            Self::Patterns(patterns) => patterns,
            Self::Liberties => Patterns::NONE,
        }
    }

    /// Whether that part is all of it. If not, bounds still hold, but there is no integer program.
    pub fn is_linear(self) -> bool {
        match self {
            Self::Patterns(_) => true,
            Self::Liberties => false,
        }
    }

    /// What to call a place that breaks the rule.
    pub fn breach(self) -> &'static str {
        match self {
            Self::Patterns(patterns) => patterns.breach,
            Self::Liberties => liberties::BREACH,
        }
    }

    /// Calls `found` with the cells of each place where a board breaks the rule.
    pub fn breaches(self, shape: Shape, shades: &[u8], empty: u8, found: impl FnMut(&[usize])) {
        match self {
            Self::Patterns(patterns) => patterns.breaches(shape, shades, empty, found),
            Self::Liberties => liberties::breaches(shape, shades, empty, found),
        }
    }

    /// If giving a site this shade would break the rule: some sites, of which one should then give
    /// way. The changed site itself may be among them.
    #[inline]
    pub fn obstacle(&self, board: &impl PaddedBoard, site: usize, shade: u8) -> Option<Run> {
        if shade == board.empty() {
            return None;
        }
        match self {
            Self::Patterns(patterns) => patterns.obstacle(board, site, shade),
            Self::Liberties => liberties::obstacle(board, site, shade),
        }
    }

    /// Whether it is certain that no filled board keeps the rule, if only the `bare` cells stay
    /// so, and no player may have more than `most` pieces.
    pub fn forbids_filling(
        self,
        shape: Shape,
        bare: impl Fn(usize) -> bool,
        players: usize,
        most: usize,
    ) -> bool {
        const EMPTY: u8 = 0;
        let one_colour: Vec<u8> = (0..shape.cells()).map(|cell| u8::from(!bare(cell))).collect();
        let mut is_broken = false;
        self.breaches(shape, &one_colour, EMPTY, |_| is_broken = true);
        match self {
            // Whatever their colours, stones that have no bare cell beside them have no liberty.
            Self::Liberties => is_broken,
            Self::Patterns(patterns) => {
                players == 1 && is_broken || patterns.largest_tied_group(shape, bare) > most
            }
        }
    }

    /// The steps along which the rule's patterns run.
    pub fn steps(self) -> &'static [Step] {
        self.patterns().steps
    }

    /// How many cells one of its patterns has.
    pub fn length(self) -> usize {
        self.patterns().length()
    }

    /// How many rows or columns apart two cells of any game's pattern can be.
    pub fn longest_reach() -> usize {
        Game::ALL.iter().map(|game| game.rule().patterns().reach()).max().unwrap_or(0)
    }
}
