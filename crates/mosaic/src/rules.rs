//! Who plays what, and how evenly.

use crate::{Board, Game};

/// The most players that a mosaic can have.
pub const MAX_PLAYERS: usize = 12;

/// What makes a board legal.
///
/// With `n` players there are `n + 1` shades from black to white. Shade `k` has brightness `k / n`,
/// and shade `n / 2` is the bare board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    game: Game,
    players: u8,
    handicap: Option<usize>,
}

/// A number of players that no mosaic has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mosaic cannot have {0} players; choose an even number from 2 to {MAX_PLAYERS}")]
pub struct PlayerCountError(usize);

impl Rules {
    /// A game in which all players have equally many pieces.
    pub fn new(game: Game, players: usize) -> Result<Self, PlayerCountError> {
        if !(2..=MAX_PLAYERS).contains(&players) || !players.is_multiple_of(2) {
            return Err(PlayerCountError(players));
        }
        Ok(Self { game, players: players as u8, handicap: Some(0) })
    }

    /// Lets any two players' counts differ by up to `handicap`; `None` drops the rule.
    #[must_use]
    pub const fn with_handicap(self, handicap: Option<usize>) -> Self {
        Self { handicap, ..self }
    }

    /// The game.
    pub const fn game(&self) -> Game {
        self.game
    }

    /// How many play.
    pub const fn players(&self) -> usize {
        self.players as usize
    }

    /// By how many pieces two players may differ; `None` if by any number.
    pub const fn handicap(&self) -> Option<usize> {
        self.handicap
    }

    /// The shade of the bare board.
    pub const fn empty(&self) -> u8 {
        self.players / 2
    }

    pub(crate) const fn shades(&self) -> usize {
        self.players() + 1
    }

    /// The players' shades, from the darkest.
    pub fn player_shades(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let empty = self.empty();
        (0..=self.players).filter(move |&shade| shade != empty)
    }

    pub(crate) fn brightness(&self, shade: u8) -> f64 {
        f64::from(shade) / f64::from(self.players)
    }

    /// Each player's number of pieces, from the darkest.
    pub(crate) fn stones(&self, board: &Board) -> Vec<usize> {
        let count = |shade| board.shades.iter().filter(|&&held| held == shade).count();
        self.player_shades().map(count).collect()
    }
}
