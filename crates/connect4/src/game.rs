//! A position with colours, and the checks that turn an observed grid into one.

use crate::{Cell, Colour, Column, Grid, IllegalMove, Position, bitboard};

/// A [`Position`] together with the colours of its two players. No disc in it floats. Its counts
/// are those of a legal game, unless it is a [`Referee`](crate::referee::Referee)'s after a missed turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The player who began, then the other.
    players: [Colour; 2],
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour has four in a row.
    Won(Colour),
    /// The board is full.
    Drawn,
}

impl Outcome {
    /// `None` for a draw.
    pub const fn winner(self) -> Option<Colour> {
        if let Self::Won(winner) = self { Some(winner) } else { None }
    }
}

/// Why a grid is not a position of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalGrid {
    #[error("the disc in {0} floats above an empty cell")]
    Floating(Cell),
    #[error("the board has discs of {0} colours, but the game has two players")]
    TooManyColours(usize),
    #[error("{0} cannot have begun: the discs on the board have two other colours")]
    FirstIsAbsent(Colour),
    #[error(
        "impossible counts: {first_discs} {first} and {second_discs} {second}; if {first} began, \
         it has as many discs as {second} or one more"
    )]
    #[non_exhaustive]
    Counts { first: Colour, first_discs: usize, second: Colour, second_discs: usize },
    #[error("play went on after a win: both players have four in a row")]
    TwoWinners,
    #[error("play went on after {0} had four in a row")]
    PlayAfterWin(Colour),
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
        let position = Position { mover, occupied: mover | grid.discs(other) };
        let players =
            if position.plies().is_multiple_of(2) { [to_move, other] } else { [other, to_move] };
        Self { position, players }
    }

    fn check_play_stopped_at_a_win(&self) -> Result<(), IllegalGrid> {
        let position = self.position;
        match (bitboard::has_four(position.mover), position.is_won()) {
            (false, false) => Ok(()),
            (true, true) => Err(IllegalGrid::TwoWinners),
            (true, false) => Err(IllegalGrid::PlayAfterWin(self.to_move())),
            (false, true) => {
                // One disc, on top of its column, must have completed every line at once.
                let winner = position.opponent();
                bitboard::cells(winner & !(position.occupied >> 1))
                    .any(|last| !bitboard::has_four(winner ^ bitboard::cell(last)))
                    .then_some(())
                    .ok_or(IllegalGrid::PlayAfterWin(self.last_mover()))
            }
        }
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
        let mut grid = Grid::EMPTY;
        let Position { mover, .. } = self.position;
        for (discs, colour) in
            [(mover, self.to_move()), (self.position.opponent(), self.last_mover())]
        {
            bitboard::cells(discs).for_each(|cell| grid[cell] = Some(colour));
        }
        grid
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
