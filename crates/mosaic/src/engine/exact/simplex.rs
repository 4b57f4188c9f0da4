//! The revised dual simplex method for bounded variables, with dual steepest-edge pricing (Forrest
//! and Goldfarb), the bound-flipping ratio test, and cost perturbation against degeneracy.
//!
//! Every variable, slacks included, has two finite bounds. So any basis is dual feasible once each
//! nonbasic variable sits at the right bound: bounds can change and rows be added at any time, and
//! any duals at all give a lower bound. That is how the safe bound of Neumaier and Shcherbina works.

use smallvec::SmallVec;

use super::{
    basis::Inverse,
    eta::{DROP_TOLERANCE, Entry, sparse, take_sparse},
};
use crate::engine::{
    monitor::{Monitor, Work},
    safe_sum::SafeSum,
};

const NONBASIC: u32 = u32::MAX;
const FEASIBILITY_TOLERANCE: f64 = 1e-7;
const SMALLEST_PIVOT: f64 = 1e-7;
/// The ratio test shortens its step to avoid a pivot below this share of the largest that it passed.
const RELATIVE_PIVOT: f64 = 0.01;
/// The pivot is computed by row and by column. If they differ by this share, the basis is unstable.
const PIVOT_MISMATCH: f64 = 1e-6;
const LEAST_EDGE_WEIGHT: f64 = 1e-2;
/// Added to the pivot row's entries, so that one that cancels does not look untouched.
const NOT_QUITE_ZERO: f64 = 1e-100;
/// How many basis updates are made before the inverse is computed afresh.
const REFACTOR_AFTER: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Outcome {
    Optimal,
    /// Proven by a Farkas certificate: a combination of rows that no point within the bounds can meet.
    Infeasible,
    /// The objective passed the cutoff.
    CutOff,
    /// The pivots that were allowed are used up.
    Unfinished,
    /// Rounding has ruined the basis.
    Unstable,
}

/// Minimises `costs · x`, where each row's sum plus its slack equals its right side.
#[derive(Default)]
pub(super) struct Simplex {
    costs: Vec<f64>,
    /// The costs, slightly perturbed so that no two ratios tie.
    perturbed_costs: Vec<f64>,
    pub bounds: Vec<[f64; 2]>,
    /// Most have two entries: in a cell's row, and in a count's.
    columns: Vec<SmallVec<[Entry; 2]>>,
    rows: Vec<Vec<Entry>>,
    right_sides: Vec<f64>,
    inverse: Inverse,
    state: State,
    /// Basis updates since the last factorisation.
    updates: usize,
    /// Bounds or rows have changed since the values were computed.
    stale: bool,
    /// The leaving variable's row of the tableau; all zero between pivots.
    pivot_row: Vec<f64>,
    pub work: Work,
    /// How much of that the monitor has been told of.
    reported_work: Work,
}

#[derive(Clone, Default)]
struct State {
    /// The basic variable of each row.
    basis: Vec<u32>,
    /// The row of each variable, or `NONBASIC`.
    basis_row: Vec<u32>,
    values: Vec<f64>,
    reduced_costs: Vec<f64>,
    /// The way that each variable can move: 1 from its lower bound, -1 from its upper, and 0 if it is
    /// basic or fixed.
    directions: Vec<f64>,
    /// For each row, the squared norm of that row of the inverse.
    edge_weights: Vec<f64>,
    /// For each row, how far its variable is above its bounds; negative if below, and else zero.
    excesses: Vec<f64>,
    objective: f64,
}

fn direction([lower, upper]: [f64; 2], at_upper: bool) -> f64 {
    match at_upper {
        _ if lower == upper => 0.0,
        true => -1.0,
        false => 1.0,
    }
}

impl Simplex {
    pub fn add_variable(&mut self, cost: f64, perturbation: f64, bounds: [f64; 2]) -> u32 {
        self.costs.push(cost);
        self.perturbed_costs.push(cost + perturbation);
        self.bounds.push(bounds);
        self.columns.push(SmallVec::new());
        self.pivot_row.push(0.0);
        self.state.basis_row.push(NONBASIC);
        self.state.values.push(bounds[0]);
        self.state.reduced_costs.push(0.0);
        self.state.directions.push(0.0);
        self.costs.len() as u32 - 1
    }

    /// Adds a row whose sum lies from `limit - room` to `limit`, and returns its slack. That
    /// becomes basic, unless another of the row's variables is named.
    pub fn add_row(
        &mut self,
        mut entries: Vec<Entry>,
        limit: f64,
        room: f64,
        basic: Option<u32>,
    ) -> u32 {
        let row = self.rows.len() as u32;
        let slack = self.add_variable(0.0, 0.0, [0.0, room]);
        entries.push((slack, 1.0));
        for &(variable, weight) in &entries {
            self.columns[variable as usize].push((row, weight));
        }
        self.rows.push(entries);
        self.right_sides.push(limit);
        let basic = basic.unwrap_or(slack);
        self.state.basis.push(basic);
        self.state.basis_row[basic as usize] = row;
        self.state.edge_weights.push(1.0);
        self.state.excesses.push(0.0);
        self.updates = REFACTOR_AFTER;
        self.stale = true;
        slack
    }

    pub fn set_bounds(&mut self, variable: u32, bounds: [f64; 2]) {
        self.stale |= std::mem::replace(&mut self.bounds[variable as usize], bounds) != bounds;
    }

    pub fn values(&self) -> &[f64] {
        &self.state.values
    }

    /// The objective at the present basis: close to a lower bound, but not a safe one.
    pub fn objective(&self) -> f64 {
        self.state.objective
    }

    pub fn solve(&mut self, cutoff: f64, pivots: usize, monitor: &Monitor) -> Outcome {
        for _ in 0..pivots {
            self.report_work(monitor);
            if self.updates >= REFACTOR_AFTER && self.refactor().is_none() {
                return Outcome::Unstable;
            }
            if self.stale {
                self.recompute();
            }
            match self.pivot(cutoff) {
                Some(Outcome::Unstable) if self.updates > 0 => self.updates = REFACTOR_AFTER,
                Some(outcome) => {
                    if cfg!(debug_assertions) && outcome == Outcome::Optimal {
                        self.assert_consistent();
                    }
                    return outcome;
                }
                None => {}
            }
        }
        Outcome::Unfinished
    }

    /// For strong branching: the objective after a few pivots with other bounds on a basic variable. Nothing is kept.
    pub fn probe(
        &mut self,
        variable: u32,
        bounds: [f64; 2],
        cutoff: f64,
        pivots: usize,
        monitor: &Monitor,
    ) -> f64 {
        let state = self.state.clone();
        let factors = self.inverse.updates.factors();
        let updates = self.updates;
        let own_bounds = std::mem::replace(&mut self.bounds[variable as usize], bounds);
        self.update_excess(self.state.basis_row[variable as usize] as usize);
        let outcome = (0..pivots).find_map(|_| {
            self.report_work(monitor);
            self.pivot(cutoff)
        });
        let objective =
            if outcome == Some(Outcome::Infeasible) { f64::INFINITY } else { self.state.objective };
        self.work += 2 * self.costs.len() as Work;
        self.inverse.updates.truncate(factors);
        self.state = state;
        self.updates = updates;
        self.bounds[variable as usize] = own_bounds;
        objective
    }

    fn report_work(&mut self, monitor: &Monitor) {
        monitor.count(self.work - self.reported_work);
        self.reported_work = self.work;
    }

    fn refactor(&mut self) -> Option<()> {
        let state = &mut self.state;
        let columns: Vec<&[Entry]> =
            state.basis.iter().map(|&variable| &self.columns[variable as usize][..]).collect();
        let (inverse, rows) = Inverse::new(&columns)?;
        let (basis, weights) = (state.basis.clone(), state.edge_weights.clone());
        for ((variable, weight), row) in basis.into_iter().zip(weights).zip(rows) {
            state.basis[row as usize] = variable;
            state.edge_weights[row as usize] = weight;
            state.basis_row[variable as usize] = row;
        }
        self.work += 40 * (inverse.size() + self.rows.len()) as Work;
        self.inverse = inverse;
        self.updates = 0;
        self.stale = true;
        Some(())
    }

    /// The rows' dual values at the present basis.
    pub fn duals(&self) -> Vec<f64> {
        let mut duals: Vec<f64> = self
            .state
            .basis
            .iter()
            .map(|&variable| self.perturbed_costs[variable as usize])
            .collect();
        self.inverse.btran(&mut duals);
        duals
    }

    /// `costs` less the rows, each times its dual.
    fn reduce_costs(&mut self, mut costs: Vec<f64>, duals: &[f64]) -> Vec<f64> {
        for (row, &dual) in self.rows.iter().zip(duals).filter(|(_, dual)| **dual != 0.0) {
            for &(variable, weight) in row {
                costs[variable as usize] -= dual * weight;
            }
            self.work += row.len() as Work;
        }
        self.work += 4 * (costs.len() + self.inverse.size()) as Work;
        costs
    }

    /// Computes the reduced costs, the values and the objective from the basis alone.
    fn recompute(&mut self) {
        self.state.reduced_costs = self.reduce_costs(self.perturbed_costs.clone(), &self.duals());
        let state = &mut self.state;
        let mut rest = self.right_sides.clone();
        state.directions.fill(0.0);
        for (variable, &[lower, upper]) in self
            .bounds
            .iter()
            .enumerate()
            .filter(|&(variable, _)| state.basis_row[variable] == NONBASIC)
        {
            let (cost, value) = (state.reduced_costs[variable], &mut state.values[variable]);
            let at_upper = if cost.abs() < DROP_TOLERANCE { *value >= upper } else { cost < 0.0 };
            *value = if at_upper { upper } else { lower };
            state.directions[variable] = direction([lower, upper], at_upper);
            if *value != 0.0 {
                for &(row, weight) in &self.columns[variable] {
                    rest[row as usize] -= weight * *value;
                }
            }
        }
        self.inverse.ftran(&mut rest);
        for (&variable, value) in state.basis.iter().zip(rest) {
            state.values[variable as usize] = value;
        }
        state.objective =
            state.values.iter().zip(&self.perturbed_costs).map(|(value, cost)| value * cost).sum();
        (0..self.rows.len()).for_each(|row| self.update_excess(row));
        self.stale = false;
    }

    fn update_excess(&mut self, row: usize) {
        let variable = self.state.basis[row] as usize;
        let (value, [lower, upper]) = (self.state.values[variable], self.bounds[variable]);
        let excess = if value > upper { value - upper } else { (value - lower).min(0.0) };
        self.state.excesses[row] = if excess.abs() > FEASIBILITY_TOLERANCE { excess } else { 0.0 };
    }

    /// A lower bound that holds whatever rounding has done, and the reduced costs that go with it.
    pub fn safe_bound(&mut self) -> (f64, Vec<f64>) {
        self.lagrangian_bound(self.costs.clone(), &self.duals())
    }

    /// The least that `costs · x` can be within the bounds, with the rows priced and not enforced.
    fn lagrangian_bound(&mut self, costs: Vec<f64>, duals: &[f64]) -> (f64, Vec<f64>) {
        let mut sum = SafeSum::default();
        let size = duals.iter().chain(&costs).fold(1.0, |size: f64, value| size.max(value.abs()));
        let reduced = self.reduce_costs(costs, duals);
        duals.iter().zip(&self.right_sides).for_each(|(dual, limit)| sum.add(dual * limit));
        for ((cost, [lower, upper]), column) in reduced.iter().zip(&self.bounds).zip(&self.columns)
        {
            sum.add(cost * if *cost > 0.0 { lower } else { upper });
            sum.allow((column.len() + 2).pow(2), size * upper);
        }
        (sum.floor(), reduced)
    }

    /// One iteration; `None` if more should follow.
    fn pivot(&mut self, cutoff: f64) -> Option<Outcome> {
        if self.state.objective > cutoff {
            return Some(Outcome::CutOff);
        }
        self.work += (8 * self.rows.len() + 3 * self.inverse.size()) as Work;
        let Some((row, excess)) = self.choose_leaving_row() else { return Some(Outcome::Optimal) };
        // The combination of rows that isolates the leaving variable, signed so that it is too large.
        let mut combination = vec![0.0; self.rows.len()];
        combination[row] = excess.signum();
        self.inverse.btran(&mut combination);
        let entries = sparse(&combination);
        let weight = entries.iter().map(|(_, value)| value * value).sum();
        let touched = self.fill_pivot_row(&entries);
        let outcome = match self.ratio_test(&touched, excess.abs()) {
            Some((entering, flipped)) => {
                self.exchange(row, entering, &flipped, &touched, combination, weight)
            }
            None if self.lagrangian_bound(vec![0.0; self.costs.len()], &combination).0 > 0.0 => {
                Some(Outcome::Infeasible)
            }
            None => Some(Outcome::Unstable),
        };
        let pivot_row = &mut self.pivot_row[..];
        touched.iter().for_each(|&variable| pivot_row[variable as usize] = 0.0);
        outcome
    }

    /// Steepest-edge pricing. Returns the row with its excess.
    fn choose_leaving_row(&self) -> Option<(usize, f64)> {
        let mut best = 0.0;
        let mut found = None;
        let rows = self.state.excesses.iter().zip(&self.state.edge_weights);
        for (row, (&excess, weight)) in rows.enumerate() {
            if excess * excess > best * weight {
                best = excess * excess / weight;
                found = Some((row, excess));
            }
        }
        found
    }

    /// Returns the variables that have an entry in it.
    fn fill_pivot_row(&mut self, combination: &[Entry]) -> Vec<u32> {
        let terms: usize = combination.iter().map(|&(row, _)| self.rows[row as usize].len()).sum();
        self.work += 5 * terms as Work;
        let pivot_row = &mut self.pivot_row[..];
        let (mut touched, mut kept) = (vec![0; terms], 0);
        for &(row, times) in combination {
            // Each variable is written down, and then kept or not, since a branch would mispredict.
            for &(variable, weight) in &self.rows[row as usize] {
                let entry = pivot_row[variable as usize];
                touched[kept] = variable;
                kept += usize::from(entry.to_bits() == 0);
                pivot_row[variable as usize] = entry + times * weight + NOT_QUITE_ZERO;
            }
        }
        touched.truncate(kept);
        touched
    }

    /// Passes breakpoints while the dual objective still rises. Returns the entering variable, and
    /// those that change bounds on the way.
    fn ratio_test(&self, touched: &[u32], mut slope: f64) -> Option<(usize, Vec<u32>)> {
        let state = &self.state;
        let mut blocking = vec![0; touched.len()];
        let mut kept = 0;
        for &variable in touched {
            let index = variable as usize;
            // Without branches, as in `fill_pivot_row`.
            blocking[kept] = variable;
            kept += usize::from(self.pivot_row[index] * state.directions[index] > SMALLEST_PIVOT);
        }
        let ratio = |index: usize| (state.reduced_costs[index] / self.pivot_row[index]).max(0.0);
        let mut breakpoints: Vec<(f64, u32)> =
            blocking[..kept].iter().map(|&variable| (ratio(variable as usize), variable)).collect();
        let size = |variable: u32| self.pivot_row[variable as usize].abs();
        let by_ratio = |a: &(f64, u32), b: &(f64, u32)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        let mut sorted = 0;
        for passed in 0..breakpoints.len() {
            if passed == sorted {
                // Few are passed as a rule, so they are put in order a growing batch at a time.
                sorted = (4 * sorted + 6).min(breakpoints.len());
                breakpoints[passed..].select_nth_unstable_by(sorted - passed - 1, by_ratio);
                breakpoints[passed..sorted].sort_unstable_by(by_ratio);
            }
            let [lower, upper] = self.bounds[breakpoints[passed].1 as usize];
            slope -= size(breakpoints[passed].1) * (upper - lower);
            if slope < FEASIBILITY_TOLERANCE {
                // A step that is a little shorter is better than a tiny pivot.
                let largest = breakpoints[..=passed]
                    .iter()
                    .map(|&(_, variable)| size(variable))
                    .fold(0.0, f64::max);
                let chosen = (0..=passed).rfind(|&index| {
                    size(breakpoints[index].1) > RELATIVE_PIVOT * largest.min(1.0)
                })?;
                return Some((
                    breakpoints[chosen].1 as usize,
                    breakpoints[..chosen].iter().map(|breakpoint| breakpoint.1).collect(),
                ));
            }
        }
        None
    }

    /// The basis change: updates the values, the reduced costs, the edge weights and the inverse.
    fn exchange(
        &mut self,
        row: usize,
        entering: usize,
        flipped: &[u32],
        touched: &[u32],
        mut combination: Vec<f64>,
        edge_weight: f64,
    ) -> Option<Outcome> {
        let mut dense = vec![0.0; self.rows.len()];
        for &(row, weight) in &self.columns[entering] {
            dense[row as usize] = weight;
        }
        self.inverse.ftran(&mut dense);
        let leaving = self.state.basis[row] as usize;
        let pivot = dense[row];
        let sign = self.pivot_row[leaving].signum();
        if (pivot * sign - self.pivot_row[entering]).abs() > PIVOT_MISMATCH * pivot.abs() {
            return Some(Outcome::Unstable);
        }
        let column = take_sparse(&mut dense);

        if !flipped.is_empty() {
            for variable in flipped.iter().map(|&variable| variable as usize) {
                let [lower, upper] = self.bounds[variable];
                let change = lower + upper - 2.0 * self.state.values[variable];
                self.shift(variable, change);
                self.state.directions[variable] *= -1.0;
                for &(row, weight) in &self.columns[variable] {
                    dense[row as usize] += weight * change;
                }
            }
            self.inverse.ftran(&mut dense);
            for (row, change) in take_sparse(&mut dense) {
                self.shift_basic(row as usize, -change);
            }
        }
        let [lower, upper] = self.bounds[leaving];
        let bound = if sign > 0.0 { upper } else { lower };
        let step = (self.state.values[leaving] - bound) / pivot;
        for &(row, weight) in &column {
            self.shift_basic(row as usize, -weight * step);
        }
        self.shift(entering, step);

        let state = &mut self.state;
        let ratio = state.reduced_costs[entering] / self.pivot_row[entering];
        let (reduced_costs, pivot_row) = (&mut state.reduced_costs[..], &self.pivot_row[..]);
        for &variable in touched {
            reduced_costs[variable as usize] -= ratio * pivot_row[variable as usize];
        }
        self.inverse.ftran(&mut combination);
        for &(other, entry) in &column {
            let share = entry / pivot;
            let own = &mut state.edge_weights[other as usize];
            *own = (*own
                + share * (share * edge_weight - 2.0 * sign * combination[other as usize]))
                .max(LEAST_EDGE_WEIGHT);
        }
        state.edge_weights[row] = (edge_weight / (pivot * pivot)).max(LEAST_EDGE_WEIGHT);
        state.values[leaving] = bound;
        state.directions[leaving] = direction([lower, upper], sign > 0.0);
        state.directions[entering] = 0.0;
        state.basis_row[leaving] = NONBASIC;
        state.basis[row] = entering as u32;
        state.basis_row[entering] = row as u32;
        self.update_excess(row);
        self.inverse.updates.push(row as u32, column.into_iter());
        self.updates += 1;
        None
    }

    /// Compares what the pivots have updated with what the basis and the rows say.
    fn assert_consistent(&self) {
        let state = &self.state;
        let assert_close = |what: &str, kept: f64, fresh: f64| {
            assert!(
                (kept - fresh).abs() <= 1e-5 * (1.0 + fresh.abs()),
                "{what}: {kept}, not {fresh}"
            );
        };
        for (row, &variable) in state.basis.iter().enumerate() {
            assert_eq!(state.basis_row[variable as usize] as usize, row);
        }
        let basic = state.basis_row.iter().filter(|&&row| row != NONBASIC).count();
        assert_eq!(basic, self.rows.len());
        let dot = |entries: &[Entry], dense: &[f64]| -> f64 {
            entries.iter().map(|&(index, weight)| weight * dense[index as usize]).sum()
        };
        for (row, &right_side) in self.rows.iter().zip(&self.right_sides) {
            assert_close("a row's sum", dot(row, &state.values), right_side);
        }
        let duals = self.duals();
        let mut objective = 0.0;
        for (variable, &cost) in self.perturbed_costs.iter().enumerate() {
            let reduced_cost = cost - dot(&self.columns[variable], &duals);
            assert_close("a reduced cost", state.reduced_costs[variable], reduced_cost);
            objective += cost * state.values[variable];
        }
        assert_close("the objective", state.objective, objective);
    }

    fn shift_basic(&mut self, row: usize, change: f64) {
        self.shift(self.state.basis[row] as usize, change);
        self.update_excess(row);
    }

    fn shift(&mut self, variable: usize, change: f64) {
        self.state.values[variable] += change;
        self.state.objective += change * self.perturbed_costs[variable];
    }
}
