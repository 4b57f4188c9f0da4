//! A board as people type it: a move list or a grid, whichever the text is.

mod diagram;
mod grid;
mod heading;
mod moves;
mod symbols;

use std::str::FromStr;

pub(crate) use self::heading::PLAYER_LABELS;
use self::symbols::{is_decoration, lines, meaning, stated, stated_words};
pub use self::{grid::ParseGridError, heading::Heading, moves::MoveListError};
use crate::{COLUMNS, Colour, Game, Grid, IllegalGrid, MoveList, Position, ROWS, UnknownColour};

/// The label of the comment that says how many of the first moves are in a guessed order.
pub(crate) const GUESSED_LABEL: &str = "guessed";
/// The label of the comment that lists the later moves whose order is a guess.
pub(crate) const UNSEEN_LABEL: &str = "unseen";

/// A board given as text. Comments such as `# first: yellow` and `# second: black` name its players.
///
/// ```
/// use boardlens_connect4::Notation;
///
/// let [digits, letters] = ["4453", "d, d, e, c  # my game"].map(str::parse::<Notation>);
/// assert_eq!(digits?, letters?);
/// # Ok::<(), boardlens_connect4::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    board: Board,
    players: [Option<Colour>; 2],
    guessed: usize,
    unseen: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Moves(MoveList),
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
    #[error("in the comment that names a player, {0}")]
    Player(#[from] UnknownColour),
}

impl Notation {
    /// Reads the words of a command line: the rows of a grid if they have that shape, and else one line.
    pub fn from_words(words: &[&str]) -> Result<Self, NotationError> {
        words.join(if has_rows(words.iter().copied()) { "\n" } else { " " }).parse()
    }

    /// A move list whose first `guessed` moves are in a guessed order.
    pub(crate) fn of_moves(
        moves: MoveList,
        players: [Option<Colour>; 2],
        guessed: usize,
        unseen: Vec<usize>,
    ) -> Self {
        Self { board: Board::Moves(moves), players, guessed, unseen }
    }

    /// The columns that were played, if the text is a move list.
    pub fn moves(&self) -> Option<&MoveList> {
        if let Board::Moves(moves) = &self.board { Some(moves) } else { None }
    }

    /// The discs on the board, if the text is a grid.
    pub fn grid(&self) -> Option<&Grid> {
        if let Board::Grid(grid) = &self.board { Some(grid) } else { None }
    }

    /// How many of the first moves a referee has put in an order that it did not see.
    pub fn guessed(&self) -> usize {
        self.guessed
    }

    /// The numbers, from 1, of the later moves whose order a referee did not see either.
    pub fn unseen(&self) -> &[usize] {
        &self.unseen
    }

    /// The same board, with the players that a heading names.
    #[must_use]
    pub fn under(self, heading: Heading) -> Self {
        Self { players: heading.0, ..self }
    }

    /// One line of text, up to its comment.
    pub fn without_comment(line: &str) -> &str {
        lines(line).next().unwrap_or_default()
    }

    /// The game that the text describes. `first` is as for [`Game::from_grid`], and overrules the
    /// text's own word.
    pub fn game(&self, first: Option<Colour>) -> Result<Game, IllegalGrid> {
        let game = match (&self.board, first) {
            (Board::Moves(moves), _) => Ok(self.with_players(moves.position(), first)),
            (Board::Grid(grid), Some(_)) => Game::from_grid(grid, first),
            // After a missed turn, the counts need not fit the colour that really began.
            (Board::Grid(grid), None) => {
                Game::from_grid(grid, self.players[0]).or_else(|_| Game::from_grid(grid, None))
            }
        }?;
        // Until the second disc is down, only the text can say what colour it will have.
        Ok(match game.position().plies() {
            0 => self.with_players(game.position(), Some(game.to_move())),
            1 => self.with_players(game.position(), Some(game.last_mover())),
            _ => game,
        })
    }

    /// Any position, in the colours that the text names. `first` overrules it on who began.
    pub fn with_players(&self, position: Position, first: Option<Colour>) -> Game {
        let first = first.or(self.players[0]).unwrap_or(Colour::USUAL_FIRST);
        let game = Game::new(position, first);
        let second = self.players.into_iter().rev().flatten().find(|&colour| colour != first);
        second.map_or(game, |second| game.against(second))
    }
}

/// Whether enough of these are long enough to be the rows of a grid.
fn has_rows<'a>(pieces: impl Iterator<Item = &'a str>) -> bool {
    pieces.filter(|piece| piece.chars().count() >= COLUMNS).count() >= ROWS
}

impl From<Grid> for Notation {
    fn from(grid: Grid) -> Self {
        Self { board: Board::Grid(grid), players: [None; 2], guessed: 0, unseen: Vec::new() }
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
        let is_table = has_rows(lines(text)) && text.parse::<MoveList>().is_err();
        let board = if grid::bracketed(text).is_some()
            || is_cells
            || is_table
            || is_dotted
            || symbols().any(|symbol| symbol == '/')
        {
            Board::Grid(text.parse()?)
        } else {
            Board::Moves(text.parse()?)
        };
        let guessed = stated(text, GUESSED_LABEL).and_then(|word| word.parse().ok()).unwrap_or(0);
        let unseen =
            stated_words(text, UNSEEN_LABEL).filter_map(|word| word.parse().ok()).collect();
        Ok(Self { board, players: Heading::default().with(text)?.0, guessed, unseen })
    }
}
