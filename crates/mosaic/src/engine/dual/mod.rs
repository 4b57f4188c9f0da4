//! A lower bound in linear time and memory, for boards of any size.
//!
//! Every rule is replaced by a price, so that each cell picks its shade alone. Any prices give a
//! bound. To find good ones, each cell takes shares of all shades, by the Boltzmann law; each price
//! in turn moves until its rule holds on average; and the temperature falls.

mod blocks;
mod counts;
mod momentum;

use std::collections::HashSet;

use self::{blocks::Blocks, momentum::Prices};
use super::{
    clause::{self, Clause, members},
    guide::Guide,
    monitor::{Monitor, STEP_WORK, Work},
    prices::recentre,
    safe_sum::SafeSum,
};
use crate::{Objective, Problem};

const SWEEPS_A_STAGE: usize = 4;
/// Temperatures, as shares of a cell's mean error. Prices find their places between the first two;
/// below that, cooling only sharpens the bound, and can be quick.
const HOT: f64 = 0.2;
const SETTLED: f64 = 0.004;
const COLD: f64 = 0.0002;
const QUICK_COOLING: f64 = 0.8;

pub(super) struct Dual<'a> {
    problem: &'a Problem,
    temperature: f64,
    /// The factor by which the temperature falls at each stage.
    cooling: f64,
    /// Each cell's share of each shade.
    shares: Vec<f64>,
    /// What the balance rule charges for a piece of each shade, and what its limit does.
    prices: Prices,
    scarcity: Vec<f64>,
    /// Each clause that has mattered.
    clauses: Vec<Clause>,
    clause_prices: Prices,
    known: HashSet<Clause>,
    blocks: Option<Blocks<'a>>,
    work: Work,
    finished: bool,
    bound: f64,
    /// The bound at the end of the last pass from hot to cold.
    last_pass: f64,
}

impl<'a> Dual<'a> {
    /// `None` if the objective has no relaxation of a usable size on this board.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let blocks = match problem.objective {
            Objective::Eye => return None,
            Objective::Cell => None,
            Objective::Block => Some(Blocks::new(problem)?),
        };
        Some(Self {
            problem,
            temperature: if blocks.is_some() { 0.3 } else { 0.1 },
            cooling: QUICK_COOLING,
            shares: vec![0.0; problem.variables()],
            prices: Prices::new(problem.rules.shades()),
            scarcity: vec![0.0; problem.rules.shades()],
            clauses: Vec::new(),
            clause_prices: Prices::default(),
            known: HashSet::new(),
            blocks,
            work: 0,
            finished: false,
            bound: 0.0,
            last_pass: 0.0,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn bound(&self) -> f64 {
        self.bound
    }

    /// Goes on for about this much work, and at least one stage. Returns the fractional board,
    /// unless the search was stopped or the last pass left a sharper one.
    pub fn advance(&mut self, budget: Work, monitor: &Monitor) -> Option<Guide> {
        let mut guide = None;
        self.work = 0;
        while self.work <= budget && !self.finished {
            self.stage(monitor)?;
            let mean_error = (self.bound / self.problem.shape().cells() as f64).max(1e-4);
            let settled = self.temperature < SETTLED * mean_error;
            let cold = self.temperature < COLD * mean_error;
            if cold || (self.work > budget && (settled || self.cooling == QUICK_COOLING)) {
                guide = Some(Guide::new(&self.shares, self.prices.to_vec(), self.scarcity.clone()));
            }
            self.temperature *=
                if settled { QUICK_COOLING.max(self.cooling.powi(4)) } else { self.cooling };
            if cold {
                // Prices freeze short of their best when cooled too fast, so each pass is slower.
                (self.temperature, self.cooling) = (HOT * mean_error, self.cooling.powf(0.35));
                self.finished =
                    self.bound - self.last_pass <= 1e-4 * self.bound || self.cooling > 0.998;
                self.last_pass = self.bound;
            }
        }
        guide
    }

    fn stage(&mut self, monitor: &Monitor) -> Option<()> {
        self.prices.coast(self.temperature);
        recentre(self.problem.rules, &mut self.prices);
        self.clause_prices.coast(self.temperature);
        self.clause_prices.iter_mut().for_each(|price| *price = price.max(0.0));
        self.blocks.iter_mut().for_each(|blocks| blocks.coast(self.temperature));
        self.refresh(monitor)?;
        self.add_clauses(monitor)?;
        for _ in 0..SWEEPS_A_STAGE {
            self.price_counts();
            monitor.spend(7 * self.shares.len() as Work)?;
            self.price_clauses(monitor)?;
            if let Some(blocks) = &mut self.blocks {
                self.work += blocks.agree_with_neighbours(self.temperature, monitor)?;
                self.work +=
                    blocks.agree_with_cells(self.temperature, &mut self.shares, monitor)?;
                self.shares.chunks_exact_mut(self.problem.rules.shades()).for_each(normalise);
            }
        }
        Some(())
    }

    /// Works out every cell's costs from the prices alone, and from them the bound and the shares.
    fn refresh(&mut self, monitor: &Monitor) -> Option<()> {
        let shades = self.problem.rules.shades();
        let mut bound = SafeSum::default();
        for (cell, costs) in self.shares.chunks_exact_mut(shades).enumerate() {
            for (shade, cost) in costs.iter_mut().enumerate() {
                *cost = self.prices[shade]
                    + self.scarcity[shade]
                    + match &self.blocks {
                        Some(blocks) => blocks.from_cells[self.problem.share(cell, shade)],
                        None => self.problem.cost([cell], [shade as u8]),
                    };
            }
        }
        let mut operations = 8 * self.problem.shape().cells();
        for (clause, &price) in
            self.clauses.iter().zip(&*self.clause_prices).filter(|(_, price)| **price > 0.0)
        {
            bound.add(-price * clause.limit());
            for (cell, set) in clause.terms() {
                members(set)
                    .for_each(|shade| self.shares[self.problem.share(cell, shade)] += price);
                operations += 1;
            }
        }
        let mut size: f64 = 1.0;
        for (cell, costs) in self.shares.chunks_exact_mut(shades).enumerate() {
            monitor.spend(25 * shades as Work)?;
            size = costs.iter().fold(size, |size, cost| size.max(cost.abs()));
            (0..)
                .zip(&mut *costs)
                .filter(|(shade, _)| !self.problem.allows(cell, *shade))
                .for_each(|(_, cost)| *cost = f64::INFINITY);
            let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
            bound.add(least);
            costs
                .iter_mut()
                .for_each(|cost| *cost = ((least - *cost) / self.temperature).max(-60.0).exp());
            normalise(costs);
        }
        bound.allow(
            operations,
            4.0 * size
                + self.prices.iter().chain(&self.scarcity).map(|price| price.abs()).sum::<f64>(),
        );
        counts::refund(&mut bound, self.problem, &self.prices, &self.scarcity);
        if let Some(blocks) = &mut self.blocks {
            self.work += blocks.refresh(self.temperature, &mut bound, monitor)?;
        }
        self.bound = self.bound.max(bound.floor());
        self.work += (25 * self.shares.len() + 15 * self.clauses.len()) as Work;
        Some(())
    }

    fn add_clauses(&mut self, monitor: &Monitor) -> Option<()> {
        clause::separate(self.problem, &self.shares, 0.01, monitor, |clause, _| {
            if self.known.insert(clause) {
                self.clauses.push(clause);
            }
        })?;
        self.clause_prices.grow(self.clauses.len());
        Some(())
    }

    fn price_counts(&mut self) {
        let steps = counts::step(
            self.problem,
            &self.shares,
            &mut self.prices,
            &mut self.scarcity,
            self.temperature,
        );
        let factors: Vec<f64> = steps.iter().map(|step| (-step).exp()).collect();
        for shares in self.shares.chunks_exact_mut(factors.len()) {
            shares.iter_mut().zip(&factors).for_each(|(share, factor)| *share *= factor);
            normalise(shares);
        }
        self.work += 7 * self.shares.len() as Work;
    }

    fn price_clauses(&mut self, monitor: &Monitor) -> Option<()> {
        let shades = self.problem.rules.shades();
        for (clause, price) in self.clauses.iter().zip(&mut *self.clause_prices) {
            monitor.spend(2 * STEP_WORK)?;
            let (mut excess, mut variance) = (-clause.limit(), 1e-12);
            for (cell, set) in clause.terms() {
                let inside: f64 =
                    members(set).map(|shade| self.shares[self.problem.share(cell, shade)]).sum();
                excess += inside;
                variance += (inside * (1.0 - inside)).max(0.0);
            }
            let step = (1.5 * excess / variance).clamp(-1.5, 1.5).max(-*price / self.temperature);
            self.work += 25;
            if step.abs() > 1e-3 && excess.abs() > 1e-6 {
                *price = (*price + step * self.temperature).max(0.0);
                let factor = (-step).exp();
                for (cell, set) in clause.terms() {
                    let shares = &mut self.shares[self.problem.share(cell, 0)..][..shades];
                    members(set).for_each(|shade| shares[shade] *= factor);
                    normalise(shares);
                }
                self.work += (20 + 3 * shades * clause.terms().len()) as Work;
            }
        }
        Some(())
    }
}

#[inline]
fn normalise(shares: &mut [f64]) {
    let scale = shares.iter().sum::<f64>().recip();
    shares.iter_mut().for_each(|share| *share *= scale);
}
