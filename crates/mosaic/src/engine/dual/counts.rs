//! The multipliers of the balance rule and of the piece limits, and Newton's method for them.
//!
//! If every count lies between some level and that level plus h, then for multipliers p that sum
//! to zero, Σ p·count is at most h times the sum of the positive ones. So the dual function has a
//! kink wherever one of them is zero. To keep their sum, they move in pairs.

use crate::{Problem, engine::safe_sum::SafeSum};

/// In temperatures. Beyond this, the quadratic model of the counts is not to be trusted.
const TRUST_RADIUS: f64 = 1.0;
/// A multiplier within this many temperatures of zero is at its kink.
const AT_KINK: f64 = 1e-9;
const LEAST_CURVATURE: f64 = 1e-9;
/// A share with less variance than this is as good as whole.
const LEAST_VARIANCE: f64 = 1e-6;

/// Adds the Lagrangian's terms for the right-hand sides of these constraints.
pub(super) fn add_constant_terms(
    bound: &mut SafeSum,
    problem: &Problem,
    balance_multipliers: &[f64],
    limit_multipliers: &[f64],
) {
    let cells = problem.shape().cells();
    for (shade, limit) in problem.limited() {
        bound.add(-limit_multipliers[shade] * limit as f64);
    }
    let handicap = problem.handicap().unwrap_or(0) as f64;
    for multiplier in balance_multipliers {
        bound.add(-handicap * multiplier.max(0.0));
    }
    // They sum to zero only as nearly as rounding allows.
    bound.add(-balance_multipliers.iter().sum::<f64>().abs() * cells as f64);
    let size = balance_multipliers.iter().map(|multiplier| multiplier.abs()).sum();
    bound.allow(balance_multipliers.len() * cells, size);
}

/// The smoothed dual to second order: the expected counts give its gradient, and their covariance
/// its Hessian.
struct QuadraticModel {
    counts: Vec<f64>,
    covariance: Vec<Vec<f64>>,
    /// How far each shade's two multipliers together have moved, in temperatures.
    steps: Vec<f64>,
}

impl QuadraticModel {
    fn new(shares: &[f64], shades: usize) -> Self {
        let mut counts = vec![0.0; shades];
        let mut covariance = vec![vec![0.0; shades]; shades];
        for cell in shares.chunks_exact(shades) {
            for (shade, &share) in cell.iter().enumerate() {
                counts[shade] += share;
                if share * (1.0 - share) > LEAST_VARIANCE {
                    covariance[shade][shade] += share;
                    for (sum, other) in covariance[shade].iter_mut().zip(cell) {
                        *sum -= share * other;
                    }
                }
            }
        }
        Self { counts, covariance, steps: vec![0.0; shades] }
    }

    fn take_step(&mut self, shade: usize, length: f64) {
        self.steps[shade] += length;
        for (count, row) in self.counts.iter_mut().zip(&self.covariance) {
            *count -= length * row[shade];
        }
    }

    /// The best step up for `a` and down for `b`, as far as the next kink at most. Their balance
    /// multipliers are given in temperatures.
    fn pair_step(&self, [a, b]: [usize; 2], [of_a, of_b]: [f64; 2], handicap: f64) -> f64 {
        let mut allowed_lead = 0.0;
        if of_a > -AT_KINK {
            allowed_lead += handicap;
        }
        if of_b > AT_KINK {
            allowed_lead -= handicap;
        }
        let mut room = (TRUST_RADIUS - self.steps[a]).min(TRUST_RADIUS + self.steps[b]);
        for to_kink in [-of_a, of_b] {
            if to_kink > AT_KINK && handicap > 0.0 {
                room = room.min(to_kink);
            }
        }
        let covariance = &self.covariance;
        let curvature = covariance[a][a] + covariance[b][b] - covariance[a][b] - covariance[b][a];
        let slope = self.counts[a] - self.counts[b] - allowed_lead;
        (slope / curvature.max(LEAST_CURVATURE)).min(room).max(0.0)
    }

    /// The best step for the multiplier of one shade's limit.
    fn limit_step(&self, shade: usize, limit: usize) -> f64 {
        let curvature = self.covariance[shade][shade].max(LEAST_CURVATURE);
        let wanted = (self.counts[shade] - limit as f64) / curvature;
        wanted.clamp(-TRUST_RADIUS - self.steps[shade], TRUST_RADIUS - self.steps[shade])
    }
}

/// Takes a Newton step on both kinds of multiplier, by coordinate ascent on the quadratic model at
/// these shares. Returns how far each shade's total moved, in temperatures.
pub(super) fn newton_step(
    problem: &Problem,
    shares: &[f64],
    balance_multipliers: &mut [f64],
    limit_multipliers: &mut [f64],
    temperature: f64,
) -> Vec<f64> {
    let rules = problem.rules;
    if !problem.restricts_counts() {
        return vec![0.0; rules.shades()];
    }
    let mut model = QuadraticModel::new(shares, rules.shades());
    for _ in 0..2 * rules.players() {
        if let Some(handicap) = problem.handicap() {
            for (a, b) in rules.pairs() {
                let pair @ [a, b] = [a, b].map(usize::from);
                let multipliers = pair.map(|shade| balance_multipliers[shade] / temperature);
                let length = model.pair_step(pair, multipliers, handicap as f64);
                for (shade, length) in [(a, length), (b, -length)] {
                    balance_multipliers[shade] += length * temperature;
                    model.take_step(shade, length);
                }
            }
        }
        for (shade, limit) in problem.limited() {
            let multiplier = &mut limit_multipliers[shade];
            let length = model.limit_step(shade, limit).max(-*multiplier / temperature);
            *multiplier = (*multiplier + length * temperature).max(0.0);
            model.take_step(shade, length);
        }
    }
    model.steps
}
