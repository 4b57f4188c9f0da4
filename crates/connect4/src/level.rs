//! Playing strengths, from a child's to perfect.

use crate::{Limit, learned, lookahead, sized::Position};

/// How well the computer plays. Below `Perfect` it looks a few moves ahead with the learned
/// weights and misjudges a little, as people do, instead of throwing in random blunders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win when it has one, and often overlooks yours.
    Child,
    /// Blocks three in a row, and falls for double threats.
    Easy,
    /// Sees two moves ahead.
    Medium,
    /// Sees three moves ahead.
    Hard,
    /// Sees four moves ahead, and hardly misjudges.
    Expert,
    /// Never errs.
    Perfect,
}

boardlens_names::choices!(Level, {
    Child => "child",
    Easy => "easy",
    Medium => "medium",
    Hard => "hard",
    Expert => "expert",
    Perfect => "perfect",
});

impl Level {
    /// The level's depth in plies, and how far it misjudges a move, in log odds.
    const fn skill(self) -> (usize, f32) {
        match self {
            Self::Child => (1, 7.0),
            Self::Easy => (2, 3.5),
            Self::Medium => (4, 1.5),
            Self::Hard => (6, 0.6),
            Self::Expert => (8, 0.05),
            Self::Perfect => (8, 0.0),
        }
    }

    /// The legal moves and their true values in points, the one that this level likes best first.
    pub(crate) fn rank_moves(
        self,
        position: Position,
        seed: u64,
        limit: &Limit,
    ) -> Vec<(usize, i32)> {
        let (depth, spread) = self.skill();
        let mut rng = position.seeded(seed);
        let mut moves = lookahead::values_at_depth(position, depth, limit);
        moves.sort_by_cached_key(|&(_, value)| {
            // Roughly normal, with a standard deviation of one.
            let error = 2.0 * (rng.f32() + rng.f32() + rng.f32()) - 3.0;
            -value - (error * spread * learned::UNIT as f32) as i32
        });
        moves
    }
}
