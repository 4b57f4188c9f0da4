//! A standard board as people type it.

use std::{str::FromStr, time::Duration};

use super::kept;
use crate::{
    Colour, Column, Game, Grid, Heading, IllegalGrid, MoveList, NotationError, Position, Size,
    sized,
};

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
    sized: sized::Notation,
    moves: Option<MoveList>,
    grid: Option<Grid>,
}

impl Notation {
    /// Reads the words of a command line: the rows of a grid if they have that shape, and else one line.
    pub fn from_words(words: &[&str]) -> Result<Self, NotationError> {
        sized::Notation::from_words(words, Some(Size::STANDARD)).map(Self::of)
    }

    pub(crate) fn of(sized: sized::Notation) -> Self {
        let grid = sized.grid().map(|grid| kept(grid.standard()));
        Self { moves: sized.moves().map(MoveList::of), grid, sized }
    }

    /// The same as the type for any size.
    pub const fn sized(&self) -> &sized::Notation {
        &self.sized
    }

    /// The same game, with the time at which each disc landed, where that is known.
    #[must_use]
    pub fn with_times(mut self, times: Vec<Option<Duration>>) -> Self {
        self.sized.times = times;
        self
    }

    /// When the move of this number, from 1, was played.
    pub fn time_of(&self, number: usize) -> Option<Duration> {
        self.sized.time_of(number)
    }

    /// Each move up to the game's end, with the game as its player found it. `None` for a grid
    /// that does not give their order. `first` overrules a move list on who began.
    pub fn turns(&self, first: Option<Colour>) -> Option<Vec<(Game, Column)>> {
        let turn =
            |(game, column): (sized::Game, _)| (kept(game.standard()), Column::chosen(column));
        Some(self.sized.turns(first)?.into_iter().map(turn).collect())
    }

    /// The columns that were played, if the text is a move list.
    pub fn moves(&self) -> Option<&MoveList> {
        self.moves.as_ref()
    }

    /// The discs on the board, if the text is a grid.
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    /// How many of the first moves a referee has put in an order that it did not see.
    pub fn guessed(&self) -> usize {
        self.sized.guessed()
    }

    /// The numbers, from 1, of the later moves whose order a referee did not see either.
    pub fn unseen(&self) -> &[usize] {
        self.sized.unseen()
    }

    /// The same board, with the players that a heading names.
    #[must_use]
    pub fn under(self, heading: Heading) -> Self {
        Self { sized: self.sized.under(heading), ..self }
    }

    /// One line of text, up to its comment.
    pub fn without_comment(line: &str) -> &str {
        crate::notation::without_comment(line)
    }

    /// The game that the text describes. `first` is as for [`Game::from_grid`], and overrules the
    /// text's own word.
    pub fn game(&self, first: Option<Colour>) -> Result<Game, IllegalGrid> {
        Ok(kept(self.sized.game(first)?.standard()))
    }

    /// Any position, in the colours that the text names. `first` overrules it on who began.
    pub fn with_players(&self, position: Position, first: Option<Colour>) -> Game {
        kept(self.sized.with_players(position.into(), first).standard())
    }
}

impl From<Grid> for Notation {
    fn from(grid: Grid) -> Self {
        Self::of(sized::Grid::from(grid).into())
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        sized::Notation::parse(text, Some(Size::STANDARD)).map(Self::of)
    }
}
