//! A board as people type it: a move list or a grid, whichever the text is.

mod diagram;
mod discs;
mod grid;
mod heading;
mod moves;
mod symbols;

use std::time::Duration;

use self::symbols::{is_decoration, lines, meaning, stated, stated_words};
pub(crate) use self::{
    discs::DISCS_LABEL,
    heading::{PLAYER_LABELS, SIZE_LABEL},
};
pub use self::{grid::ParseGridError, heading::Heading, moves::MoveListError};
use crate::{
    Colour, IllegalGrid, Size, SizeError, UnknownColour,
    sized::{Game, Grid, MoveList, Position},
};

/// The label of the comment that says how many of the first moves are in a guessed order.
pub(crate) const GUESSED_LABEL: &str = "guessed";
/// The label of the comment that lists the later moves whose order is a guess.
pub(crate) const UNSEEN_LABEL: &str = "unseen";

/// A board given as text. Comments such as `# first: yellow`, `# second: black` and `# size: 9x5`
/// name its players and its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    board: Board,
    players: [Option<Colour>; 2],
    guessed: usize,
    unseen: Vec<usize>,
    pub(crate) times: Vec<Option<Duration>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Moves(MoveList),
    Grid(Grid),
    /// With the order in which its discs landed, which need not have been in turn.
    Discs(Grid, Vec<[usize; 2]>),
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
    #[error("in the comment that gives the size, {0}")]
    Size(#[from] SizeError),
    #[error("a comment says that this board is {stated}, but one of {wanted} was asked for")]
    #[non_exhaustive]
    OtherSize { stated: Size, wanted: Size },
}

impl Notation {
    /// Reads a move list or a grid, whichever the text is. Without a `size`, the board has the one
    /// that a comment states, or else the standard one.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, NotationError> {
        let heading = Heading::default().with(text)?;
        let (mut players, size) = (heading.players, heading.size(size)?.unwrap_or_default());
        let board = if is_grid(text, size) {
            let grid = Grid::parse(text, size)?;
            discs::stated_order(text, &grid)
                .map_or(Board::Grid(grid), |order| Board::Discs(grid, order))
        } else {
            match MoveList::parse(text, size) {
                Ok(moves) => Board::Moves(moves),
                Err(error) => {
                    let listed = lines(text).collect::<Vec<_>>().join(" ");
                    let (grid, order) = discs::dropped(&listed, size).ok_or(error)?;
                    players[0] = players[0].or(grid.get(order[0]));
                    Board::Discs(grid, order)
                }
            }
        };
        let guessed = stated(text, GUESSED_LABEL).and_then(|word| word.parse().ok()).unwrap_or(0);
        let unseen =
            stated_words(text, UNSEEN_LABEL).filter_map(|word| word.parse().ok()).collect();
        Ok(Self::of(board).seen(players, guessed, unseen))
    }

    /// The same for the words of a command line: the rows of a grid if they have that shape, and else one line.
    pub fn from_words(words: &[&str], size: Option<Size>) -> Result<Self, NotationError> {
        let are_rows = has_rows(words.iter().copied(), size.unwrap_or_default());
        Self::parse(&words.join(if are_rows { "\n" } else { " " }), size)
    }

    fn of(board: Board) -> Self {
        Self { board, players: [None; 2], guessed: 0, unseen: Vec::new(), times: Vec::new() }
    }

    /// A board whose discs landed in this order.
    pub(crate) fn of_discs(grid: Grid, order: Vec<[usize; 2]>) -> Self {
        Self::of(Board::Discs(grid, order))
    }

    /// The same with its players, and with the moves whose order is a guess.
    pub(crate) fn seen(
        self,
        players: [Option<Colour>; 2],
        guessed: usize,
        unseen: Vec<usize>,
    ) -> Self {
        Self { players, guessed, unseen, ..self }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        match &self.board {
            Board::Moves(moves) => moves.position().size(),
            Board::Grid(grid) | Board::Discs(grid, _) => grid.size(),
        }
    }

    /// The same as the standard board's type, if it has that size.
    pub fn standard(&self) -> Option<crate::Notation> {
        (self.size() == Size::STANDARD).then(|| crate::Notation::of(self.clone()))
    }

    /// When the move of this number, from 1, was played.
    pub fn time_of(&self, number: usize) -> Option<Duration> {
        *self.times.get(number.checked_sub(1)?)?
    }

    /// Each move up to the game's end, with the game as its player found it. `None` for a grid
    /// that does not give their order. `first` overrules a move list on who began.
    pub fn turns(&self, first: Option<Colour>) -> Option<Vec<(Game, usize)>> {
        match &self.board {
            Board::Grid(_) => None,
            Board::Moves(moves) => {
                let games = moves.positions().map(|position| self.with_players(position, first));
                Some(games.zip(moves.columns().iter().copied()).collect())
            }
            Board::Discs(last, order) => {
                let (mut grid, mut turns) = (Grid::empty(last.size()), Vec::new());
                for &place in order {
                    let Some(mover) = last.get(place).filter(|_| grid.winner().is_none()) else {
                        break;
                    };
                    let other = last.colours().into_iter().find(|&colour| colour != mover);
                    let other = other.unwrap_or(mover.usual_opponent());
                    turns.push((Game::as_it_stands(&grid, mover, other), place[0]));
                    grid.set(place, Some(mover));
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
        Self { players: heading.players, ..self }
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

impl From<Grid> for Notation {
    fn from(grid: Grid) -> Self {
        Self::of(Board::Grid(grid))
    }
}

impl From<MoveList> for Notation {
    fn from(moves: MoveList) -> Self {
        Self::of(Board::Moves(moves))
    }
}

/// One line of text, up to its comment.
pub(crate) fn without_comment(line: &str) -> &str {
    lines(line).next().unwrap_or_default()
}

/// Whether enough of these are long enough to be the rows of a grid.
fn has_rows<'a>(pieces: impl Iterator<Item = &'a str>, size: Size) -> bool {
    pieces.filter(|piece| piece.chars().count() >= size.columns()).count() >= size.rows()
}

/// Whether a text is meant as a grid, though it may have faults.
fn is_grid(text: &str, size: Size) -> bool {
    const MISTYPED: usize = 2;
    let symbols = || lines(text).flat_map(str::chars).filter(|&symbol| !is_decoration(symbol));
    // Columns 1, 2, b and g are also cells, but no game has so many moves in so few columns.
    let most_moves = ((size.rows() - 2) * size.columns()).max(2 * size.rows() + MISTYPED);
    let is_cells = symbols().count() > most_moves
        && symbols().filter(|&symbol| meaning(symbol).is_none()).count() <= MISTYPED;
    let is_dotted = symbols().filter(|&symbol| symbol == '.').count() >= size.columns()
        && !symbols().any(|symbol| symbol.is_ascii_digit());
    is_cells
        || is_dotted
        || symbols().any(|symbol| symbol == '/')
        || has_rows(lines(text), size) && MoveList::parse(text, size).is_err()
        || grid::bracketed(text, size).is_some()
}
