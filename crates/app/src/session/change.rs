//! What a person can do to the board without a camera.

use boardlens_connect4::{
    Cell, Colour, Column, Game, Grid, IllegalMove,
    referee::{Record, Referee},
};

use crate::error::{Error, Result};

/// A change of the board on a person's word. Columns count from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Drops a disc, which is by default that of the side to move.
    Drop(Column, Option<Colour>),
    /// Takes back the human's last move, and any answer to it.
    Undo,
    /// Empties the board for a new game.
    Clear,
    /// Corrects a cell. An empty one adds a disc to its column; that changes colour; and then it
    /// goes, unless another rests on it. It is no move.
    Tap(Cell),
    /// Says what the whole board holds.
    Set(Grid),
}

impl Change {
    /// The board as it will be afterwards.
    pub(super) fn grid(self, referee: &Referee) -> Result<Grid> {
        match self {
            Self::Drop(column, Some(colour)) => with_disc(board(referee), column, colour),
            Self::Drop(column, None) => with_disc(board(referee), column, game(referee)?.to_move()),
            Self::Undo => {
                referee.undone().ok_or_else(|| Error::new("there is no move to take back"))
            }
            Self::Clear => Ok(Grid::EMPTY),
            Self::Tap(cell) => tapped(board(referee), cell, referee.colours()),
            Self::Set(grid) => Ok(grid),
        }
    }
}

/// The board as the referee knows it, which is empty until it has been seen.
pub(super) fn board(referee: &Referee) -> Grid {
    referee.record().map(Record::grid).copied().unwrap_or(Grid::EMPTY)
}

/// The position in which play goes on, or why there is none.
pub(super) fn game(referee: &Referee) -> Result<Game> {
    referee.game().ok_or_else(|| match referee.record() {
        Some(_) => Error::new("the game is over"),
        None => Error::new("the board has not been seen; show a picture of it, or set it, first"),
    })
}

fn with_disc(mut grid: Grid, column: Column, colour: Colour) -> Result<Grid> {
    let cell = grid.landing_cell(column).ok_or(IllegalMove::ColumnFull(column))?;
    grid[cell] = Some(colour);
    Ok(grid)
}

fn tapped(mut grid: Grid, cell: Cell, [first, second]: [Colour; 2]) -> Result<Grid> {
    let above = Cell::new(cell.column(), cell.row() + 1);
    let bears_a_disc = above.is_some_and(|above| grid[above].is_some());
    grid[cell] = match grid[cell] {
        None => return with_disc(grid, cell.column(), first),
        Some(colour) if colour == first => Some(second),
        Some(_) => bears_a_disc.then_some(first),
    };
    Ok(grid)
}
