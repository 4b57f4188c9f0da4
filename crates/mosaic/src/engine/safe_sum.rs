//! Keeps bounds true in floating point, by running error analysis.

/// A sum that knows how far rounding can have moved it.
#[derive(Clone, Copy, Default)]
pub(super) struct SafeSum {
    sum: f64,
    /// The most that rounding can have cost, in units of `f64::EPSILON`.
    error_bound: f64,
}

impl SafeSum {
    /// Adds a term that took a few operations to compute.
    pub fn add(&mut self, term: f64) {
        self.sum += term;
        self.error_bound += self.sum.abs() + 4.0 * term.abs();
    }

    /// Allows for so many operations inside the terms, on numbers up to this size.
    pub fn allow(&mut self, operations: usize, size: f64) {
        self.error_bound += operations as f64 * size;
    }

    /// A number that the exact sum is not below.
    pub fn floor(self) -> f64 {
        let floor = self.sum - self.error_bound * f64::EPSILON;
        if floor.is_nan() { f64::NEG_INFINITY } else { floor }
    }
}
