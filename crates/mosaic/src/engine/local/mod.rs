//! Local search: good legal boards, from the relaxation's fractional ones.
//!
//! Each turn either *restarts*, by randomised rounding and simulated annealing of the whole board,
//! or *polishes*, by large neighbourhood search that anneals one small window after another. Boards
//! are merged by partition crossover. The game's rule always holds; the counts are only penalised,
//! and are repaired before a board is offered.

mod anneal;
mod balance;
mod counts;
mod lineage;
mod obstacle;
mod repair;
mod sharing;
mod terrain;
mod walker;

use std::ops::Range;

use fastrand::Rng;

pub(crate) use self::terrain::Terrain;
use self::{anneal::Trail, lineage::Lineage, terrain::Site, walker::Walker};
use super::{
    guide::Guide,
    monitor::{Monitor, STEP_WORK, Work},
};
use crate::{Objective, conflict::pinned_counts, trim::trimmed};

/// Temperatures, in units of [`Walker::scale`]. Each run starts within one of these ranges: packed
/// areas only melt when hot under the block objective.
const HOT: [f64; 2] = [0.1, 0.4];
const HOT_FOR_BLOCKS: [f64; 2] = [0.1, 0.9];
const COLD: f64 = 0.01;

/// While the guide is still taking shape, starting from it beats polishing. So the first turns all
/// restart, and after them one in every few.
const FIRST_RESTARTS: u32 = 6;
const TURNS_PER_RESTART: u32 = 3;
/// Annealing so many cells takes seconds, so the first turn ends with the rounded board, to show it at once.
const LEAST_CELLS_FOR_EARLY_BOARD: usize = 1 << 16;
/// A shorter run cannot recover from full heat, and so starts cooler, closer to the guide.
const SWEEPS_FOR_FULL_HEAT: f64 = 300.0;
/// In a restart the counts may drift by this share of the root of the cells, and by the second
/// share less at its end.
const COUNT_DRIFT: f64 = 0.1;
const DRIFT_DECAY: f64 = 0.8;
/// The damping of the multiplier update after each sweep of a restart, and after a turn of polishing.
const RESTART_DAMPING: f64 = 0.05;
const POLISH_DAMPING: f64 = 0.2;

/// In units of [`Walker::scale`] over the cells. It is low enough that a piece or two of imbalance
/// is no barrier to a better board.
const PENALTY: f64 = 30.0;
/// The shares of that penalty in polishing and in a crossover. There it is low because the
/// imbalances of the components taken and left offset one another.
const POLISH_PENALTY: [f64; 2] = [0.15, 1.0];
const CROSSOVER_PENALTY: f64 = 0.1;

const WINDOW_SIDES: [f64; 2] = [8.0, 20.0];
const SWEEPS_PER_WINDOW_CELL: [f64; 2] = [1.0, 5.0];
/// A window ends with so many sweeps at zero temperature.
const GREEDY_SWEEPS: u32 = 3;
/// A window's result is kept unless it is worse by more than rounding.
const ENERGY_TOLERANCE: f64 = 1e-12;

/// One line of search.
pub(super) struct Searcher<'a> {
    /// The board of least energy that it has met, which need not be quite balanced.
    elite: Walker<'a>,
    rng: Rng,
    turns: u32,
    lineage: Lineage,
    /// The best legal board of the last turn.
    pub board: Option<Vec<u8>>,
}

impl<'a> Searcher<'a> {
    /// So many searchers, each with its own random numbers.
    pub fn team(terrain: &'a Terrain, count: usize, seed: u64, monitor: &Monitor) -> Vec<Self> {
        let mut seeds = Rng::with_seed(seed);
        let searcher = |elite| Self {
            elite,
            rng: Rng::with_seed(seeds.u64(..)),
            turns: 0,
            lineage: Lineage::new(),
            board: None,
        };
        std::iter::repeat_n(Walker::new(terrain, monitor), count).map(searcher).collect()
    }

    /// Learns from the best board so far, and searches on for about this much work.
    pub fn advance(
        &mut self,
        incumbent: &[u8],
        guide: &Guide,
        budget: Work,
        monitor: &Monitor,
    ) -> Option<()> {
        self.turns += 1;
        if self.turns > 1 && !self.lineage.is_apart {
            self.cross_with(incumbent, monitor)?;
        }
        let problem = self.elite.problem;
        if self.turns <= FIRST_RESTARTS
            || self.lineage.is_due
            || !problem.objective.has_bound()
            || self.turns.is_multiple_of(TURNS_PER_RESTART) && !self.lineage.is_apart
        {
            self.restart(guide, budget, monitor)?;
        } else {
            self.polish(budget, monitor)?;
        }
        if problem.objective == Objective::Block && problem.has_relaxation() {
            self.lineage.note_turn(budget / problem.variables() as Work, self.elite.energy());
        }
        Some(())
    }

    fn log_uniform(&mut self, [low, high]: [f64; 2]) -> f64 {
        low * libm::pow(high / low, self.rng.f64())
    }

    fn random_temperature(&mut self) -> f64 {
        let is_block = self.elite.problem.objective == Objective::Block;
        self.elite.scale * self.log_uniform(if is_block { HOT_FOR_BLOCKS } else { HOT })
    }

    /// Starts afresh from a fractional board, and anneals it for about this much work.
    fn restart(&mut self, guide: &Guide, budget: Work, monitor: &Monitor) -> Option<()> {
        let problem = self.elite.problem;
        let cells = problem.shape().cells();
        let is_first = self.turns == 1;
        // Without a relaxation the guide never gets better, and the elite is the better start.
        let follows_guide = is_first || problem.has_relaxation();
        // In the first turn, the elite is still the bare board.
        let mut walker = if follows_guide && !is_first {
            Walker::new(self.elite.terrain, monitor)
        } else {
            self.elite.clone()
        };
        if follows_guide {
            round(&mut walker, guide, &mut self.rng, monitor)?;
        }
        if is_first && cells >= LEAST_CELLS_FOR_EARLY_BOARD {
            return self.show_at_once(walker, monitor);
        } else if is_first {
            self.offer(walker.clone(), monitor);
        }
        let sweeps = (budget / (self.elite.move_work() * cells as Work)).max(1);
        let hottest = self.random_temperature() * (sweeps as f64 / SWEEPS_FOR_FULL_HEAT).min(1.0);
        let coldest = (COLD * self.elite.scale).min(hottest);
        for sweep in 1..=sweeps {
            let progress = sweep as f64 / sweeps as f64;
            let temperature = hottest + (coldest - hottest) * progress;
            walker.counts.set_penalties(|cells| {
                let drift = cells.sqrt() * COUNT_DRIFT * (1.0 - DRIFT_DECAY * progress);
                temperature / (drift * drift)
            });
            monitor.spend(walker.counts.penalty_work())?;
            walker.sweep(walker.sites(), temperature, &mut self.rng, None, monitor)?;
            walker.counts.update_multipliers(RESTART_DAMPING);
        }
        walker.sweep(walker.sites(), 0.0, &mut self.rng, None, monitor)?;
        self.elite.counts.take_multipliers(&walker.counts);
        if self.lineage.is_due {
            self.elite = walker;
            return Some(());
        }
        let annealed = walker.board();
        self.offer(walker, monitor);
        self.cross_with(&annealed, monitor)?;
        self.offer(self.elite.clone(), monitor)
    }

    /// Ends the first turn with the rounded board. Where it can, it only trims the counts, since their
    /// repair takes longer than the rounding.
    fn show_at_once(&mut self, rounded: Walker<'a>, monitor: &Monitor) -> Option<()> {
        let problem = rounded.problem;
        self.elite = rounded;
        let has_pinned_pieces = pinned_counts(problem).iter().any(|&count| count > 0);
        if problem.filled || problem.layout.count() > 1 || has_pinned_pieces {
            return self.offer(self.elite.clone(), monitor);
        }
        self.board = Some(trimmed(problem, self.elite.board()));
        monitor.spend(STEP_WORK * problem.variables() as Work)
    }

    /// Anneals one small window after another, and keeps those that get no worse.
    fn polish(&mut self, budget: Work, monitor: &Monitor) -> Option<()> {
        let share = self.log_uniform(POLISH_PENALTY);
        set_penalties(&mut self.elite, share);
        let mut work = 0;
        let mut trail = Trail::new();
        while work < budget {
            let side = self.log_uniform(WINDOW_SIDES) as usize;
            let shape = self.elite.problem.shape();
            let rows = self.random_span(side, shape.rows);
            let cols = self.random_span(side, shape.cols);
            let sites: Vec<Site> = self.elite.terrain.sites_in(rows, cols).collect();
            let energy_before = self.elite.energy();
            let counts_before = self.elite.counts.clone();
            let hottest = self.random_temperature();
            let sweeps = ((side * side) as f64 * self.log_uniform(SWEEPS_PER_WINDOW_CELL)) as u32;
            trail.clear();
            for left in (0..sweeps).rev() {
                let warm_left = left.saturating_sub(GREEDY_SWEEPS - 1);
                let temperature = hottest * f64::from(warm_left) / f64::from(sweeps);
                let sites = sites.iter().copied();
                self.elite.sweep(sites, temperature, &mut self.rng, Some(&mut trail), monitor)?;
            }
            if self.elite.energy() > energy_before + ENERGY_TOLERANCE {
                self.elite.undo(&trail);
                self.elite.counts = counts_before;
            }
            work += self.elite.move_work() * Work::from(sweeps) * (sites.len() as Work + 1);
        }
        self.elite.counts.update_multipliers(POLISH_DAMPING);
        self.offer(self.elite.clone(), monitor)
    }

    /// A window's rows or columns. Up to half of it hangs over an edge, so edges get their share.
    fn random_span(&mut self, side: usize, length: usize) -> Range<usize> {
        let end = side / 2 + index_below(&mut self.rng, length + 1);
        end.saturating_sub(side)..end.min(length)
    }

    /// Partition crossover with another legal board. The cells where the two differ fall into
    /// connected components, and the elite takes over each component that lowers its energy.
    fn cross_with(&mut self, other: &[u8], monitor: &Monitor) -> Option<()> {
        let elite = &mut self.elite;
        let mut wanted = elite.shades.clone();
        elite.sites().zip(other).for_each(|(site, &shade)| wanted[site] = shade);
        let mut whole = elite.clone();
        for site in elite.sites().filter(|&site| wanted[site] != elite.shades[site]) {
            monitor.spend(whole.change_work())?;
            whole.set((site, wanted[site]));
        }
        set_penalties(elite, CROSSOVER_PENALTY);
        for first in elite.sites() {
            monitor.spend(STEP_WORK)?;
            if wanted[first] == elite.shades[first] {
                continue;
            }
            let board = elite.counts.board_of(first);
            let energy_before = elite.energy_on(board);
            let counts_before = elite.counts.snapshot(board);
            let component = take_component(elite, first, &wanted, monitor);
            let is_illegal =
                |&(site, _): &(Site, u8)| elite.obstacle((site, elite.shades[site])).is_some();
            if elite.energy_on(board) >= energy_before || component.iter().any(is_illegal) {
                for &(site, shade) in component.iter().rev() {
                    monitor.count(elite.change_work());
                    elite.set((site, shade));
                    wanted[site] = shade;
                }
                elite.counts.restore(counts_before);
            }
        }
        set_penalties(elite, 1.0);
        set_penalties(&mut whole, 1.0);
        if whole.energy() < elite.energy() {
            *elite = whole;
        }
        Some(())
    }

    /// Repairs a board's counts, and keeps it if it is the turn's best.
    fn offer(&mut self, mut walker: Walker, monitor: &Monitor) -> Option<()> {
        walker.repair(monitor)?;
        if cfg!(debug_assertions) {
            walker.assert_consistent_and_legal();
        }
        if self.board.as_ref().is_none_or(|best| walker.error < walker.problem.error(best)) {
            self.board = Some(walker.board());
        }
        monitor.spend(STEP_WORK * walker.problem.variables() as Work)
    }
}

/// Sets the penalties on the counts to this share of the usual ones.
fn set_penalties(walker: &mut Walker, share: f64) {
    let scale = walker.scale;
    walker.counts.set_penalties(|cells| scale * PENALTY / cells * share);
}

/// Gives the `wanted` shades to the component of differing cells around `first`, breadth first.
fn take_component(walker: &mut Walker, first: Site, wanted: &[u8], monitor: &Monitor) -> Trail {
    let mut component = Trail::new();
    let mut frontier = vec![first];
    while !frontier.is_empty() {
        let explored = component.len();
        for site in frontier.drain(..) {
            if wanted[site] != walker.shades[site] {
                monitor.count(walker.change_work());
                component.push((site, walker.shades[site]));
                walker.set((site, wanted[site]));
            }
        }
        frontier
            .extend(component[explored..].iter().flat_map(|&(site, _)| walker.neighbours(site)));
    }
    walker.counts.settle(walker.counts.board_of(first));
    component
}

/// A random number below `count`. `Rng::usize` would draw another on a 32-bit target.
#[inline]
fn index_below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

/// Greedy randomised rounding: gives each cell of a bare board its likeliest legal shade, the
/// surest cells first. The walker also takes over the guide's multipliers.
fn round(walker: &mut Walker, guide: &Guide, rng: &mut Rng, monitor: &Monitor) -> Option<()> {
    /// Shares are put in order by a bucket sort.
    const BUCKETS: usize = 16;
    /// Each shade is favoured a little, differently each time, so that ties fall together.
    const MOST_FAVOUR: f32 = 0.3;
    const LEAST_SHARE: f32 = 0.1;

    let shades = walker.problem.rules.shades();
    for balance in &mut walker.counts.boards {
        balance.balance_multipliers[..shades].copy_from_slice(&guide.balance_multipliers);
        balance.limit_multipliers[..shades].copy_from_slice(&guide.limit_multipliers);
    }
    let favours: Vec<f32> = (0..shades).map(|_| 1.0 + MOST_FAVOUR * rng.f32()).collect();
    let mut buckets = vec![Vec::new(); BUCKETS];
    for (site, shares) in walker.sites().zip(guide.shares.chunks_exact(shades)) {
        for (shade, (share, favour)) in shares.iter().zip(&favours).enumerate() {
            let share = share * favour;
            if share > LEAST_SHARE {
                let bucket = (share * BUCKETS as f32 / (1.0 + MOST_FAVOUR)) as usize;
                buckets[bucket.min(BUCKETS - 1)].push((site as u32, shade as u8));
            }
        }
    }
    let mut decided = vec![false; walker.shades.len()];
    for (site, shade) in buckets.into_iter().rev().flatten() {
        monitor.spend(walker.change_work())?;
        let site = site as usize;
        if !decided[site] && walker.is_free(site) && walker.obstacle((site, shade)).is_none() {
            walker.set((site, shade));
            decided[site] = true;
        }
    }
    Some(())
}
