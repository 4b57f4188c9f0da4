//! The balance rule and the piece limits as an augmented Lagrangian (the method of multipliers),
//! so that single pieces can come and go.
//!
//! Balance asks that every count lie in the band from a common *level* to that level plus the
//! handicap, and a limit that it stay below. Each such constraint costs its multiplier times its
//! residual, plus a penalty weight times the residual's square. Both are inequalities, so the
//! residuals take Rockafellar's form, with the slack minimised out.
//!
//! On a board that must be filled, a bare cell is a *hole*, and has a price that outweighs any error
//! (an exact penalty). So a piece can still be taken off to make room, but no move ends with more
//! holes than it began with.

use crate::{
    MAX_PLAYERS, Problem, Rules,
    engine::{Work, multipliers::recentre},
    fill,
};

/// The residuals divide by the penalty weight, so it is never zero.
const FIRST_PENALTY: f64 = 1e-9;
const LEAST_PENALTY: f64 = 1e-12;
/// How many steps for each player the level gets to follow a new penalty weight.
const SETTLING_STEPS: usize = 3;
/// The work of one step for one player.
const SETTLING_WORK: Work = 60;

/// Far more than one cell can add to the error, at the greatest weight.
const HOLE_PRICE: f64 = 1e5;

pub(super) type PerShade<T> = [T; MAX_PLAYERS + 1];

/// What one piece more of a shade would cost, and one piece fewer.
#[derive(Clone, Copy, Default)]
struct MarginalCost {
    more: f64,
    fewer: f64,
}

#[derive(Clone)]
pub(super) struct Balance {
    rules: Rules,
    pub counts: PerShade<i32>,
    pub balance_multipliers: PerShade<f64>,
    pub limit_multipliers: PerShade<f64>,
    limits: PerShade<i32>,
    /// Whether any count is restricted at all.
    pub is_binding: bool,
    /// Zero unless the board must be filled.
    hole_price: f64,
    /// How many cells may stay bare.
    most_bare: i32,
    handicap: f64,
    penalty: f64,
    level: f64,
    marginal: PerShade<MarginalCost>,
}

impl Balance {
    /// For one board.
    pub fn new(problem: &Problem) -> Self {
        let rules = problem.rules;
        let cells = problem.shape().cells() as i32;
        let mut limits: PerShade<i32> = [cells; _];
        for (shade, limit) in problem.limited() {
            limits[shade] = limit as i32;
        }
        let mut counts = [0; _];
        counts[usize::from(rules.empty())] = cells;
        let hole_price = if problem.filled { HOLE_PRICE } else { 0.0 };
        let mut marginal = [MarginalCost::default(); _];
        marginal[usize::from(rules.empty())] =
            MarginalCost { more: hole_price, fewer: -hole_price };
        Self {
            rules,
            counts,
            balance_multipliers: [0.0; _],
            limit_multipliers: [0.0; _],
            limits,
            is_binding: problem.restricts_counts(),
            hole_price,
            most_bare: if problem.filled { cells - fill::pieces(problem) as i32 } else { cells },
            handicap: problem.handicap().unwrap_or(0) as f64,
            penalty: FIRST_PENALTY,
            level: 0.0,
            marginal,
        }
    }

    /// For the limits that several boards share. One board keeps its limits itself.
    pub fn shared(problem: &Problem) -> Self {
        let cells = problem.shape().cells() as i32;
        let is_binding = problem.layout.count() > 1 && problem.is_limited();
        let mut limits = [cells; _];
        for (shade, limit) in problem.shared_limits().filter(|_| is_binding) {
            limits[shade] = limit as i32;
        }
        Self {
            rules: problem.rules.with_handicap(None),
            limits,
            is_binding,
            hole_price: 0.0,
            marginal: Default::default(),
            ..Self::new(problem)
        }
    }

    pub fn cells(&self) -> f64 {
        self.counts.iter().sum::<i32>().into()
    }

    fn players(&self) -> impl Iterator<Item = usize> + use<> {
        self.rules.player_shades().map(usize::from)
    }

    /// How far a count lies from the point of its band that its multiplier prefers.
    fn balance_residual(&self, shade: usize, count: i32) -> f64 {
        let above = f64::from(count) - self.level;
        let shift = self.balance_multipliers[shade] / (2.0 * self.penalty);
        above - (above + shift).clamp(0.0, self.handicap)
    }

    /// How far a count is over its limit; below it, only as far as the multiplier reaches.
    fn limit_residual(&self, shade: usize, count: i32) -> f64 {
        let shift = self.limit_multipliers[shade] / (2.0 * self.penalty);
        f64::from(count - self.limits[shade]).max(-shift)
    }

    fn cost_of(&self, shade: usize, count: i32) -> f64 {
        if shade == usize::from(self.rules.empty()) {
            return self.hole_price * f64::from(count - self.most_bare);
        }
        self.player_cost(shade, count)
    }

    #[inline]
    fn player_cost(&self, shade: usize, count: i32) -> f64 {
        let is_balanced = self.rules.handicap().is_some();
        let balance = if is_balanced { self.balance_residual(shade, count) } else { 0.0 };
        let limit = self.limit_residual(shade, count);
        balance * (self.balance_multipliers[shade] + self.penalty * balance)
            + limit * (self.limit_multipliers[shade] + self.penalty * limit)
    }

    pub fn cost(&self) -> f64 {
        (0..self.rules.shades()).map(|shade| self.cost_of(shade, self.counts[shade])).sum()
    }

    /// How many cells are bare that must not be.
    pub fn holes(&self) -> i32 {
        (self.counts[usize::from(self.rules.empty())] - self.most_bare).max(0)
    }

    /// The change in cost if one cell went from one shade to another.
    #[inline]
    pub fn change(&self, from: u8, to: u8) -> f64 {
        self.marginal[usize::from(from)].fewer + self.marginal[usize::from(to)].more
    }

    /// The same by the multipliers alone, without the penalties.
    #[inline]
    pub fn linear_change(&self, from: u8, to: u8) -> f64 {
        let total = |shade: usize| self.balance_multipliers[shade] + self.limit_multipliers[shade];
        total(to.into()) - total(from.into())
    }

    /// The change in cost if the counts changed by so much.
    pub fn changes(&self, by: &PerShade<i32>) -> f64 {
        let change = |shade: usize| match by[shade] {
            0 => 0.0,
            1 => self.marginal[shade].more,
            -1 => self.marginal[shade].fewer,
            more => {
                self.cost_of(shade, self.counts[shade] + more)
                    - self.cost_of(shade, self.counts[shade])
            }
        };
        (0..self.rules.shades()).map(change).sum()
    }

    /// Takes a gradient step on the level, and updates the marginal costs. To be called after the
    /// counts or the multipliers have changed.
    pub fn settle(&mut self) {
        if !self.is_binding {
            return;
        }
        let pull = self.players().map(|shade| {
            self.balance_residual(shade, self.counts[shade])
                + self.balance_multipliers[shade] / (2.0 * self.penalty)
        });
        self.level += pull.sum::<f64>() / self.rules.players() as f64;
        for shade in self.players() {
            let count = self.counts[shade];
            let now = self.player_cost(shade, count);
            self.marginal[shade] = MarginalCost {
                more: self.player_cost(shade, count + 1) - now,
                fewer: self.player_cost(shade, count - 1) - now,
            };
        }
    }

    /// The work of [`set_penalty`](Self::set_penalty), which on a tiny board outweighs a sweep.
    pub fn penalty_work(&self) -> Work {
        let players = self.rules.players();
        if self.is_binding {
            (SETTLING_STEPS * players * players) as Work * SETTLING_WORK
        } else {
            0
        }
    }

    pub fn set_penalty(&mut self, penalty: f64) {
        self.penalty = penalty.max(LEAST_PENALTY);
        for _ in 0..SETTLING_STEPS * self.rules.players() {
            self.settle();
        }
    }

    /// The first-order multiplier update, damped to this share of its full step.
    pub fn update_multipliers(&mut self, damping: f64) {
        let step = damping * 2.0 * self.penalty;
        for shade in self.players() {
            self.limit_multipliers[shade] += step * self.limit_residual(shade, self.counts[shade]);
        }
        if self.rules.handicap().is_some() {
            for shade in self.players() {
                self.balance_multipliers[shade] +=
                    step * self.balance_residual(shade, self.counts[shade]);
            }
            recentre(self.rules, &mut self.balance_multipliers);
        }
        self.settle();
    }

    /// The whole level nearest to the counts.
    pub fn level(&self) -> i32 {
        self.level.round().max(0.0) as i32
    }
}
