//! Prices that keep moving the way that they have been.
//!
//! Each update sees only its neighbours, so a correction that spans the board creeps across it.
//! Momentum carries it there in about the square root of the steps.

use std::ops::{Deref, DerefMut};

const MOMENTUM: f64 = 0.8;
/// How many temperatures a nudged price may stray between two coasts.
const LEASH: f32 = 3.0;

#[derive(Default)]
pub(super) struct Prices {
    now: Vec<f64>,
    before: Vec<f64>,
}

impl Prices {
    pub fn new(count: usize) -> Self {
        Self { now: vec![0.0; count], before: vec![0.0; count] }
    }

    pub fn grow(&mut self, count: usize) {
        self.now.resize(count, 0.0);
        self.before.resize(count, 0.0);
    }

    /// Moves one price by up to so many temperatures, and says by how many. Between two calls of
    /// [`coast`](Self::coast) it may not stray far, since what was too dear to consider at the
    /// last refresh must stay so.
    #[inline]
    pub fn nudge(&mut self, index: usize, step: f32, temperature: f64) -> f32 {
        let strayed = ((self.now[index] - self.before[index]) / temperature) as f32;
        let step = step.clamp(-LEASH - strayed, LEASH - strayed);
        self.now[index] += f64::from(step) * temperature;
        step
    }

    /// Moves each price on by a share of its change since the last call. A change that is large
    /// beside the temperature was a local correction, and is not repeated.
    pub fn coast(&mut self, temperature: f64) {
        for (now, before) in self.now.iter_mut().zip(&mut self.before) {
            *now += MOMENTUM
                * (*now - std::mem::replace(before, *now)).clamp(-temperature, temperature);
        }
    }
}

impl Deref for Prices {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.now
    }
}

impl DerefMut for Prices {
    fn deref_mut(&mut self) -> &mut [f64] {
        &mut self.now
    }
}
