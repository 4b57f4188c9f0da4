//! Lagrange multipliers with momentum, as in Nesterov's accelerated gradient method.
//!
//! Each update sees only its neighbours, so a correction that spans the board creeps across it.
//! Momentum carries it there in about the square root of the steps.

use std::ops::{Deref, DerefMut};

const MOMENTUM: f64 = 0.8;
/// How many temperatures a multiplier may move within one stage.
const TRUST_RADIUS: f32 = 3.0;

#[derive(Default)]
pub(super) struct Multipliers {
    now: Vec<f64>,
    /// Their values at the end of the last stage.
    before: Vec<f64>,
}

impl Multipliers {
    pub fn new(count: usize) -> Self {
        Self { now: vec![0.0; count], before: vec![0.0; count] }
    }

    pub fn grow(&mut self, count: usize) {
        self.now.resize(count, 0.0);
        self.before.resize(count, 0.0);
    }

    /// Moves one multiplier by up to `step` temperatures, and says by how many. It stays in a trust
    /// region, so that the patterns left out of this stage as too costly remain so.
    #[inline]
    pub fn step_within_trust(&mut self, index: usize, step: f32, temperature: f64) -> f32 {
        let moved = ((self.now[index] - self.before[index]) / temperature) as f32;
        let step = step.clamp(-TRUST_RADIUS - moved, TRUST_RADIUS - moved);
        self.now[index] += f64::from(step) * temperature;
        step
    }

    /// Moves each multiplier on by a share of its change since the last call. A change that is
    /// large beside the temperature was a local correction, and is not repeated in full.
    pub fn extrapolate(&mut self, temperature: f64) {
        for (now, before) in self.now.iter_mut().zip(&mut self.before) {
            let change = *now - *before;
            *before = *now;
            *now += MOMENTUM * change.clamp(-temperature, temperature);
        }
    }
}

impl Deref for Multipliers {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.now
    }
}

impl DerefMut for Multipliers {
    fn deref_mut(&mut self) -> &mut [f64] {
        &mut self.now
    }
}
