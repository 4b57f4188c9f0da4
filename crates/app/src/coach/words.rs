//! Phrases about a game that every front end uses.

use boardlens_connect4::{Advice, Colour, Column, Game};

pub(crate) fn suggestion(game: &Game, advice: &Advice) -> String {
    format!("{}: {}.", instruction(game, advice.column), advice.outlook(game))
}

pub(crate) fn result(winner: Option<Colour>) -> String {
    winner.map_or("it is a draw".to_owned(), |winner| format!("{winner} wins"))
}

pub(crate) fn instruction(game: &Game, column: Column) -> String {
    format!("Play {} in column {column}", game.to_move())
}
