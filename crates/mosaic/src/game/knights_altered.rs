//! The thesis's altered knights, which may attack any knight but their own player's.

use super::{
    Definition, Density, Look, Rule,
    knights::KNIGHT_MOVES,
    rule::{Forbidden, Patterns},
};

pub(super) const GAME: Definition = Definition {
    name: "knights-altered",
    title: "knights",
    rule: Rule::Patterns(Patterns {
        steps: KNIGHT_MOVES,
        forbidden: Forbidden::OnePlayer { length: 2 },
        breach: "knights of one player attack each other",
    }),
    rule_in_words: "No knight attacks one of its own.",
    density: Density { one_player: 0.56, several_players: 0.66 },
    look: Look::CHESSBOARD,
};
