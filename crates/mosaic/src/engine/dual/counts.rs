//! The balance rule and the piece limits, replaced by prices on each player's pieces.
//!
//! If every count lies between some level and that level plus h, then for prices p that sum to
//! zero, Σ p·count is at most h times the sum of the positive prices.

use crate::{Problem, engine::safe_sum::SafeSum};

/// Adds what the prices may cost a balanced board to a bound that has charged for every piece.
pub(super) fn refund(bound: &mut SafeSum, problem: &Problem, prices: &[f64], scarcity: &[f64]) {
    let cells = problem.shape().cells();
    problem.limited().for_each(|(shade, limit)| bound.add(-scarcity[shade] * limit as f64));
    let handicap = problem.handicap().unwrap_or(0) as f64;
    prices.iter().for_each(|price| bound.add(-handicap * price.max(0.0)));
    // The prices sum to zero only as nearly as rounding allows.
    bound.add(-prices.iter().sum::<f64>().abs() * cells as f64);
    bound.allow(prices.len() * cells, prices.iter().map(|price| price.abs()).sum());
}

/// Takes a Newton step on both kinds of price, for cells with these shares. Returns how far each
/// shade's total price moved, in units of the temperature.
pub(super) fn step(
    problem: &Problem,
    shares: &[f64],
    prices: &mut [f64],
    scarcity: &mut [f64],
    temperature: f64,
) -> Vec<f64> {
    /// Beyond this, the quadratic model of the counts is not to be trusted.
    const LONGEST: f64 = 1.0;
    let (rules, shades) = (problem.rules, problem.rules.shades());
    let mut steps = vec![0.0; shades];
    if !problem.restricts_counts() {
        return steps;
    }
    let (mut counts, mut covariance) = (vec![0.0; shades], vec![vec![0.0; shades]; shades]);
    for cell in shares.chunks_exact(shades) {
        for (shade, &share) in cell.iter().enumerate() {
            counts[shade] += share;
            if share * (1.0 - share) > 1e-6 {
                covariance[shade][shade] += share;
                covariance[shade]
                    .iter_mut()
                    .zip(cell)
                    .for_each(|(sum, other)| *sum -= share * other);
            }
        }
    }
    for _ in 0..2 * rules.players() {
        let pairs = rules.pairs().map(|(a, b)| (usize::from(a), usize::from(b)));
        for ((a, b), handicap) in
            pairs.zip(problem.handicap().map(|handicap| handicap as f64).into_iter().cycle())
        {
            // Raise a's price and lower b's, as far as the next kink at most.
            let [high, low] = [a, b].map(|shade| prices[shade] / temperature);
            let allowance =
                handicap * (f64::from(u8::from(high > -1e-9)) - f64::from(u8::from(low > 1e-9)));
            let kinks =
                [-high, low].into_iter().filter(|&distance| distance > 1e-9 && handicap > 0.0);
            let room = kinks.fold((LONGEST - steps[a]).min(LONGEST + steps[b]), f64::min);
            let curvature =
                (covariance[a][a] + covariance[b][b] - covariance[a][b] - covariance[b][a])
                    .max(1e-9);
            let length = ((counts[a] - counts[b] - allowance) / curvature).min(room).max(0.0);
            for (moved, length) in [(a, length), (b, -length)] {
                steps[moved] += length;
                prices[moved] += length * temperature;
                counts
                    .iter_mut()
                    .zip(&covariance)
                    .for_each(|(count, row)| *count -= length * row[moved]);
            }
        }
        for (shade, limit) in problem.limited() {
            let wanted = (counts[shade] - limit as f64) / covariance[shade][shade].max(1e-9);
            let length = wanted
                .clamp(-LONGEST - steps[shade], LONGEST - steps[shade])
                .max(-scarcity[shade] / temperature);
            steps[shade] += length;
            scarcity[shade] = (scarcity[shade] + length * temperature).max(0.0);
            counts
                .iter_mut()
                .zip(&covariance)
                .for_each(|(count, row)| *count -= length * row[shade]);
        }
    }
    steps
}
