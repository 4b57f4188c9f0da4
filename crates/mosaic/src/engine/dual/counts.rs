//! The balance rule, replaced by a price on each player's pieces.
//!
//! If every count lies between some level and that level plus h, then for prices p that sum to
//! zero, Σ p·count is at most h times the sum of the positive prices.

use crate::{Rules, engine::rounding::SafeSum};

/// Adds what the prices may cost a balanced board to a bound that has charged for every piece.
pub(super) fn refund(bound: &mut SafeSum, rules: Rules, cells: usize, prices: &[f64]) {
    let handicap = rules.handicap().unwrap_or(0).min(cells) as f64;
    prices.iter().for_each(|price| bound.add(-handicap * price.max(0.0)));
    // The prices sum to zero only as nearly as rounding allows.
    bound.add(-prices.iter().sum::<f64>().abs() * cells as f64);
    bound.allow(prices.len() * cells, prices.iter().map(|price| price.abs()).sum());
}

/// A Newton step on the prices for cells with these shares, in units of the temperature.
pub(super) fn step(rules: Rules, shares: &[f64], prices: &[f64], temperature: f64) -> Vec<f64> {
    /// Beyond this, the quadratic model of the counts is not to be trusted.
    const LONGEST: f64 = 1.0;
    let shades = rules.shades();
    let mut steps = vec![0.0; shades];
    let Some(handicap) = rules.handicap().map(|handicap| handicap as f64) else { return steps };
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
    let players: Vec<usize> = rules.player_shades().map(usize::from).collect();
    for _ in 0..2 * players.len() {
        for (a, b) in players
            .iter()
            .flat_map(|&a| players.iter().map(move |&b| (a, b)))
            .filter(|(a, b)| a != b)
        {
            // Raise a's price and lower b's, as far as the next kink at most.
            let [high, low] = [a, b].map(|shade| prices[shade] / temperature + steps[shade]);
            let allowance =
                handicap * (f64::from(u8::from(high > -1e-9)) - f64::from(u8::from(low > 1e-9)));
            let kinks =
                [-high, low].into_iter().filter(|&distance| distance > 1e-9 && handicap > 0.0);
            let room = kinks.fold((LONGEST - steps[a]).min(LONGEST + steps[b]), f64::min);
            let curvature =
                (covariance[a][a] + covariance[b][b] - covariance[a][b] - covariance[b][a])
                    .max(1e-9);
            let length = ((counts[a] - counts[b] - allowance) / curvature).min(room).max(0.0);
            steps[a] += length;
            steps[b] -= length;
            (0..shades).for_each(|shade| {
                counts[shade] -= length * (covariance[shade][a] - covariance[shade][b])
            });
        }
    }
    steps
}
