//! A board as people type it: a move list or a grid, whichever the text is.

mod diagram;
mod discs;
mod grid;
mod heading;
mod moves;
mod symbols;

use std::{str::FromStr, time::Duration};

use self::symbols::{is_decoration, lines, meaning, stated, stated_words};
pub(crate) use self::{discs::DISCS_LABEL, heading::PLAYER_LABELS};
pub use self::{grid::ParseGridError, heading::Heading, moves::MoveListError};
use crate::{
    COLUMNS, Cell, Colour, Column, Game, Grid, IllegalGrid, MoveList, Position, ROWS, UnknownColour,
};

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
    times: Vec<Option<Duration>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Moves(MoveList),
    Grid(Grid),
    /// With the order in which its discs landed, which need not have been in turn.
    Discs(Grid, Vec<Cell>),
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
        Self { board: Board::Moves(moves), players, guessed, unseen, times: Vec::new() }
    }

    /// The same for a board whose discs landed in this order.
    pub(crate) fn of_discs(
        grid: Grid,
        order: Vec<Cell>,
        guessed: usize,
        unseen: Vec<usize>,
    ) -> Self {
        Self { board: Board::Discs(grid, order), guessed, unseen, ..grid.into() }
    }

    /// The same game, with the time at which each disc landed, where that is known.
    #[must_use]
    pub fn with_times(self, times: Vec<Option<Duration>>) -> Self {
        Self { times, ..self }
    }

    /// When the move of this number, from 1, was played.
    pub fn time_of(&self, number: usize) -> Option<Duration> {
        *self.times.get(number.checked_sub(1)?)?
    }

    /// Each move up to the game's end, with the game as its player found it. `None` for a grid
    /// that does not give their order. `first` overrules a move list on who began.
    pub fn turns(&self, first: Option<Colour>) -> Option<Vec<(Game, Column)>> {
        match &self.board {
            Board::Grid(_) => None,
            Board::Moves(moves) => {
                let games = moves.positions().map(|position| self.with_players(position, first));
                Some(games.zip(moves.columns().iter().copied()).collect())
            }
            Board::Discs(last, order) => {
                let (mut grid, mut turns) = (Grid::EMPTY, Vec::new());
                for &cell in order {
                    let Some(mover) = last[cell].filter(|_| grid.winner().is_none()) else { break };
                    let other = last.colours().into_iter().find(|&colour| colour != mover);
                    let other = other.unwrap_or(mover.usual_opponent());
                    turns.push((Game::as_it_stands(&grid, mover, other), cell.column()));
                    grid[cell] = Some(mover);
                }
                Some(turns)
            }
        }
    }

    /// The columns that were played, if the text is a move list.
    pub fn moves(&self) -> Option<&MoveList> {
        if let Board::Moves(moves) = &self.board { Some(moves) } else { None }
    }

    /// The discs on the board, if the text is a grid.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.board {
            Board::Grid(grid) | Board::Discs(grid, _) => Some(grid),
            Board::Moves(_) => None,
        }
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
            (Board::Grid(grid) | Board::Discs(grid, _), Some(_)) => Game::from_grid(grid, first),
            // After a missed turn, the counts need not fit the colour that really began.
            (Board::Grid(grid) | Board::Discs(grid, _), None) => {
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
        Self {
            board: Board::Grid(grid),
            players: [None; 2],
            guessed: 0,
            unseen: Vec::new(),
            times: Vec::new(),
        }
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut players = Heading::default().with(text)?.0;
        let board = if is_grid(text) {
            let grid = text.parse()?;
            discs::stated_order(text, &grid)
                .map_or(Board::Grid(grid), |order| Board::Discs(grid, order))
        } else {
            match text.parse() {
                Ok(moves) => Board::Moves(moves),
                Err(error) => {
                    let listed = lines(text).collect::<Vec<_>>().join(" ");
                    let (grid, order) = discs::dropped(&listed).ok_or(error)?;
                    players[0] = players[0].or(grid[order[0]]);
                    Board::Discs(grid, order)
                }
            }
        };
        let guessed = stated(text, GUESSED_LABEL).and_then(|word| word.parse().ok()).unwrap_or(0);
        let unseen =
            stated_words(text, UNSEEN_LABEL).filter_map(|word| word.parse().ok()).collect();
        Ok(Self { board, players, guessed, unseen, times: Vec::new() })
    }
}

/// Whether a text is meant as a grid, though it may have faults.
fn is_grid(text: &str) -> bool {
    let symbols = || lines(text).flat_map(str::chars).filter(|&symbol| !is_decoration(symbol));
    // Columns 1, 2, b and g are also cells, but no game has so many moves in so few columns.
    let is_cells = symbols().count() > (ROWS - 2) * COLUMNS
        && symbols().filter(|&symbol| meaning(symbol).is_none()).count() <= 2;
    let is_dotted = symbols().filter(|&symbol| symbol == '.').count() >= COLUMNS
        && !symbols().any(|symbol| symbol.is_ascii_digit());
    is_cells
        || is_dotted
        || symbols().any(|symbol| symbol == '/')
        || has_rows(lines(text)) && text.parse::<MoveList>().is_err()
        || grid::bracketed(text).is_some()
}
