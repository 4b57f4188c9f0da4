//! From a board as a person gives it to a game.

use boardlens_connect4::{Colour, Game, Notation, Size};

use super::kept;
use crate::{coach::sized, error::Result};

/// A board that was typed as words: moves, or a grid's rows. Moves that can be read but not
/// played are a [refusal](crate::Error::is_refusal).
pub fn notation_in_words(words: &[&str]) -> Result<Notation> {
    Ok(Notation::from_words(words)?)
}

/// The same for a file's bytes; `None` if they are not plain text.
pub fn notation_in_file(bytes: &[u8]) -> Option<Result<Notation>> {
    let notation = sized::notation_in_file(bytes, Some(Size::STANDARD))?;
    Some(notation.map(|notation| kept(notation.standard())))
}

/// The game that a board shows, or a [refusal](crate::Error::is_refusal) if no play leads to it.
/// `first` says who began.
pub fn game_of(notation: &Notation, first: Option<Colour>) -> Result<Game> {
    Ok(kept(sized::game_of(notation.sized(), first)?.standard()))
}
