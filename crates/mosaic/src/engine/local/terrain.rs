//! What never changes about the sites of a local search, and so is shared by all its boards.
//!
//! The mosaic lies in one array, row by row, with a border of empty sites around it and a gap of
//! them between its boards. That spares all tests for edges, and keeps each board's rule to itself.

use std::{borrow::Cow, ops::Range};

use crate::{Problem, game::Rule, objective::Coupling};

/// A cell's index in that array.
pub(super) type Site = usize;

/// A knight leaps no further, and every other pattern ends at its first empty cell.
const GAP: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Border,
    Pinned,
    Free,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SiteWeights {
    /// The factor on the cell's excess.
    pub gain: f64,
    /// Its entry on the diagonal of the quadratic form.
    pub diagonal: f64,
}

pub(crate) struct Terrain<'a> {
    pub problem: &'a Problem,
    /// Each board's problem by itself.
    pub(super) parts: Vec<Cow<'a, Problem>>,
    pub(super) coupling: Coupling,
    border: usize,
    pub(super) stride: usize,
    /// Where each column and each row lies, once the gaps are put in.
    places: [Vec<usize>; 2],
    pub(super) ground: Vec<Ground>,
    pub(super) weights: Vec<SiteWeights>,
    /// The number of each site's board.
    pub(super) boards: Vec<u16>,
}

impl<'a> Terrain<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (shape, lines) = (problem.shape(), problem.board_lines());
        let places = [(shape.cols, lines[0]), (shape.rows, lines[1])].map(|(all, lines)| {
            (0..all).map(|index| index + GAP * (index / lines)).collect::<Vec<_>>()
        });
        let coupling = problem.measure().coupling([&places[0], &places[1]]);
        let border = coupling.reach.max(Rule::longest_reach());
        let [cols, rows] = places.each_ref().map(|places| places[places.len() - 1] + 1);
        let stride = cols + border;
        let sites = stride * (rows + 2 * border + 2);
        let mut terrain = Self {
            problem,
            parts: (0..problem.layout.count()).map(|board| problem.part(board)).collect(),
            coupling,
            border,
            stride,
            places,
            ground: Vec::new(),
            weights: Vec::new(),
            boards: Vec::new(),
        };
        let mut ground = vec![Ground::Border; sites];
        let mut weights = vec![SiteWeights::default(); sites];
        let mut boards = vec![0; sites];
        for (cell, site) in terrain.sites().enumerate() {
            ground[site] = if problem.pin(cell).is_some() { Ground::Pinned } else { Ground::Free };
            let diagonal = terrain.coupling_of(site, site) + terrain.coupling.plain;
            weights[site] = SiteWeights { gain: problem.gain(cell), diagonal };
        }
        for board in 0..terrain.parts.len() {
            terrain.sites_of(board).for_each(|site| boards[site] = board as u16);
        }
        (terrain.ground, terrain.weights, terrain.boards) = (ground, weights, boards);
        terrain
    }

    /// The sites of a rectangle of cells, row by row.
    pub(super) fn sites_in(
        &self,
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> impl Iterator<Item = Site> + Clone {
        let (stride, border, cols) = (self.stride, self.border, &self.places[0][cols]);
        let rows = self.places[1][rows].iter();
        rows.flat_map(move |row| cols.iter().map(move |col| (row + border) * stride + border + col))
    }

    /// The sites of all cells, in their order.
    pub(super) fn sites(&self) -> impl Iterator<Item = Site> + Clone {
        self.sites_in(0..self.problem.shape().rows, 0..self.problem.shape().cols)
    }

    /// The sites of one board.
    pub(super) fn sites_of(&self, board: usize) -> impl Iterator<Item = Site> + Clone {
        let [cols, rows] = self.problem.layout.extent(board, self.problem.board_lines());
        self.sites_in(rows, cols)
    }

    /// A site's place in the coupling.
    #[inline]
    pub(super) fn row_and_col(&self, site: Site) -> (usize, usize) {
        let place = (site - self.border * (self.stride + 1)) as u32;
        ((place / self.stride as u32) as usize, (place % self.stride as u32) as usize)
    }

    #[inline]
    pub(super) fn coupling_of(&self, a: Site, b: Site) -> f64 {
        let (row, col) = self.row_and_col(a);
        let (other_row, other_col) = self.row_and_col(b);
        let reach = self.coupling.reach;
        let factor = |band: &[f64], own: usize, other: usize| {
            band.get((reach + other).wrapping_sub(own)).copied().unwrap_or(0.0)
        };
        factor(self.coupling.down(row), row, other_row)
            * factor(self.coupling.across(col), col, other_col)
    }
}
