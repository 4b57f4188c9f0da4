//! Gomoku, as a game that nobody has won.

use super::{
    Definition, Density, Look, Rule,
    rule::{Forbidden, Patterns},
};

pub(super) const GAME: Definition = Definition {
    name: "gomoku",
    title: "gomoku",
    rule: Rule::Patterns(Patterns {
        steps: &[(0, 1), (1, 0), (1, 1), (1, -1)],
        forbidden: Forbidden::OnePlayer { length: 5 },
        breach: "five in a row",
    }),
    rule_in_words: "No player has five in a row.",
    density: Density { one_player: 0.76, several_players: 0.82 },
    look: Look { sgf_number: Some(4), ..Look::GO_BOARD },
};
