//! Who plays what, and how evenly.

use crate::{Game, palette};

/// The most players that a mosaic can have.
pub const MAX_PLAYERS: usize = 12;

/// What makes a board legal.
///
/// ```
/// use boardlens_mosaic::{Game, Rules};
///
/// // Three players' knights, whose numbers differ by at most ten.
/// let rules = Rules::new(Game::Knights, 3)?.with_handicap(Some(10));
/// assert_eq!(rules.players_in_words(), "3 players");
/// assert!(Rules::new(Game::Knights, 0).is_err());
/// # Ok::<(), boardlens_mosaic::PlayerCountError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    game: Game,
    players: u8,
    /// A problem copies this from its palette, so that the solvers need carry only the rules.
    empty: u8,
    handicap: Option<usize>,
}

/// A number of players that no mosaic has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mosaic cannot have {0} players; choose from 1 to {MAX_PLAYERS}")]
pub struct PlayerCountError(usize);

impl Rules {
    /// A game in which all players have equally many pieces.
    pub fn new(game: Game, players: usize) -> Result<Self, PlayerCountError> {
        if !(1..=MAX_PLAYERS).contains(&players) {
            return Err(PlayerCountError(players));
        }
        let players = players as u8;
        Ok(Self { game, players, empty: palette::middle_shade(players), handicap: Some(0) })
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

    /// "1 player", "2 players" and so on.
    pub fn players_in_words(&self) -> String {
        format!("{} player{}", self.players, if self.players == 1 { "" } else { "s" })
    }

    /// The shade of the bare board: the middle one, until a palette says otherwise.
    pub(crate) const fn empty(&self) -> u8 {
        self.empty
    }

    pub(crate) const fn with_empty(self, empty: u8) -> Self {
        Self { empty, ..self }
    }

    pub(crate) const fn shades(&self) -> usize {
        self.players() + 1
    }

    /// The most pieces that a player with this limit may have on so many boards, if the player with
    /// the fewest has so many. Each board has the handicap to itself.
    pub(crate) fn most_pieces(&self, limit: Option<usize>, fewest: usize, boards: usize) -> usize {
        let lead = self.handicap.map_or(usize::MAX, |handicap| handicap.saturating_mul(boards));
        fewest.saturating_add(lead).min(limit.unwrap_or(usize::MAX))
    }

    /// How many ways there are to fill one 2×2 block.
    pub(crate) const fn block_patterns(&self) -> usize {
        self.shades().pow(4)
    }

    /// The players' shades, from the darkest.
    pub(crate) fn player_shades(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        palette::player_shades(self.players, self.empty)
    }

    /// Every ordered pair of different players' shades.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        let players = self.player_shades();
        let with = move |a| players.clone().filter(move |&b| a != b).map(move |b| (a, b));
        self.player_shades().flat_map(with)
    }

    /// How many of these cells have each shade.
    pub(crate) fn counts(&self, shades: impl Iterator<Item = u8>) -> Vec<usize> {
        let mut counts = vec![0; self.shades()];
        for shade in shades {
            counts[usize::from(shade)] += 1;
        }
        counts
    }

    /// Each player's number of pieces among these cells, from the darkest.
    pub(crate) fn stones(&self, shades: impl Iterator<Item = u8>) -> Vec<usize> {
        let mut counts = self.counts(shades);
        counts.remove(self.empty.into());
        counts
    }
}
