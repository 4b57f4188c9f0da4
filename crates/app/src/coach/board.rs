//! From a board as a person gives it to a game.

use boardlens_connect4::{Cell, Colour, Game, Grid, Notation, ROWS};

use crate::{
    error::{Error, Result},
    settings::Setting,
    text,
};

/// No typed board is longer, comments included.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// A board that was typed as words: moves, or a grid's rows. Moves that can be read but not
/// played are a [refusal](Error::is_refusal).
pub fn notation_in_words(words: &[&str]) -> Result<Notation> {
    Notation::from_words(words).map_err(Error::from)
}

/// The same for a file's bytes; `None` if they are not plain text.
pub fn notation_in_file(bytes: &[u8]) -> Option<Result<Notation>> {
    if bytes.len() > MAX_TEXT_BYTES {
        return None;
    }
    let text = text::decode(bytes);
    if text.chars().any(|symbol| symbol.is_control() && !symbol.is_whitespace()) {
        return None;
    }
    // A capture that failed must not pass for the empty board.
    if text.trim().is_empty() {
        return Some(Err(Error::new("it is empty; the empty board is given as \"\"")));
    }
    Some(text.parse().map_err(Error::from))
}

/// The game that a board shows, or a [refusal](Error::is_refusal) if no play leads to it. `first`
/// says who began.
pub fn game_of(notation: &Notation, first: Option<Colour>) -> Result<Game> {
    notation.game(first).map_err(|illegal| {
        let colours = notation.grid().map(Grid::colours).unwrap_or_default();
        let other_start = colours.into_iter().find(|&colour| notation.game(Some(colour)).is_ok());
        let remedy = match other_start {
            Some(colour) => {
                message![format!("if {colour} began, say "), Setting::First.set_to(colour)]
            }
            None if notation.grid().is_some_and(is_upside_down) => {
                message!["give the top row first"]
            }
            None => message!["check the board"],
        };
        Error::refusal(message![format!("{illegal}; "), remedy])
    })
}

/// Some programs hold a board with its bottom row first.
fn is_upside_down(grid: &Grid) -> bool {
    let mut flipped = Grid::EMPTY;
    for cell in Cell::all() {
        flipped[cell] =
            Cell::new(cell.column(), ROWS - 1 - cell.row()).and_then(|other| grid[other]);
    }
    grid.floating_disc().is_some() && Game::from_grid(&flipped, None).is_ok()
}
