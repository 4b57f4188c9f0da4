//! Go, as a game in which nothing is captured.

use super::{Definition, Density, Look, Rule};

pub(super) const GAME: Definition = Definition {
    name: "go",
    title: "Go",
    rule: Rule::Liberties,
    rule_in_words: "Every group has a liberty, so nothing is captured.",
    density: Density { one_player: 1.0, several_players: 1.0 },
    look: Look { sgf_number: Some(1), ..Look::GO_BOARD },
};
