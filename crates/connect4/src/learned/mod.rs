//! Scoring with weights that were fitted to solved positions, by `examples/fit.rs`.

mod features;
mod weights;

pub use self::features::{FEATURE_NAMES, features};
use self::weights::WEIGHTS;
use crate::{
    Size,
    bitboard::{Bits, Discs, Shape},
};

/// How many points make one unit of log odds.
pub const UNIT: i32 = 100;

/// The log odds that the side to move wins rather than loses, in points.
///
/// The weights are the standard board's. They carry over to others because rows count from the top,
/// and sides by who would drop the last disc.
pub(crate) fn value<S: Shape>(shape: S, discs: Discs<S::Bits>) -> i32 {
    let ([own, other], parity) = (features(shape, discs), discs.empty_cells(shape) as usize % 2);
    let (mut early, mut late) = (0, 0);
    for (weights, (own, other)) in WEIGHTS.iter().zip(own.into_iter().zip(other)) {
        let weights = weights[parity];
        early += weights[0] * own + weights[1] * other;
        late += weights[2] * own + weights[3] * other;
    }
    early + (late - early) * stage(shape, discs) / UNIT
}

/// How far the game has come, from 0 in the opening to [`UNIT`] near its end.
pub fn stage<S: Shape>(shape: S, discs: Discs<S::Bits>) -> i32 {
    let plies =
        discs.occupied.count() * Size::STANDARD.cells() as i32 / shape.size().cells() as i32;
    (plies - 10).clamp(0, 20) * UNIT / 20
}
