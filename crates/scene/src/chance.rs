//! Seeded random choices.

use std::{f32::consts::TAU, ops::Range};

use glam::{Vec2, Vec3, vec2, vec3};

/// A seeded source of the choices that make up a scene.
#[derive(Clone, Debug)]
pub struct Chance(fastrand::Rng);

impl Chance {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        // The generator counts in steps of a constant; mixing keeps nearby seeds unrelated.
        Self(fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..)))
    }

    /// True with this probability.
    pub fn odds(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    /// Uniform in the range.
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + self.0.f32() * (range.end - range.start)
    }

    /// Uniform in the logarithm, as suits sizes and gains.
    pub fn scale(&mut self, range: Range<f32>) -> f32 {
        self.within(range.start.ln()..range.end.ln()).exp()
    }

    /// Uniform in the range with this probability, and zero otherwise.
    pub fn sometimes(&mut self, probability: f32, range: Range<f32>) -> f32 {
        if self.odds(probability) { self.within(range) } else { 0.0 }
    }

    /// Between `-limit` and `limit`, and mostly near zero.
    pub fn around(&mut self, limit: f32) -> f32 {
        (self.0.f32() - self.0.f32()) * limit
    }

    /// A whole number in the range.
    pub fn count(&mut self, range: Range<usize>) -> usize {
        self.0.usize(range)
    }

    /// A point near the origin.
    pub fn offset(&mut self, limit: f32) -> Vec2 {
        vec2(self.around(limit), self.around(limit))
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.within(0.0..TAU))
    }

    /// Gains near one for the three channels.
    pub(crate) fn tint(&mut self, limit: f32) -> Vec3 {
        vec3(self.around(limit), self.around(limit), self.around(limit)).exp()
    }

    /// A seed for a part that makes its own choices.
    pub fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }
}
