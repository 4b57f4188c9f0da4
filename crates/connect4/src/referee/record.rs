//! A game as it is saved.

use std::fmt;

use super::order;
use crate::{Cell, Colour, Grid, MoveList, Notation, Outcome, sized};

/// The discs of a game in the order that they landed. As text it is a file that
/// [`Notation`] reads: the move list, or the grid if turns were not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub(super) grid: Grid,
    pub(super) discs: Vec<Cell>,
    pub(super) guessed: usize,
    /// The later discs that landed together with others, out of sight.
    pub(super) unseen: Vec<Cell>,
}

impl Record {
    /// The board now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The discs, in the order that they landed.
    pub fn discs(&self) -> &[Cell] {
        &self.discs
    }

    /// How many of the first discs were already there, so that their order is a guess. A lone
    /// one leaves nothing to guess.
    pub fn guessed(&self) -> usize {
        if self.guessed > 1 { self.guessed } else { 0 }
    }

    /// The numbers, from 1, of the later moves that landed together with others. Their order is a
    /// guess too.
    pub fn unseen(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.discs);
        numbered.filter(|(_, disc)| self.unseen.contains(disc)).map(|(number, _)| number).collect()
    }

    /// The colour of the first disc.
    pub fn first(&self) -> Option<Colour> {
        self.grid[*self.discs.first()?]
    }

    /// The moves up to the end of the game, unless one was out of turn.
    pub fn moves(&self) -> Option<MoveList> {
        self.sized().moves().as_ref().map(MoveList::of)
    }

    /// The same with the players' colours, as a review takes it.
    pub fn notation(&self) -> Option<Notation> {
        Some(self.as_played()).filter(|notation| notation.moves().is_some())
    }

    /// The same, or if turns were not kept, the board with the order of its discs.
    pub fn as_played(&self) -> Notation {
        Notation::of(self.sized().as_played())
    }

    /// The same as the type for any size.
    pub fn sized(&self) -> sized::Record {
        sized::Record {
            grid: self.grid.into(),
            discs: self.discs.iter().map(|disc| disc.place()).collect(),
            guessed: self.guessed,
            unseen: self.unseen(),
        }
    }

    /// How the game ended, if it has. Discs that landed afterwards change nothing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.final_grid()?.outcome()
    }

    /// The discs that won it; none if nobody has.
    pub fn winning_discs(&self) -> Vec<Cell> {
        self.final_grid().map_or(Vec::new(), |grid| grid.winning_discs())
    }

    fn final_grid(&self) -> Option<Grid> {
        self.grid.outcome()?;
        let mut seen =
            (0..=self.discs.len() - self.guessed).rev().map(|later| self.grid_without(later));
        seen.find(|grid| grid.outcome().is_some())
    }

    /// The board before the last `discs` landed.
    pub(super) fn grid_without(&self, discs: usize) -> Grid {
        let mut grid = self.grid;
        self.discs.iter().rev().take(discs).for_each(|&cell| grid[cell] = None);
        grid
    }

    /// Orders the guessed discs afresh, to suit what has been seen or corrected since.
    pub(super) fn guess_again(&mut self, first: Option<Colour>) {
        // After an even number of discs, whoever moves next is the one who began.
        let next = self.discs.get(self.guessed).and_then(|&disc| self.grid[disc]);
        let Some(first) = first.or(next).or(self.first()) else { return };
        let start = self.grid_without(self.discs.len() - self.guessed);
        self.discs.splice(..self.guessed, order::likeliest(&Grid::EMPTY, &start, first));
    }

    pub(super) fn last(&self) -> Option<Colour> {
        self.grid[*self.discs.last()?]
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sized().fmt(f)
    }
}
