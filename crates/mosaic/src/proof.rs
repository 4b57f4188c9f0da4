//! When a bound meets an error, and how far it falls short.

/// A bound this close to the error meets it: sums in floating point can tell no finer.
pub(crate) fn tolerance(error: f64) -> f64 {
    (1e-9 * error).max(2e-6)
}

/// In percent of the error, and exactly zero once the bound meets it.
pub(crate) fn gap(error: f64, bound: f64) -> f64 {
    if error - bound <= tolerance(error) { 0.0 } else { 100.0 * (error - bound) / error }
}
