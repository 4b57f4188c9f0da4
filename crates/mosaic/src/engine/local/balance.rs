//! The balance rule and the piece limits as a smooth cost, so that single pieces can come and go.
//!
//! It is an augmented Lagrangian: a price for each piece, and a spring that pulls each count into
//! the band from a common level to that level plus the handicap. A limit has a price and a
//! spring of its own, which only pushes.

use crate::{MAX_PLAYERS, Problem, Rules, engine::prices::recentre};

pub(super) type PerShade<T> = [T; MAX_PLAYERS + 1];

#[derive(Clone)]
pub(super) struct Balance {
    rules: Rules,
    pub counts: PerShade<i32>,
    pub prices: PerShade<f64>,
    pub scarcity: PerShade<f64>,
    pub limits: PerShade<i32>,
    /// Whether any count is restricted at all.
    binding: bool,
    handicap: f64,
    stiffness: f64,
    level: f64,
    /// What one piece more of each shade would cost, and one piece less.
    margins: PerShade<[f64; 2]>,
}

impl Balance {
    pub fn new(problem: &Problem) -> Self {
        let (rules, cells) = (problem.rules, problem.shape().cells());
        let mut limits: PerShade<i32> = [cells as i32; _];
        problem.limited().for_each(|(shade, limit)| limits[shade] = limit as i32);
        let binding = problem.restricts_counts();
        let mut counts = [0; _];
        counts[usize::from(rules.empty())] = cells as i32;
        Self {
            rules,
            counts,
            prices: [0.0; _],
            scarcity: [0.0; _],
            limits,
            binding,
            handicap: problem.handicap().unwrap_or(0) as f64,
            stiffness: 1e-9,
            level: 0.0,
            margins: [[0.0; 2]; _],
        }
    }

    fn players(&self) -> impl Iterator<Item = usize> + use<> {
        self.rules.player_shades().map(usize::from)
    }

    /// How far a count lies from the point of its band that its price prefers.
    fn strain(&self, shade: usize, count: i32) -> f64 {
        let above = f64::from(count) - self.level;
        above - (above + self.prices[shade] / (2.0 * self.stiffness)).clamp(0.0, self.handicap)
    }

    /// How far a count is over its limit; below it, only as far as the limit's price reaches.
    fn squeeze(&self, shade: usize, count: i32) -> f64 {
        f64::from(count - self.limits[shade]).max(-self.scarcity[shade] / (2.0 * self.stiffness))
    }

    fn cost_of(&self, shade: usize, count: i32) -> f64 {
        if shade == usize::from(self.rules.empty()) {
            return 0.0;
        }
        let strain = if self.rules.handicap().is_some() { self.strain(shade, count) } else { 0.0 };
        let squeeze = self.squeeze(shade, count);
        strain * (self.prices[shade] + self.stiffness * strain)
            + squeeze * (self.scarcity[shade] + self.stiffness * squeeze)
    }

    pub fn cost(&self) -> f64 {
        self.players().map(|shade| self.cost_of(shade, self.counts[shade])).sum()
    }

    /// The change in cost if one cell went from one shade to another.
    #[inline]
    pub fn change(&self, from: u8, to: u8) -> f64 {
        self.margins[usize::from(from)][1] + self.margins[usize::from(to)][0]
    }

    /// The same at the prices alone, without the springs.
    #[inline]
    pub fn price(&self, from: u8, to: u8) -> f64 {
        let total = |shade: u8| self.prices[usize::from(shade)] + self.scarcity[usize::from(shade)];
        total(to) - total(from)
    }

    /// The change in cost if the counts changed by so much.
    pub fn changes(&self, by: &PerShade<i32>) -> f64 {
        let change = |shade: usize| match by[shade] {
            0 => 0.0,
            1 => self.margins[shade][0],
            -1 => self.margins[shade][1],
            more => {
                self.cost_of(shade, self.counts[shade] + more)
                    - self.cost_of(shade, self.counts[shade])
            }
        };
        (0..self.rules.shades()).map(change).sum()
    }

    /// Lets the level follow the counts. To be called after they, or the prices, have changed.
    pub fn settle(&mut self) {
        if !self.binding {
            return;
        }
        let pull = self.players().map(|shade| {
            self.strain(shade, self.counts[shade]) + self.prices[shade] / (2.0 * self.stiffness)
        });
        self.level += pull.sum::<f64>() / self.rules.players() as f64;
        for shade in self.players() {
            let cost = |more: i32| self.cost_of(shade, self.counts[shade] + more);
            self.margins[shade] = [cost(1) - cost(0), cost(-1) - cost(0)];
        }
    }

    pub fn set_stiffness(&mut self, stiffness: f64) {
        self.stiffness = stiffness.max(1e-12);
        (0..3 * self.rules.players()).for_each(|_| self.settle());
    }

    /// Moves each price this share of the way to the force of its spring.
    pub fn learn(&mut self, rate: f64) {
        for shade in self.players() {
            self.scarcity[shade] +=
                rate * 2.0 * self.stiffness * self.squeeze(shade, self.counts[shade]);
        }
        if self.rules.handicap().is_some() {
            for shade in self.players() {
                self.prices[shade] +=
                    rate * 2.0 * self.stiffness * self.strain(shade, self.counts[shade]);
            }
            recentre(self.rules, &mut self.prices);
        }
        self.settle();
    }

    /// The whole level nearest to the counts.
    pub fn level(&self) -> i32 {
        self.level.round().max(0.0) as i32
    }
}
