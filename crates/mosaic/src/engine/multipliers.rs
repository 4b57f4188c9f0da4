//! The balance rule's Lagrange multipliers, in the dual and in the local search alike.

use crate::Rules;

/// Projects the players' multipliers back to a sum of zero.
pub(super) fn recentre(rules: Rules, multipliers: &mut [f64]) {
    let mean = multipliers.iter().sum::<f64>() / rules.players() as f64;
    for shade in rules.player_shades() {
        multipliers[usize::from(shade)] -= mean;
    }
}
