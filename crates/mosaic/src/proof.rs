//! When a bound meets an error, and how far it falls short.

/// A bound this close to the error meets it: sums in floating point can tell no finer.
pub(crate) fn tolerance(error: f64) -> f64 {
    (1e-9 * error).max(2e-6)
}

/// In percent of the error, and exactly zero once the bound meets it.
pub(crate) fn gap(error: f64, bound: f64) -> f64 {
    gap_on_boards(error, bound, 1)
}

/// Boards are proven one by one, so each has a tolerance of its own.
pub(crate) fn gap_on_boards(error: f64, bound: f64, boards: usize) -> f64 {
    let (shortfall, boards) = (error - bound, boards as f64);
    if shortfall <= boards * tolerance(error / boards) { 0.0 } else { 100.0 * shortfall / error }
}
