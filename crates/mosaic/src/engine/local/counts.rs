//! The counts of a whole mosaic: a [`Balance`] for each board, and one more for the limits that they share.

use super::{
    balance::{Balance, PerShade},
    terrain::{Site, Terrain},
};
use crate::engine::Work;

/// Smaller boards get the penalty of so many cells. Their own would be too stiff for a piece to pass between them.
const LEAST_CELLS: f64 = 250.0;

#[derive(Clone)]
pub(super) struct Counts<'a> {
    board_of: &'a [u16],
    pub boards: Vec<Balance>,
    pub shared: Balance,
}

/// What a change on one board can alter.
pub(super) struct Snapshot(usize, Balance, Balance);

impl<'a> Counts<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        Self {
            board_of: &terrain.boards,
            boards: terrain.parts.iter().map(|part| Balance::new(part)).collect(),
            shared: Balance::shared(terrain.problem),
        }
    }

    #[inline]
    pub fn board_of(&self, site: Site) -> usize {
        self.board_of[site].into()
    }

    /// Takes note that a cell has gone from one shade to another.
    #[inline]
    pub fn note(&mut self, site: Site, from: u8, to: u8) {
        let board = self.board_of(site);
        for balance in [&mut self.boards[board], &mut self.shared] {
            balance.counts[usize::from(from)] -= 1;
            balance.counts[usize::from(to)] += 1;
        }
    }

    /// What that would cost.
    #[inline]
    pub fn change(&self, site: Site, from: u8, to: u8) -> f64 {
        self.boards[self.board_of(site)].change(from, to) + self.shared.change(from, to)
    }

    /// The same by the multipliers alone.
    #[inline]
    pub fn linear_change(&self, site: Site, from: u8, to: u8) -> f64 {
        self.boards[self.board_of(site)].linear_change(from, to)
            + self.shared.linear_change(from, to)
    }

    /// The change in cost if the counts of this site's board changed by so much.
    #[inline]
    pub fn changes(&self, site: Site, by: &PerShade<i32>) -> f64 {
        let shared = if self.shared.is_binding { self.shared.changes(by) } else { 0.0 };
        self.boards[self.board_of(site)].changes(by) + shared
    }

    pub fn cost(&self) -> f64 {
        self.all().map(Balance::cost).sum()
    }

    /// To be called after a board's counts have changed.
    #[inline]
    pub fn settle(&mut self, board: usize) {
        self.boards[board].settle();
        self.shared.settle();
    }

    pub fn penalty_work(&self) -> Work {
        self.all().map(Balance::penalty_work).sum()
    }

    /// Gives each balance the penalty weight for its number of cells.
    pub fn set_penalties(&mut self, for_cells: impl Fn(f64) -> f64) {
        let least = if self.boards.len() > 1 { LEAST_CELLS } else { 0.0 };
        self.all_mut()
            .for_each(|balance| balance.set_penalty(for_cells(balance.cells().max(least))));
    }

    pub fn update_multipliers(&mut self, damping: f64) {
        self.all_mut().for_each(|balance| balance.update_multipliers(damping));
    }

    pub fn take_multipliers(&mut self, other: &Self) {
        for (own, other) in self.all_mut().zip(other.all()) {
            own.balance_multipliers = other.balance_multipliers;
            own.limit_multipliers = other.limit_multipliers;
        }
    }

    pub fn snapshot(&self, board: usize) -> Snapshot {
        Snapshot(board, self.boards[board].clone(), self.shared.clone())
    }

    pub fn restore(&mut self, Snapshot(board, own, shared): Snapshot) {
        (self.boards[board], self.shared) = (own, shared);
    }

    fn all(&self) -> impl Iterator<Item = &Balance> {
        self.boards.iter().chain([&self.shared])
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Balance> {
        self.boards.iter_mut().chain([&mut self.shared])
    }
}
