//! Lagrangian relaxation: a lower bound in linear time and memory, for boards of any size.
//!
//! The game's rule, the balance rule and the piece limits move into the objective, each with a
//! multiplier, so that every cell picks its shade alone. Any multipliers give a bound.
//!
//! Good ones come from coordinate ascent on the entropy-smoothed dual. Each cell takes a share of
//! every shade, by the softmin of its costs at a temperature; each multiplier in turn takes a Newton
//! step towards meeting its constraint; and the temperature falls. A clause of the game's rule gets
//! a multiplier only once it is violated (relax-and-cut). So do the stronger cuts of [`runs`] and
//! [`spreading`].
//!
//! A *stage* is a few sweeps at one temperature, and a *pass* is the stages from hot to cold.

mod blocks;
mod counts;
mod momentum;
mod runs;
mod spreading;
mod windows;

use std::collections::HashSet;

use self::{blocks::Blocks, momentum::Multipliers, runs::RunCuts, spreading::Spreading};
use super::{
    clause::{self, Clause, members},
    guide::Guide,
    monitor::{Monitor, STEP_WORK, Work},
    multipliers::recentre,
    safe_sum::SafeSum,
};
use crate::{Objective, Problem};

const SWEEPS_PER_STAGE: usize = 4;

/// The first pass starts at these absolute temperatures, since no bound yet gives a scale.
const FIRST_CELL_TEMPERATURE: f64 = 0.1;
const FIRST_BLOCK_TEMPERATURE: f64 = 0.3;
/// Temperatures, as shares of a cell's mean error. The multipliers find their places between the
/// first two; below that, cooling only sharpens the bound, and can be quick.
const HOT: f64 = 0.2;
const SETTLED: f64 = 0.004;
const COLD: f64 = 0.0002;
const LEAST_MEAN_ERROR: f64 = 1e-4;

/// Cooling factors: that of the first pass, and the slowest that is worth a pass.
const QUICK_COOLING: f64 = 0.8;
const SLOWEST_COOLING: f64 = 0.998;
/// The powers to which the cooling factor is raised once settled, and for the next pass.
const SETTLED_SPEEDUP: i32 = 4;
const PASS_SLOWDOWN: f64 = 0.35;
/// The ascent ends with a pass that raises the bound by no more than this share.
const LEAST_GAIN: f64 = 1e-4;

/// A pass that closes less than this share of the gap has levelled off, and the blocks are then widened.
const LEVELLED: f64 = 0.04;
/// Windows have many patterns when hot. So their first pass and their later ones start at only these
/// shares of a cell's part of the gap.
const WINDOWS_HOT: f64 = 0.7;
const WINDOWS_WARM: f64 = 0.25;
const WINDOWS_COOLING: f64 = 0.97;

/// No share starts a stage below e to this power, so that the sweeps can still raise it.
const LEAST_LOG_SHARE: f64 = -60.0;
/// A clause gets a multiplier once it is violated by this much.
const SEPARATION_MARGIN: f64 = 0.01;
/// The factor on a clause's Newton step.
const OVER_RELAXATION: f64 = 1.5;
/// The limits of that step, in temperatures. A shorter one is not worth taking.
const LONGEST_STEP: f64 = 1.5;
const SHORTEST_STEP: f64 = 1e-3;
const VIOLATION_TOLERANCE: f64 = 1e-6;

/// The work of refreshing one share and one clause, of rescaling a share, and of testing a clause.
const SHARE_REFRESH_WORK: Work = 25;
const CLAUSE_REFRESH_WORK: Work = 15;
const SHARE_RESCALE_WORK: Work = 7;
const CLAUSE_TEST_WORK: Work = 25;

pub(super) struct Dual<'a> {
    problem: &'a Problem,
    temperature: f64,
    /// The factor by which the temperature falls at each stage.
    cooling: f64,
    /// Each cell's share of each shade: the smoothed subproblem's solution.
    shares: Vec<f64>,
    /// For each shade.
    balance_multipliers: Multipliers,
    limit_multipliers: Vec<f64>,
    /// Each clause that has been violated.
    clauses: Vec<Clause>,
    clause_multipliers: Multipliers,
    known: HashSet<Clause>,
    blocks: Option<Blocks<'a>>,
    run_cuts: Option<RunCuts<'a>>,
    spreading: Option<Spreading<'a>>,
    passes: u32,
    work: Work,
    finished: bool,
    bound: f64,
    bound_after_last_pass: f64,
}

impl<'a> Dual<'a> {
    /// `None` if the objective has no relaxation of a usable size on this board.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let (blocks, temperature) = match problem.objective {
            Objective::Eye => return None,
            Objective::Cell => (None, FIRST_CELL_TEMPERATURE),
            Objective::Block => (Some(Blocks::new(problem)?), FIRST_BLOCK_TEMPERATURE),
        };
        Some(Self {
            problem,
            temperature,
            cooling: QUICK_COOLING,
            shares: vec![0.0; problem.variables()],
            balance_multipliers: Multipliers::new(problem.rules.shades()),
            limit_multipliers: vec![0.0; problem.rules.shades()],
            clauses: Vec::new(),
            clause_multipliers: Multipliers::default(),
            known: HashSet::new(),
            run_cuts: None,
            blocks,
            spreading: None,
            passes: 0,
            work: 0,
            finished: false,
            bound: 0.0,
            bound_after_last_pass: 0.0,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Whether it has, or will get, cuts that the tree's relaxation lacks.
    pub fn may_pass_the_root(&self) -> bool {
        Spreading::suits(self.problem)
    }

    pub fn bound(&self) -> f64 {
        self.bound
    }

    /// Goes on for about this much work, and at least one stage, knowing a board of this error. Returns
    /// the fractional board, unless the search was stopped or the last pass left a sharper one.
    pub fn advance(&mut self, budget: Work, error: f64, monitor: &Monitor) -> Option<Guide> {
        let mut guide = None;
        self.work = 0;
        while self.work <= budget && !self.finished {
            self.stage(monitor)?;
            let cells = self.problem.shape().cells() as f64;
            let mean_error = (self.bound / cells).max(LEAST_MEAN_ERROR);
            let is_settled = self.temperature < SETTLED * mean_error;
            let is_cold = self.temperature < COLD * mean_error;
            let is_first_pass = self.cooling == QUICK_COOLING;
            if is_cold || (self.work > budget && (is_settled || is_first_pass)) {
                let balance = self.balance_multipliers.to_vec();
                guide = Some(Guide::new(&self.shares, balance, self.limit_multipliers.clone()));
            }
            if is_cold {
                self.start_next_pass(mean_error, error);
            } else if is_settled {
                self.temperature *= QUICK_COOLING.max(self.cooling.powi(SETTLED_SPEEDUP));
            } else {
                self.temperature *= self.cooling;
            }
        }
        guide
    }

    /// Multipliers freeze short of their best when cooled too fast, so each pass is slower.
    fn start_next_pass(&mut self, mean_error: f64, error: f64) {
        self.temperature = HOT * mean_error;
        self.cooling = libm::pow(self.cooling, PASS_SLOWDOWN);
        let (gain, gap) = (self.bound - self.bound_after_last_pass, error - self.bound);
        self.finished = gain <= LEAST_GAIN * self.bound || self.cooling > SLOWEST_COOLING;
        self.bound_after_last_pass = self.bound;
        self.passes += 1;

        let has_levelled = gain < LEVELLED * gap;
        let mean_gap = gap.min(self.bound) / self.problem.shape().cells() as f64;
        match &mut self.blocks {
            // The first pass is quick, and enough for most proofs.
            None if self.passes == 1 => {
                self.spreading = Spreading::new(self.problem);
                self.finished &= self.spreading.is_none();
            }
            // Windows are slow, and the time is soon better spent on the board.
            Some(_) if self.run_cuts.is_some() => {
                self.finished |= has_levelled;
                self.temperature = (WINDOWS_WARM * mean_gap).max(SETTLED * mean_error);
            }
            Some(blocks) if has_levelled || self.finished => {
                self.run_cuts = RunCuts::new(self.problem);
                if self.run_cuts.is_some() {
                    blocks.widen();
                    self.temperature = (WINDOWS_HOT * mean_gap).max(SETTLED * mean_error);
                    (self.cooling, self.finished) = (WINDOWS_COOLING, false);
                }
            }
            _ => {}
        }
    }

    fn stage(&mut self, monitor: &Monitor) -> Option<()> {
        self.extrapolate();
        self.evaluate(monitor)?;
        self.add_violated_clauses(monitor)?;
        if let Some((cuts, blocks)) = self.run_cuts.as_mut().zip(self.blocks.as_ref()) {
            self.work += cuts.add_violated(blocks, monitor)?;
        }
        if let Some(spreading) = &mut self.spreading {
            self.work += spreading.renew(&self.shares, monitor)?;
        }
        let before = cfg!(debug_assertions).then(|| (self.shares.clone(), self.charges()));
        for _ in 0..SWEEPS_PER_STAGE {
            self.step_counts(monitor)?;
            self.step_clauses(monitor)?;
            if let Some(spreading) = &mut self.spreading {
                self.work += spreading.step(&mut self.shares, self.temperature, monitor)?;
            }
            if let Some(blocks) = &mut self.blocks {
                if let Some(cuts) = &mut self.run_cuts {
                    self.work += cuts.step(blocks, self.temperature, monitor)?;
                }
                self.work += blocks.agree_with_neighbours(self.temperature, monitor)?;
                self.work +=
                    blocks.agree_with_cells(self.temperature, &mut self.shares, monitor)?;
                self.shares.chunks_exact_mut(self.problem.rules.shades()).for_each(normalise);
            }
        }
        if let Some((shares, charges)) = before {
            self.assert_shares_followed(shares, &charges);
        }
        Some(())
    }

    /// The momentum step, projected back onto the multipliers that are allowed.
    fn extrapolate(&mut self) {
        self.balance_multipliers.extrapolate(self.temperature);
        recentre(self.problem.rules, &mut self.balance_multipliers);
        let of_cuts = self.run_cuts.as_mut().map(|cuts| &mut cuts.multipliers);
        for multipliers in [&mut self.clause_multipliers].into_iter().chain(of_cuts) {
            multipliers.extrapolate(self.temperature);
            multipliers.iter_mut().for_each(|multiplier| *multiplier = multiplier.max(0.0));
        }
        if let Some(blocks) = &mut self.blocks {
            blocks.extrapolate(self.temperature);
        }
    }

    /// Evaluates the dual function, and the shares, from the multipliers alone.
    fn evaluate(&mut self, monitor: &Monitor) -> Option<()> {
        let shades = self.problem.rules.shades();
        let mut bound = SafeSum::default();
        // To save memory, `shares` holds the Lagrangian costs until the softmin replaces them.
        for (cell, costs) in self.shares.chunks_exact_mut(shades).enumerate() {
            for (shade, cost) in costs.iter_mut().enumerate() {
                let own = match &self.blocks {
                    Some(blocks) => blocks.cell_multipliers[self.problem.share(cell, shade)],
                    None => self.problem.cost([cell], [shade as u8]),
                };
                *cost = self.balance_multipliers[shade] + self.limit_multipliers[shade] + own;
            }
        }
        let mut operations = 8 * self.problem.shape().cells();
        for (clause, &multiplier) in self.clauses.iter().zip(&*self.clause_multipliers) {
            if multiplier > 0.0 {
                bound.add(-multiplier * clause.limit());
                for (cell, set) in clause.terms() {
                    for shade in members(set) {
                        self.shares[self.problem.share(cell, shade)] += multiplier;
                    }
                    operations += 1;
                }
            }
        }
        let mut largest_cost: f64 = 1.0;
        if let Some(spreading) = &self.spreading {
            let empty = usize::from(self.problem.rules.empty());
            for (costs, charge) in
                self.shares.chunks_exact_mut(shades).zip(spreading.charges(&mut bound))
            {
                largest_cost = largest_cost.max(costs[empty].abs());
                costs[empty] += charge;
            }
        }
        for (cell, costs) in self.shares.chunks_exact_mut(shades).enumerate() {
            monitor.spend(SHARE_REFRESH_WORK * shades as Work)?;
            for (shade, cost) in costs.iter_mut().enumerate() {
                largest_cost = largest_cost.max(cost.abs());
                if !self.problem.allows(cell, shade as u8) {
                    *cost = f64::INFINITY;
                }
            }
            let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
            bound.add(least);
            for cost in costs.iter_mut() {
                *cost = libm::exp(((least - *cost) / self.temperature).max(LEAST_LOG_SHARE));
            }
            normalise(costs);
        }
        let (balance, limits) = (&self.balance_multipliers, &self.limit_multipliers);
        let count_multipliers: f64 = balance.iter().chain(limits).map(|each| each.abs()).sum();
        bound.allow(operations, 4.0 * largest_cost + count_multipliers);
        counts::add_constant_terms(&mut bound, self.problem, balance, limits);
        if let Some(blocks) = &mut self.blocks {
            let charges = self.run_cuts.iter().flat_map(RunCuts::charges);
            self.work += blocks.evaluate(charges, self.temperature, &mut bound, monitor)?;
        }
        self.bound = self.bound.max(bound.floor());
        self.work += SHARE_REFRESH_WORK * self.shares.len() as Work;
        self.work += CLAUSE_REFRESH_WORK * self.clauses.len() as Work;
        Some(())
    }

    fn add_violated_clauses(&mut self, monitor: &Monitor) -> Option<()> {
        clause::separate(self.problem, &self.shares, SEPARATION_MARGIN, monitor, |clause, _| {
            if self.known.insert(clause) {
                self.clauses.push(clause);
            }
        })?;
        self.clause_multipliers.grow(self.clauses.len());
        Some(())
    }

    fn step_counts(&mut self, monitor: &Monitor) -> Option<()> {
        let steps = counts::newton_step(
            self.problem,
            &self.shares,
            &mut self.balance_multipliers,
            &mut self.limit_multipliers,
            self.temperature,
        );
        let factors: Vec<f64> = steps.iter().map(|step| libm::exp(-step)).collect();
        for shares in self.shares.chunks_exact_mut(factors.len()) {
            shares.iter_mut().zip(&factors).for_each(|(share, factor)| *share *= factor);
            normalise(shares);
        }
        let work = SHARE_RESCALE_WORK * self.shares.len() as Work;
        self.work += work;
        monitor.spend(work)
    }

    /// For each clause in turn, the gradient is its violation and the curvature is its variance.
    fn step_clauses(&mut self, monitor: &Monitor) -> Option<()> {
        let shades = self.problem.rules.shades();
        for (clause, multiplier) in self.clauses.iter().zip(&mut *self.clause_multipliers) {
            monitor.spend(CLAUSE_TEST_WORK + STEP_WORK)?;
            let mut violation = -clause.limit();
            let mut variance = 1e-12;
            for (cell, set) in clause.terms() {
                let inside: f64 =
                    members(set).map(|shade| self.shares[self.problem.share(cell, shade)]).sum();
                violation += inside;
                variance += (inside * (1.0 - inside)).max(0.0);
            }
            let step = (OVER_RELAXATION * violation / variance)
                .clamp(-LONGEST_STEP, LONGEST_STEP)
                .max(-*multiplier / self.temperature);
            self.work += CLAUSE_TEST_WORK;
            if step.abs() > SHORTEST_STEP && violation.abs() > VIOLATION_TOLERANCE {
                *multiplier = (*multiplier + step * self.temperature).max(0.0);
                let factor = libm::exp(-step);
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

    /// What all the multipliers add to each cell's cost of each shade.
    fn charges(&self) -> Vec<f64> {
        let mut charges = match &self.blocks {
            Some(blocks) => blocks.cell_multipliers.to_vec(),
            None => vec![0.0; self.shares.len()],
        };
        for cell in charges.chunks_exact_mut(self.problem.rules.shades()) {
            for (shade, charge) in cell.iter_mut().enumerate() {
                *charge += self.balance_multipliers[shade] + self.limit_multipliers[shade];
            }
        }
        for (clause, multiplier) in self.clauses.iter().zip(&*self.clause_multipliers) {
            for (cell, set) in clause.terms() {
                members(set)
                    .for_each(|shade| charges[self.problem.share(cell, shade)] += multiplier);
            }
        }
        if let Some(spreading) = &self.spreading {
            for (cell, charge) in spreading.charges(&mut SafeSum::default()).into_iter().enumerate()
            {
                charges[self.problem.share(cell, self.problem.rules.empty().into())] += charge;
            }
        }
        charges
    }

    /// The sweeps rescale the shares step by step. That must equal one step by the whole change.
    fn assert_shares_followed(&self, mut expected: Vec<f64>, charges_before: &[f64]) {
        for ((share, now), before) in expected.iter_mut().zip(self.charges()).zip(charges_before) {
            *share *= libm::exp((before - now) / self.temperature);
        }
        expected.chunks_exact_mut(self.problem.rules.shades()).for_each(normalise);
        for (kept, expected) in self.shares.iter().zip(expected) {
            assert!((kept - expected).abs() < 1e-4, "a share is {kept}, and should be {expected}");
        }
    }
}

#[inline]
fn normalise(shares: &mut [f64]) {
    let scale = shares.iter().sum::<f64>().recip();
    shares.iter_mut().for_each(|share| *share *= scale);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Clock, Game, Rules, Solver, Target};

    /// The bound just before the stronger cuts join, and two passes later.
    fn bounds(problem: &Problem, error: f64) -> [f64; 2] {
        let monitor = Monitor::new(Clock::NONE, &[], &|| {});
        let mut dual = Dual::new(problem).unwrap();
        while dual.run_cuts.is_none() && dual.spreading.is_none() {
            dual.advance(0, error, &monitor);
        }
        let (plain, passes) = (dual.bound(), dual.passes);
        while dual.passes < passes + 2 && !dual.is_finished() {
            dual.advance(0, error, &monitor);
        }
        [plain, dual.bound()]
    }

    /// Plain targets, on which mixtures hide the rule. No legal board may beat a bound, and on boards
    /// this small the search finds the best or nearly.
    #[test]
    fn the_stronger_cuts_raise_the_bound_and_pass_no_board() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (game, objective, tone) in
            [(Game::Gomoku, Objective::Block, 0.12), (Game::Knights, Objective::Cell, 0.1)]
        {
            let mut gains = Vec::new();
            for (cols, rows, handicap) in [(7, 7, 49), (12, 8, 3), (5, 3, 0), (6, 7, 0)] {
                let mut row = |_| {
                    // Two players of knights suit each half.
                    let is_light = |col| game == Game::Knights && 2 * col >= cols;
                    let grey =
                        |col| if is_light(col) { 0.95 - tone } else { tone } + 0.04 * rng.f64();
                    (0..cols).map(grey).collect()
                };
                let target =
                    Target::from_rows(&(0..rows).map(&mut row).collect::<Vec<_>>()).unwrap();
                let players = if game == Game::Knights { 4 } else { 2 };
                let rules = Rules::new(game, players).unwrap().with_handicap(Some(handicap));
                let problem = Problem::new(target, rules, objective);
                let found = Solver::new().threads(1).solve(&problem).unwrap().error();
                let [plain, strong] = bounds(&problem, found);
                assert!(strong <= found, "{strong} passes {found} for {problem:?}");
                gains.push((strong - plain) / (found - plain).max(1e-3));
            }
            assert!(gains.iter().any(|&gain| gain > 0.1), "{game} closes {gains:?} of its gaps");
        }
    }
}
