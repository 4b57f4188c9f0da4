//! A board that keeps the game's rule while it changes, and knows what any change would cost.

use std::ops::Range;

use super::balance::{Balance, PerShade};
use crate::{
    Problem,
    game::{Ban, Rule},
    objective::Coupling,
};

/// A cell's index in the board with its border of empty cells, which spares all tests for edges.
pub(super) type Site = usize;

/// A cell and its new shade.
pub(super) type Change = (Site, u8);

const BORDER: usize = 4;

#[derive(Clone)]
pub(super) struct Walker<'a> {
    pub problem: &'a Problem,
    rule: Rule,
    coupling: Coupling,
    stride: usize,
    /// The rule's steps, as differences of sites.
    pub steps: Vec<usize>,
    pub empty: u8,
    pub shades: Vec<u8>,
    on_board: Vec<bool>,
    /// Half the derivative of the error by each site's brightness.
    slopes: Vec<f64>,
    /// Each site's coupling with itself.
    curvatures: Vec<f32>,
    brightness: PerShade<f64>,
    pub error: f64,
    pub balance: Balance,
}

impl<'a> Walker<'a> {
    /// The empty board.
    pub fn new(problem: &'a Problem) -> Self {
        let (shape, rules) = (problem.shape(), problem.rules);
        let (rule, stride) = (rules.game().rule(), shape.cols + BORDER);
        let sites = stride * (shape.rows + 2 * BORDER + 1);
        let mut walker = Self {
            problem,
            rule,
            coupling: problem.objective.coupling(shape),
            stride,
            steps: rule
                .steps
                .iter()
                .map(|&(down, right)| (down * stride as isize + right) as usize)
                .collect(),
            empty: rules.empty(),
            shades: vec![rules.empty(); sites],
            on_board: vec![false; sites],
            slopes: vec![0.0; sites],
            curvatures: vec![0.0; sites],
            brightness: std::array::from_fn(|shade| rules.brightness(shade as u8)),
            error: problem.error(&problem.empty_board().shades),
            balance: Balance::new(rules, shape.cells()),
        };
        for (cell, site) in walker.sites().enumerate() {
            walker.on_board[site] = true;
            walker.curvatures[site] = walker.coupling_of(site, site) as f32;
            walker.brighten(site, problem.excess(cell, rules.empty()));
        }
        walker
    }

    /// The sites of a rectangle, row by row.
    pub fn sites_in(
        &self,
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> impl Iterator<Item = Site> + Clone + use<> {
        let stride = self.stride;
        rows.flat_map(move |row| {
            cols.clone().map(move |col| (row + BORDER) * stride + BORDER + col)
        })
    }

    /// The sites of all cells, in their order.
    pub fn sites(&self) -> impl Iterator<Item = Site> + Clone + use<> {
        self.sites_in(0..self.problem.shape().rows, 0..self.problem.shape().cols)
    }

    pub fn board(&self) -> Vec<u8> {
        self.sites().map(|site| self.shades[site]).collect()
    }

    /// The site so many rows and columns from another, if it is on the board.
    #[inline]
    pub fn beside(&self, site: Site, down: isize, right: isize) -> Option<Site> {
        Some(site.wrapping_add_signed(down * self.stride as isize + right))
            .filter(|&other| self.on_board[other])
    }

    /// Whether the objective ties neighbouring cells together.
    pub fn is_coupled(&self) -> bool {
        self.coupling.reach > 0
    }

    /// Every other site whose shade bears on this one's cost or legality.
    pub fn partners(&self, site: Site) -> impl Iterator<Item = Site> {
        let reach = self.coupling.reach as isize;
        let coupled = (-reach..=reach).flat_map(move |down| {
            (-reach..=reach).filter_map(move |right| self.beside(site, down, right))
        });
        let along = move |&step: &usize| {
            (1..self.rule.length().min(3))
                .flat_map(move |times| [site + times * step, site - times * step])
        };
        coupled.chain(self.steps.iter().flat_map(along))
    }

    #[inline]
    fn row_and_col(&self, site: Site) -> (usize, usize) {
        let place = (site - BORDER * (self.stride + 1)) as u32;
        ((place / self.stride as u32) as usize, (place % self.stride as u32) as usize)
    }

    #[inline]
    fn coupling_of(&self, a: Site, b: Site) -> f64 {
        let ((row, col), (other_row, other_col), reach) =
            (self.row_and_col(a), self.row_and_col(b), self.coupling.reach);
        let factor = |band: &[f64], own: usize, other: usize| {
            band.get((reach + other).wrapping_sub(own)).copied().unwrap_or(0.0)
        };
        factor(self.coupling.down(row), row, other_row)
            * factor(self.coupling.across(col), col, other_col)
    }

    #[inline]
    fn rise(&self, (site, shade): Change) -> f64 {
        self.brightness[usize::from(shade)] - self.brightness[usize::from(self.shades[site])]
    }

    /// What a change would add to the error.
    #[inline]
    pub fn error_change(&self, change: Change) -> f64 {
        let rise = self.rise(change);
        rise * (2.0 * self.slopes[change.0] + rise * f64::from(self.curvatures[change.0]))
    }

    /// What two changes together would add to the error, beyond what each does alone.
    #[inline]
    pub fn interaction(&self, one: Change, other: Change) -> f64 {
        2.0 * self.rise(one) * self.rise(other) * self.coupling_of(one.0, other.0)
    }

    /// What a change would add to the energy.
    #[inline]
    pub fn cost(&self, change: Change) -> f64 {
        self.error_change(change) + self.balance.change(self.shades[change.0], change.1)
    }

    /// What changes to a few different cells would together add to the energy.
    #[inline]
    pub fn joint_cost(&self, changes: &[Change]) -> f64 {
        let (mut cost, mut counts): (_, PerShade<i32>) = (0.0, [0; _]);
        for (index, &change) in changes.iter().enumerate() {
            cost += self.error_change(change);
            counts[usize::from(self.shades[change.0])] -= 1;
            counts[usize::from(change.1)] += 1;
            for &other in changes[..index].iter().filter(|_| self.is_coupled()) {
                cost += self.interaction(change, other);
            }
        }
        cost + self.balance.changes(&counts)
    }

    /// The error, plus the cost of imbalance.
    pub fn energy(&self) -> f64 {
        self.error + self.balance.cost()
    }

    /// Makes a change, legal or not. The balance must be settled afterwards.
    #[inline]
    pub fn set(&mut self, change @ (site, shade): Change) {
        self.error += self.error_change(change);
        self.brighten(site, self.rise(change));
        self.balance.counts[usize::from(self.shades[site])] -= 1;
        self.balance.counts[usize::from(shade)] += 1;
        self.shades[site] = shade;
    }

    #[inline]
    fn brighten(&mut self, site: Site, rise: f64) {
        let ((row, col), reach) = (self.row_and_col(site), self.coupling.reach);
        let across = self.coupling.across(col);
        for (offset, factor) in self.coupling.down(row).iter().enumerate() {
            let slopes =
                &mut self.slopes[site + offset * self.stride - reach * (self.stride + 1)..];
            slopes
                .iter_mut()
                .zip(across)
                .for_each(|(slope, other)| *slope += rise * factor * other);
        }
    }

    /// If the change would break the rule: the cells, as a first site, a step and a number, of
    /// which one must then give way. The changed site itself may be among them.
    #[inline]
    pub fn obstacle(&self, (site, shade): Change) -> Option<(Site, usize, usize)> {
        if shade == self.empty {
            return None;
        }
        match self.rule.ban {
            Ban::OnePlayer { length } => self.steps.iter().find_map(|&step| {
                let before = (1..length)
                    .take_while(|times| self.shades[site - times * step] == shade)
                    .count();
                let after = (1..length)
                    .take_while(|times| self.shades[site + times * step] == shade)
                    .count();
                // Only a cell that is in every full run breaks them all.
                (before + after + 1 >= length).then(|| {
                    (
                        site + after * step - (length - 1) * step,
                        step,
                        2 * length - 1 - before - after,
                    )
                })
            }),
            Ban::TwoPlayers => {
                let mut attacked = self.steps.iter().flat_map(|&step| [site - step, site + step]);
                attacked
                    .find(|&other| self.shades[other] != shade && self.shades[other] != self.empty)
                    .map(|other| (other, 0, 1))
            }
        }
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
