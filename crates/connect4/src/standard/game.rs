//! A position with colours.

use super::kept;
use crate::{Cell, Colour, Column, Grid, IllegalGrid, IllegalMove, Outcome, Position, sized};

/// A [`Position`] together with the colours of its two players. No disc in it floats. Its counts
/// are those of a legal game, unless it is a [`Referee`](crate::referee::Referee)'s after a missed turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) position: Position,
    /// The player who began, then the other.
    pub(crate) players: [Colour; 2],
}

impl Game {
    /// Gives colours to a position: `first` began, against its usual opponent.
    pub const fn new(position: Position, first: Colour) -> Self {
        Self { position, players: [first, first.usual_opponent()] }
    }

    /// The same game with another colour for the second player, unless that is the first's.
    #[must_use]
    pub fn against(self, second: Colour) -> Self {
        let [first, _] = self.players;
        if second == first { self } else { Self { players: [first, second], ..self } }
    }

    /// Checks an observed grid against the rules.
    ///
    /// `first` says who began. Without it, unequal counts decide; on equal counts red began, or
    /// else the darker colour. The order in which the discs were dropped is not questioned, so a
    /// game in which a turn was missed and made up for still gets an answer.
    pub fn from_grid(grid: &Grid, first: Option<Colour>) -> Result<Self, IllegalGrid> {
        Ok(kept(sized::Game::from_grid(&(*grid).into(), first)?.standard()))
    }

    /// A board from which the two take turns, whatever its counts.
    pub(crate) fn as_it_stands(grid: &Grid, to_move: Colour, other: Colour) -> Self {
        kept(sized::Game::as_it_stands(&(*grid).into(), to_move, other).standard())
    }

    /// The position, without colours.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whose turn it is.
    pub const fn to_move(&self) -> Colour {
        self.players[self.position.plies() % 2]
    }

    /// The player who is not to move.
    pub const fn last_mover(&self) -> Colour {
        self.players[1 - self.position.plies() % 2]
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.grid().outcome()
    }

    /// The discs that won the game; none if nobody has.
    pub fn winning_discs(&self) -> Vec<Cell> {
        self.grid().winning_discs()
    }

    /// The game after the side to move drops a disc.
    pub fn play(&self, column: Column) -> Result<Self, IllegalMove> {
        Ok(Self { position: self.position.play(column)?, ..*self })
    }

    /// The board as a camera would see it.
    pub fn grid(&self) -> Grid {
        kept(sized::Game::from(*self).grid().standard())
    }
}
