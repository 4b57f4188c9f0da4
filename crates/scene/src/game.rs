//! A game to film.

use boardlens_connect4::{Column, Position};

use crate::Chance;

/// Random moves, but a win is blocked where one disc can do that.
pub(crate) fn random_game(chance: &mut Chance) -> Vec<Column> {
    let (mut position, mut moves) = (Position::new(), Vec::new());
    while !position.is_over() {
        let mut options: Vec<_> = position
            .legal_moves()
            .filter_map(|column| Some((column, position.play(column).ok()?)))
            .collect();
        let loses = |after: &Position| {
            after.legal_moves().any(|reply| after.play(reply).is_ok_and(Position::is_won))
        };
        if options.iter().any(|(_, after)| !loses(after)) {
            options.retain(|(_, after)| !loses(after));
        }
        let (column, after) = options[chance.count(0..options.len())];
        moves.push(column);
        position = after;
    }
    moves
}
