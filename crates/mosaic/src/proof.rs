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

/// A gap as text, such as "1.250%". It is rounded up, so it claims no more than is proven, and only
/// a closed gap reads as zero.
///
/// ```
/// use boardlens_mosaic::gap_in_words;
///
/// assert_eq!(gap_in_words(0.0), "0.000%");
/// assert_eq!(gap_in_words(1e-9), "0.001%");
/// assert_eq!(gap_in_words(1.2341), "1.235%");
/// assert_eq!(gap_in_words(100.0), "100.000%");
/// ```
pub fn gap_in_words(percent: f64) -> String {
    format!("{:.3}%", (percent * 1e3).ceil() / 1e3)
}
