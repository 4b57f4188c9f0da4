//! From a board as a person gives it to a game.

use boardlens_connect4::{
    Colour, MoveListError, NotationError, Size,
    sized::{Game, Grid, Notation},
};

use crate::{
    error::{Error, Result},
    settings::Setting,
    text,
};

/// No typed board is longer, comments included.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// A board that was typed as words: moves, or a grid's rows. Moves that can be read but not
/// played are a [refusal](Error::is_refusal). Without a `size`, the board has the one that a comment
/// states, or else the standard one.
pub fn notation_in_words(words: &[&str], size: Option<Size>) -> Result<Notation> {
    read(size, |size| Notation::from_words(words, size))
}

/// The same for one text.
pub fn notation_in_text(text: &str, size: Option<Size>) -> Result<Notation> {
    read(size, |size| Notation::parse(text, size))
}

/// The same for a file's bytes; `None` if they are not plain text.
pub fn notation_in_file(bytes: &[u8], size: Option<Size>) -> Option<Result<Notation>> {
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
    Some(notation_in_text(&text, size))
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
    *grid != grid.flipped() && Game::from_grid(&grid.flipped(), None).is_ok()
}

/// A board that would be right at another size is told so, but is not taken at it: a grid with a
/// row left out looks just the same.
fn read(
    size: Option<Size>,
    parse: impl Fn(Option<Size>) -> Result<Notation, NotationError>,
) -> Result<Notation> {
    let error = match parse(size) {
        Ok(notation) => return Ok(notation),
        Err(error) => error,
    };
    let fits = |size: &Size| parse(Some(*size)).is_ok();
    let remedy = match error {
        NotationError::Grid(_) => Size::all().find(fits).map(|size| {
            message![format!("; if this board is {size}, say "), Setting::Size.set_to(size)]
        }),
        NotationError::Moves(MoveListError::NotAColumn { .. }) if size.is_none() => Size::all()
            .last()
            .filter(fits)
            .map(|_| message!["; for a wider board, give its ", Setting::Size]),
        _ => None,
    };
    Err(match remedy {
        Some(remedy) => Error::new(message![error.to_string(), remedy]),
        None => error.into(),
    })
}
