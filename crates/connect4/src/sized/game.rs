//! A position with colours, and the checks that turn a grid into one.

use super::{Grid, Position};
use crate::{
    Colour, IllegalGrid, IllegalMove, Outcome, Outlook,
    bitboard::{Bits, Discs, Shape},
    score::discs_to_win,
};

/// A [`Position`] together with the colours of its two players.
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

    /// Checks a grid against the rules, as [`crate::Game::from_grid`] describes.
    pub fn from_grid(grid: &Grid, first: Option<Colour>) -> Result<Self, IllegalGrid> {
        grid.check_physics()?;
        let players = players(grid, first)?;
        let [first_discs, second_discs] = players.map(|colour| grid.count(colour));
        if first_discs != second_discs && first_discs != second_discs + 1 {
            let [first, second] = players;
            return Err(IllegalGrid::Counts { first, first_discs, second, second_discs });
        }
        let turn = first_discs - second_discs;
        let game = Self::as_it_stands(grid, players[turn], players[1 - turn]);
        game.check_play_stopped_at_a_win()?;
        Ok(game)
    }

    /// A board from which the two take turns, whatever its counts.
    pub(crate) fn as_it_stands(grid: &Grid, to_move: Colour, other: Colour) -> Self {
        let mover = grid.discs(to_move);
        let discs = Discs { mover, occupied: mover | grid.discs(other) };
        let position = Position { size: grid.size(), discs };
        let players =
            if position.plies().is_multiple_of(2) { [to_move, other] } else { [other, to_move] };
        Self { position, players }
    }

    fn check_play_stopped_at_a_win(&self) -> Result<(), IllegalGrid> {
        let (shape, discs) = (self.position.shape(), self.position.discs);
        match (shape.has_four(discs.mover), self.position.is_won()) {
            (false, false) => Ok(()),
            (true, true) => Err(IllegalGrid::TwoWinners),
            (true, false) => Err(IllegalGrid::PlayAfterWin(self.to_move())),
            (false, true) => {
                // One disc, on top of its column, must have completed every line at once.
                let winner = discs.opponent();
                let mut tops = (winner & !(discs.occupied >> 1)).singles();
                tops.any(|last| !shape.has_four(winner ^ last))
                    .then_some(())
                    .ok_or(IllegalGrid::PlayAfterWin(self.last_mover()))
            }
        }
    }

    /// The same as the standard board's type, if it has that size.
    pub fn standard(&self) -> Option<crate::Game> {
        Some(crate::Game { position: self.position.standard()?, players: self.players })
    }

    /// The position, without colours.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The player who began, and the other.
    pub const fn players(&self) -> [Colour; 2] {
        self.players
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

    /// What an exact score for the side to move means.
    pub fn outlook(&self, score: i32) -> Outlook {
        let moves = discs_to_win(score, self.position.empty_cells());
        match score {
            0 => Outlook::Draw,
            1.. => Outlook::Wins { winner: self.to_move(), moves },
            ..0 => Outlook::Wins { winner: self.last_mover(), moves },
        }
    }

    /// The places of the discs that won the game; none if nobody has.
    pub fn winning_discs(&self) -> Vec<[usize; 2]> {
        self.grid().winning_discs()
    }

    /// The game after the side to move drops a disc.
    pub fn play(&self, column: usize) -> Result<Self, IllegalMove> {
        Ok(Self { position: self.position.play(column)?, ..*self })
    }

    /// The board's discs.
    pub fn grid(&self) -> Grid {
        let (empty, discs) = (Grid::empty(self.position.size()), self.position.discs);
        let disc = |place| {
            let bit = empty.bit(place);
            let colour = if (discs.mover & bit).any() { self.to_move() } else { self.last_mover() };
            (discs.occupied & bit).any().then_some(colour)
        };
        Grid::of(empty.size(), empty.places().map(disc))
    }
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        Self { position: game.position.into(), players: game.players }
    }
}

/// Who began, and who came second.
fn players(grid: &Grid, first: Option<Colour>) -> Result<[Colour; 2], IllegalGrid> {
    let mut colours = grid.colours_by_count();
    let first = first.or(colours.first().copied()).unwrap_or(Colour::USUAL_FIRST);
    colours.retain(|&colour| colour != first);
    match colours[..] {
        [] => Ok([first, first.usual_opponent()]),
        [second] => Ok([first, second]),
        _ => Err(IllegalGrid::FirstIsAbsent(first)),
    }
}
