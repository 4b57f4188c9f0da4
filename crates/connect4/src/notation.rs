//! A board as people type it: a move list or a grid, whichever the text is.

use std::str::FromStr;

use crate::{
    COLUMNS, Colour, Game, Grid, IllegalGrid, MoveList, MoveListError, ParseGridError, ROWS,
    grid::{is_decoration, meaning},
};

/// A board given as text.
///
/// ```
/// use boardlens_connect4::Notation;
///
/// let [digits, letters] = ["4453", "d, d, e, c  # my game"].map(str::parse::<Notation>);
/// assert_eq!(digits?, letters?);
/// # Ok::<(), boardlens_connect4::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The columns that were played.
    Moves(MoveList),
    /// The discs on the board.
    Grid(Grid),
}

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error(transparent)]
    Moves(#[from] MoveListError),
    #[error(transparent)]
    Grid(#[from] ParseGridError),
}

impl Notation {
    /// The game that the text describes. `first` is as for [`Game::from_grid`].
    pub fn game(&self, first: Option<Colour>) -> Result<Game, IllegalGrid> {
        match self {
            Self::Moves(moves) => Ok(Game::new(moves.position(), first.unwrap_or(Colour::Red))),
            Self::Grid(grid) => Game::from_grid(grid, first),
        }
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let symbols = || lines(text).flat_map(str::chars).filter(|&symbol| !is_decoration(symbol));
        // Columns 1, 2, b and g are also cells, but no game has so many moves in so few columns.
        let is_cells = symbols().count() > (ROWS - 2) * COLUMNS
            && symbols().filter(|&symbol| meaning(symbol).is_none()).count() <= 2;
        let is_dotted = symbols().filter(|&symbol| symbol == '.').count() >= COLUMNS
            && !symbols().any(|symbol| symbol.is_ascii_digit());
        let is_table = lines(text).filter(|line| line.len() >= COLUMNS).count() >= ROWS
            && text.parse::<MoveList>().is_err();
        if is_cells || is_table || is_dotted || symbols().any(|symbol| symbol == '/') {
            Ok(Self::Grid(text.parse()?))
        } else {
            Ok(Self::Moves(text.parse()?))
        }
    }
}

/// The lines of a text, without its byte order mark and its comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    lines.filter_map(|line| line.split('#').next())
}
