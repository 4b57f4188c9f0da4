//! Phrases about a game that the terminal and the page share.

use boardlens_connect4::{Advice, Colour, Column, Game};

pub fn suggestion_in_words(game: &Game, advice: &Advice) -> String {
    format!("{}: {}.", instruction(game, advice.column), advice.outlook(game))
}

pub fn result_in_words(winner: Option<Colour>) -> String {
    winner.map_or("it is a draw".to_owned(), |winner| format!("{winner} wins"))
}

pub fn instruction(game: &Game, column: Column) -> String {
    format!("Play {} in column {column}", game.to_move())
}
