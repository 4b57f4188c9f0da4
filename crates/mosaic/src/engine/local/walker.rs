//! A board that keeps the game's rule while it changes, with delta evaluation of any change.
//!
//! The error is a quadratic form in the cells' excesses, and its gradient is kept up to date. So a
//! change costs constant time to evaluate, and one stencil to make.

use super::{
    balance::PerShade,
    counts::Counts,
    terrain::{Ground, Site, SiteWeights, Terrain},
};
use crate::{
    MAX_PLAYERS, Problem, check,
    engine::{Monitor, STEP_WORK, Work},
    game::Rule,
    objective::Coupling,
    palette::Colour,
    problem::score::cost_of,
};

/// A cell and its new shade.
pub(super) type Change = (Site, u8);

/// Keeps temperatures above zero under a very wide blur.
const LEAST_CONTRAST: f64 = 1e-3;

#[derive(Clone)]
pub(super) struct Walker<'a> {
    pub problem: &'a Problem,
    pub rule: Rule,
    pub terrain: &'a Terrain<'a>,
    coupling: &'a Coupling,
    pub stride: usize,
    /// The rule's steps, as differences of sites.
    pub steps: Vec<usize>,
    pub empty: u8,
    pub shades: Vec<u8>,
    pub ground: &'a [Ground],
    channels: usize,
    /// For each channel in turn, half the derivative of the error by each site's weighted excess.
    gradient: Vec<f64>,
    weights: &'a [SiteWeights],
    looks: PerShade<Colour>,
    /// About what it costs to pass one step of shade from a cell to its neighbour.
    pub scale: f64,
    pub error: f64,
    pub counts: Counts<'a>,
}

impl<'a> Walker<'a> {
    /// The bare board.
    pub fn new(terrain: &'a Terrain<'a>, monitor: &Monitor) -> Self {
        let Terrain { problem, stride, .. } = *terrain;
        let (shape, rules) = (problem.shape(), problem.rules);
        let rule = rules.game().rule();
        let (channels, sites) = (problem.channels(), terrain.ground.len());
        let mut looks = [Colour::default(); MAX_PLAYERS + 1];
        looks[..rules.shades()].copy_from_slice(&problem.looks);
        let mut walker = Self {
            problem,
            rule,
            terrain,
            coupling: &terrain.coupling,
            stride,
            steps: rule
                .steps()
                .iter()
                .map(|&(down, right)| (down * stride as isize + right) as usize)
                .collect(),
            empty: rules.empty(),
            shades: vec![rules.empty(); sites],
            ground: &terrain.ground,
            channels,
            gradient: vec![0.0; channels * sites],
            weights: &terrain.weights,
            looks,
            scale: 0.0,
            error: problem.error(&vec![rules.empty(); shape.cells()]),
            counts: Counts::new(terrain),
        };
        for (cell, site) in walker.sites().enumerate() {
            monitor.count(walker.change_work());
            walker.add_to_gradient(site, problem.excess(cell, rules.empty()));
        }
        for (site, pin) in walker.sites().zip(&problem.pins) {
            if let Some(shade) = *pin {
                walker.set((site, shade));
            }
        }
        walker.scale = walker.typical_cost();
        walker
    }

    fn typical_cost(&self) -> f64 {
        let looks = &self.problem.looks;
        let shape = self.terrain.parts[0].shape();
        let distance =
            |a: &Colour, b: &Colour| cost_of([0, 1, 2].map(|channel| a[channel] - b[channel]));
        let nearest = |a: &Colour| {
            looks
                .iter()
                .map(|b| distance(a, b))
                .filter(|&squared| squared > 0.0)
                .fold(1.0, f64::min)
        };
        let (row, col) = (self.coupling.down(shape.rows / 2), self.coupling.across(shape.cols / 2));
        let reach = self.coupling.reach;
        let contrast =
            row[reach] * (col[reach] - col.get(reach + 1).unwrap_or(&0.0)) + self.coupling.plain;
        contrast.max(LEAST_CONTRAST) * looks.iter().map(nearest).sum::<f64>() / looks.len() as f64
    }

    /// The sites of all cells, in their order.
    pub fn sites(&self) -> impl Iterator<Item = Site> + Clone + use<'a> {
        self.terrain.sites()
    }

    pub fn board(&self) -> Vec<u8> {
        self.sites().map(|site| self.shades[site]).collect()
    }

    #[inline]
    pub fn is_free(&self, site: Site) -> bool {
        self.ground[site] == Ground::Free
    }

    /// The site so many rows and columns from another, if it may change.
    #[inline]
    pub fn beside(&self, site: Site, down: isize, right: isize) -> Option<Site> {
        Some(site.wrapping_add_signed(down * self.stride as isize + right))
            .filter(|&other| self.is_free(other))
    }

    /// Whether the objective ties neighbouring cells together.
    pub fn is_coupled(&self) -> bool {
        self.coupling.reach > 0
    }

    /// How many cells feel a change to one.
    pub fn stencil(&self) -> usize {
        self.coupling.stencil
    }

    /// The work of making one change.
    pub fn change_work(&self) -> Work {
        STEP_WORK + (self.channels * self.stencil() / 2) as Work
    }

    /// The sites whose shades bear most on this one's cost or legality.
    pub fn neighbours(&self, site: Site) -> impl Iterator<Item = Site> {
        let reach = if self.steps.is_empty() {
            self.coupling.reach.clamp(1, 2)
        } else {
            self.coupling.reach.min(2)
        } as isize;
        let coupled = (-reach..=reach).flat_map(move |down| {
            (-reach..=reach).filter_map(move |right| self.beside(site, down, right))
        });
        let along = move |&step: &usize| {
            (1..self.rule.length().min(3))
                .flat_map(move |times| [site + times * step, site - times * step])
        };
        coupled.chain(self.steps.iter().flat_map(along))
    }

    /// What a change would add to its cell's weighted excess.
    #[inline]
    fn rise(&self, (site, shade): Change, channel: usize) -> f64 {
        self.weights[site].gain
            * (self.looks[usize::from(shade)][channel]
                - self.looks[usize::from(self.shades[site])][channel])
    }

    /// What a change would add to the error.
    #[inline]
    pub fn error_change(&self, change: Change) -> f64 {
        let mut sum = 0.0;
        for channel in 0..self.channels {
            let rise = self.rise(change, channel);
            let gradient = self.gradient[channel * self.shades.len() + change.0];
            sum += rise * (2.0 * gradient + rise * self.weights[change.0].diagonal);
        }
        sum
    }

    /// What two changes together would add to the error, beyond what each does alone.
    #[inline]
    pub fn interaction(&self, one: Change, other: Change) -> f64 {
        let of = |channel: usize| self.rise(one, channel) * self.rise(other, channel);
        2.0 * self.terrain.coupling_of(one.0, other.0)
            * if self.channels == 1 { of(0) } else { of(0) + of(1) + of(2) }
    }

    /// What a change would add to the energy.
    #[inline]
    pub fn cost(&self, change: Change) -> f64 {
        self.error_change(change) + self.counts.change(change.0, self.shades[change.0], change.1)
    }

    /// What changes to a few different cells of one board would together add to the energy.
    #[inline]
    pub fn joint_cost(&self, changes: &[Change]) -> f64 {
        let mut cost = 0.0;
        let mut counts: PerShade<i32> = [0; _];
        for (index, &change) in changes.iter().enumerate() {
            cost += self.error_change(change);
            counts[usize::from(self.shades[change.0])] -= 1;
            counts[usize::from(change.1)] += 1;
            if self.is_coupled() {
                for &other in &changes[..index] {
                    cost += self.interaction(change, other);
                }
            }
        }
        cost + self.counts.changes(changes[0].0, &counts)
    }

    /// What annealing minimises: the error, plus the augmented Lagrangian's terms for the counts.
    pub fn energy(&self) -> f64 {
        self.error + self.counts.cost()
    }

    /// The part of that which a change on this board can alter.
    pub fn energy_on(&self, board: usize) -> f64 {
        self.error + self.counts.boards[board].cost() + self.counts.shared.cost()
    }

    /// Makes a change, legal or not. The counts must be settled afterwards.
    #[inline]
    pub fn set(&mut self, change @ (site, shade): Change) {
        self.error += self.error_change(change);
        self.add_to_gradient(site, [0, 1, 2].map(|channel| self.rise(change, channel)));
        self.counts.note(site, self.shades[site], shade);
        self.shades[site] = shade;
    }

    #[inline]
    fn add_to_gradient(&mut self, site: Site, rise: Colour) {
        let (row, col) = self.terrain.row_and_col(site);
        let reach = self.coupling.reach;
        let across = self.coupling.across(col);
        for (plane, rise) in self.gradient.chunks_exact_mut(self.shades.len()).zip(rise) {
            plane[site] += rise * self.coupling.plain;
            for (offset, factor) in self.coupling.down(row).iter().enumerate() {
                if *factor == 0.0 {
                    continue;
                }
                let gradient =
                    &mut plane[site + offset * self.stride - reach * (self.stride + 1)..];
                let rise = rise * factor;
                gradient.iter_mut().zip(across).for_each(|(entry, other)| *entry += rise * other);
            }
        }
    }

    /// Compares what is kept up to date with a recomputation, and the board with the checker.
    pub fn assert_consistent_and_legal(&self) {
        let board = self.board();
        let error = self.problem.error(&board);
        assert!(
            (self.error - error).abs() <= 1e-6 * (1.0 + error),
            "{} is not {error}",
            self.error
        );
        let mut counts: PerShade<i32> = [0; _];
        board.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
        assert_eq!(self.counts.shared.counts, counts);
        assert!(check::is_legal(self.problem, &board), "the local search broke a rule");
    }

    /// Runs `look` on the board as it would be after the changes, without their costs.
    #[inline]
    pub fn supposing<T>(&mut self, changes: &mut [Change], look: impl FnOnce(&Self) -> T) -> T {
        changes.iter_mut().for_each(|(site, shade)| std::mem::swap(shade, &mut self.shades[*site]));
        let seen = look(self);
        changes.iter_mut().for_each(|(site, shade)| std::mem::swap(shade, &mut self.shades[*site]));
        seen
    }
}
