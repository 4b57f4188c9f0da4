//! Chess knights that leave the other players' knights in peace.

use super::{
    Definition, Density, Look, Rule,
    rule::{Forbidden, Patterns},
};
use crate::board::Step;

pub(super) const KNIGHT_MOVES: &[Step] = &[(1, 2), (2, 1), (1, -2), (2, -1)];

pub(super) const GAME: Definition = Definition {
    name: "knights",
    title: "knights",
    rule: Rule::Patterns(Patterns {
        steps: KNIGHT_MOVES,
        forbidden: Forbidden::TwoPlayers,
        breach: "knights of two players attack each other",
    }),
    rule_in_words: "No knight attacks another player's.",
    density: Density { one_player: 0.95, several_players: 0.95 },
    look: Look::CHESSBOARD,
};
