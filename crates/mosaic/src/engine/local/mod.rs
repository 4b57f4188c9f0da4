//! Local search: good legal boards, from the relaxation's fractional ones.

mod anneal;
mod balance;
mod obstacle;
mod repair;
mod walker;

use fastrand::Rng;

use self::{
    anneal::Trail,
    walker::{Site, Walker},
};
use super::{
    guide::Guide,
    monitor::{Monitor, STEP_WORK, Work},
};
use crate::{Objective, Problem};

/// Temperatures, in units of [`Walker::scale`]. Each run starts between the first two, or up to the
/// third under the block objective, whose packed areas only melt when hot.
const HOT: [f64; 3] = [0.1, 0.4, 0.9];
const COLD: f64 = 0.01;
const WINDOW_SIDES: [f64; 2] = [8.0, 20.0];

/// One line of search. It keeps the best board that it has met at the present prices, which need
/// not be quite balanced.
pub(super) struct Searcher<'a> {
    elite: Walker<'a>,
    rng: Rng,
    turns: u32,
    /// The best legal board of the last turn.
    pub board: Option<Vec<u8>>,
}

impl<'a> Searcher<'a> {
    /// So many searchers, each with its own chance.
    pub fn team(problem: &'a Problem, count: usize, seed: u64, monitor: &Monitor) -> Vec<Self> {
        let mut seeds = Rng::with_seed(seed);
        let searcher =
            |elite| Self { elite, rng: Rng::with_seed(seeds.u64(..)), turns: 0, board: None };
        std::iter::repeat_n(Walker::new(problem, monitor), count).map(searcher).collect()
    }

    /// Learns from the best board so far, and searches on for about this much work.
    pub fn advance(
        &mut self,
        best: &[u8],
        guide: &Guide,
        budget: Work,
        monitor: &Monitor,
    ) -> Option<()> {
        self.turns += 1;
        if self.turns > 1 {
            self.absorb(best, monitor)?;
        }
        // While the guide is still taking shape, starting from it beats polishing.
        if self.turns <= 6
            || !self.elite.problem.objective.has_bound()
            || self.turns.is_multiple_of(3)
        {
            self.restart(guide, budget, monitor)
        } else {
            self.polish(budget, monitor)
        }
    }

    /// Uniform in the logarithm.
    fn between(&mut self, [low, high]: [f64; 2]) -> f64 {
        low * (high / low).powf(self.rng.f64())
    }

    fn random_heat(&mut self) -> f64 {
        let hottest =
            if self.elite.problem.objective == Objective::Block { HOT[2] } else { HOT[1] };
        self.elite.scale * self.between([HOT[0], hottest])
    }

    /// Starts afresh from a fractional board, and cools it for about this much work.
    fn restart(&mut self, guide: &Guide, budget: Work, monitor: &Monitor) -> Option<()> {
        let problem = self.elite.problem;
        let (cells, mut walker) = (problem.shape().cells(), self.elite.clone());
        // Without a relaxation the guide never gets better, and the best board is the better start.
        if problem.objective.has_bound() || self.turns == 1 {
            walker = if self.turns == 1 { walker } else { Walker::new(problem, monitor) };
            walker.balance.prices[..guide.prices.len()].copy_from_slice(&guide.prices);
            walker.balance.scarcity[..guide.prices.len()].copy_from_slice(&guide.scarcity);
            round(&mut walker, guide, &mut self.rng, monitor)?;
        }
        if self.turns == 1 {
            self.offer(walker.clone(), monitor);
        }
        let sweeps = (budget / (self.elite.move_work() * cells as Work)).max(1);
        // A short run cannot recover from much heat, and so stays closer to the guide.
        let hottest = self.random_heat() * (sweeps as f64 / 300.0).min(1.0);
        let coldest = (COLD * self.elite.scale).min(hottest);
        for sweep in 0..sweeps {
            let progress = (sweep + 1) as f64 / sweeps as f64;
            let temperature = hottest + (coldest - hottest) * progress;
            // The counts may wander by about this many pieces.
            let play = (cells as f64).sqrt() * 0.1 * (1.0 - 0.8 * progress);
            walker.balance.set_stiffness(temperature / (play * play));
            walker.sweep(walker.sites(), temperature, &mut self.rng, None, monitor)?;
            walker.balance.learn(0.05);
        }
        walker.sweep(walker.sites(), 0.0, &mut self.rng, None, monitor)?;
        (self.elite.balance.prices, self.elite.balance.scarcity) =
            (walker.balance.prices, walker.balance.scarcity);
        self.offer(walker.clone(), monitor);
        self.absorb(&walker.board(), monitor)?;
        self.offer(self.elite.clone(), monitor)
    }

    /// Heats and cools one small window after another, and keeps what gets better.
    fn polish(&mut self, budget: Work, monitor: &Monitor) -> Option<()> {
        let (shape, mut work, mut trail) = (self.elite.problem.shape(), 0, Trail::new());
        let stiffness = self.stiffness() * self.between([0.15, 1.0]);
        self.elite.balance.set_stiffness(stiffness);
        while work < budget && !monitor.expired() {
            let side = self.between(WINDOW_SIDES) as usize;
            let mut span = |length: usize| {
                let end = side / 2 + index_below(&mut self.rng, length + 1);
                end.saturating_sub(side)..end.min(length)
            };
            let (rows, cols) = (span(shape.rows), span(shape.cols));
            let sites: Vec<Site> = self.elite.sites_in(rows, cols).collect();
            let (before, balance) = (self.elite.energy(), self.elite.balance.clone());
            let (hottest, sweeps) =
                (self.random_heat(), ((side * side) as f64 * self.between([1.0, 5.0])) as u32);
            trail.clear();
            for left in (0..sweeps).rev() {
                let temperature = hottest * f64::from(left.saturating_sub(2)) / f64::from(sweeps);
                self.elite.sweep(
                    sites.iter().copied(),
                    temperature,
                    &mut self.rng,
                    Some(&mut trail),
                    monitor,
                )?;
            }
            if self.elite.energy() > before + 1e-12 {
                self.elite.undo(&trail);
                self.elite.balance = balance;
            }
            work += self.elite.move_work() * Work::from(sweeps) * (sites.len() as Work + 1);
        }
        self.elite.balance.learn(0.2);
        self.offer(self.elite.clone(), monitor)
    }

    /// Soft enough that a piece or two of imbalance is no barrier to a better board.
    fn stiffness(&self) -> f64 {
        self.elite.scale * 30.0 / self.elite.problem.shape().cells() as f64
    }

    /// Takes over the parts of another legal board that are better. Where two boards differ falls
    /// into islands, and each island can be chosen by itself.
    fn absorb(&mut self, other: &[u8], monitor: &Monitor) -> Option<()> {
        let stiffness = self.stiffness();
        let elite = &mut self.elite;
        let mut wanted = elite.shades.clone();
        elite.sites().zip(other).for_each(|(site, &shade)| wanted[site] = shade);
        let mut whole = elite.clone();
        let change_work = elite.change_work();
        for site in elite.sites().filter(|&site| wanted[site] != elite.shades[site]) {
            monitor.spend(change_work)?;
            whole.set((site, wanted[site]));
        }
        // Islands are weighed at their prices alone, since those taken and left offset one another.
        elite.balance.set_stiffness(stiffness * 0.1);
        for first in elite.sites() {
            monitor.spend(STEP_WORK)?;
            if wanted[first] == elite.shades[first] {
                continue;
            }
            let (mut island, mut explored) = (Trail::new(), 0);
            let (before, balance) = (elite.energy(), elite.balance.clone());
            let mut pending = vec![first];
            while !pending.is_empty() {
                for site in pending.drain(..) {
                    if wanted[site] != elite.shades[site] {
                        monitor.count(2 * change_work);
                        island.push((site, elite.shades[site]));
                        elite.set((site, wanted[site]));
                    }
                }
                pending
                    .extend(island[explored..].iter().flat_map(|&(site, _)| elite.partners(site)));
                explored = island.len();
            }
            elite.balance.settle();
            if elite.energy() >= before
                || island
                    .iter()
                    .any(|&(site, _)| elite.obstacle((site, elite.shades[site])).is_some())
            {
                elite.undo(&island);
                elite.balance = balance;
                island.iter().for_each(|&(site, shade)| wanted[site] = shade);
            }
        }
        elite.balance.set_stiffness(stiffness);
        whole.balance.set_stiffness(stiffness);
        if whole.energy() < elite.energy() {
            *elite = whole;
        }
        Some(())
    }

    /// Balances a board, and keeps it if it is the turn's best.
    fn offer(&mut self, mut walker: Walker, monitor: &Monitor) -> Option<()> {
        walker.repair(monitor)?;
        if self.board.as_ref().is_none_or(|best| walker.error < walker.problem.error(best)) {
            self.board = Some(walker.board());
        }
        Some(())
    }
}

/// A random number below `count`. `Rng::usize` would draw another on a 32-bit target.
#[inline]
fn index_below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

/// Gives each cell its likeliest legal shade, the surest cells first.
fn round(walker: &mut Walker, guide: &Guide, rng: &mut Rng, monitor: &Monitor) -> Option<()> {
    const RANKS: usize = 16;
    const MOST_FAVOUR: f32 = 0.3;
    let shades = guide.prices.len();
    // Each shade is favoured a little, differently each time, so that ties fall together.
    let favour: Vec<f32> = (0..shades).map(|_| 1.0 + MOST_FAVOUR * rng.f32()).collect();
    let mut ranks = vec![Vec::new(); RANKS];
    for (site, shares) in walker.sites().zip(guide.shares.chunks_exact(shades)) {
        for (shade, share) in (0..)
            .zip(shares.iter().zip(&favour).map(|(share, favour)| share * favour))
            .filter(|&(_, share)| share > 0.1)
        {
            ranks[((share * RANKS as f32 / (1.0 + MOST_FAVOUR)) as usize).min(RANKS - 1)]
                .push((site as u32, shade));
        }
    }
    let mut decided = vec![false; walker.shades.len()];
    for (site, shade) in ranks.into_iter().rev().flatten() {
        monitor.spend(walker.change_work())?;
        let site = site as usize;
        if !decided[site] && walker.is_free(site) && walker.obstacle((site, shade)).is_none() {
            walker.set((site, shade));
            decided[site] = true;
        }
    }
    Some(())
}
