//! Scoring with weights that were fitted to solved positions, by `examples/fit.rs`.

mod features;
mod weights;

pub use self::features::{FEATURE_NAMES, features};
use self::weights::WEIGHTS;
use crate::{Column, Limit, Position, lookahead::Lookahead};

/// How many points make one unit of log odds.
pub const UNIT: i32 = 100;

/// The log odds that the side to move wins rather than loses, in points.
pub(crate) fn value(position: Position) -> i32 {
    let ([own, other], parity) = (features(position), position.plies() % 2);
    let (mut early, mut late) = (0, 0);
    for (weights, (own, other)) in WEIGHTS.iter().zip(own.into_iter().zip(other)) {
        let weights = weights[parity];
        early += weights[0] * own + weights[1] * other;
        late += weights[2] * own + weights[3] * other;
    }
    early + (late - early) * stage(position) / UNIT
}

/// How far the game has come, from 0 in the opening to [`UNIT`] near its end.
pub fn stage(position: Position) -> i32 {
    (position.plies() as i32 - 10).clamp(0, 20) * UNIT / 20
}

/// The value of each legal move, `depth` plies ahead in all. Central columns come first.
/// The limit hears of the work, but does not cut it short.
pub(crate) fn move_values(position: Position, depth: usize, limit: &Limit) -> Vec<(Column, i32)> {
    let budget = limit.start(0).unlimited();
    let stop = |nodes| budget.is_spent(nodes);
    let mut search = Lookahead { evaluate: value, pruning: true, nodes: 0, stop: &stop };
    let value_of =
        |(column, after)| Some((column, -search.negamax(after, depth - 1, -i32::MAX, i32::MAX)?.0));
    let values = position.successors().filter_map(value_of).collect();
    budget.report(search.nodes);
    values
}
