//! The prices that stand in for the balance rule, in the dual and in the local search alike.

use crate::Rules;

/// Makes the players' prices sum to zero again.
pub(super) fn recentre(rules: Rules, prices: &mut [f64]) {
    let mean = prices.iter().sum::<f64>() / rules.players() as f64;
    rules.player_shades().for_each(|shade| prices[usize::from(shade)] -= mean);
}
