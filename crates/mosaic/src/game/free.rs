//! No rule of position, for beads, bottle caps and the like. Counts, limits and pins still hold.

use super::{Definition, Density, Ground, Look, Piece, Rule, rule::Patterns};

pub(super) const GAME: Definition = Definition {
    name: "free",
    title: "free placement",
    rule: Rule::Patterns(Patterns::NONE),
    rule_in_words: "A piece may stand anywhere.",
    density: Density { one_player: 1.0, several_players: 1.0 },
    look: Look {
        ground: Ground::Pegs,
        star_points: false,
        piece: Piece::Bead,
        column_letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        sgf_number: None,
        is_played: false,
    },
};
