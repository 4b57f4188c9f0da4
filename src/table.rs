//! A live game from the player's side of the board. The terminal and the server both play on one.

use anyhow::{Context, Result};
use boardlens_connect4::{
    Advice, Cell, Colour, Column, Game, Grid, IllegalGrid, IllegalMove,
    referee::{Event, Record, Referee},
};

use crate::events::Report;

/// One of the referee's ways to take in a board.
pub type Ruling = fn(&mut Referee, &Grid) -> Result<Vec<Event>, IllegalGrid>;

#[derive(Clone)]
pub struct Table {
    referee: Referee,
    /// Whether the player sits on the far side from the camera.
    mirror: bool,
    version: u64,
}

impl Table {
    pub fn new(referee: Referee, mirror: bool) -> Self {
        Self { referee, mirror, version: 0 }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Rises with each change of the board.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Turns a board from the camera's side to the player's, or back.
    pub fn facing(&self, grid: Grid) -> Grid {
        if self.mirror { grid.mirrored() } else { grid }
    }

    pub fn facing_column(&self, column: Column) -> Column {
        if self.mirror { column.mirrored() } else { column }
    }

    pub fn observe(&mut self, grid: &Grid) -> Result<Vec<Event>, IllegalGrid> {
        self.take_in(grid, Referee::observe)
    }

    pub fn take_in(&mut self, grid: &Grid, ruling: Ruling) -> Result<Vec<Event>, IllegalGrid> {
        let events = ruling(&mut self.referee, grid)?;
        self.version += u64::from(!events.is_empty());
        Ok(events)
    }

    pub fn grid(&self) -> Grid {
        self.referee.record().map_or(Grid::EMPTY, |record| *record.grid())
    }

    pub fn winning_discs(&self) -> Vec<Cell> {
        self.referee.record().map_or(Vec::new(), Record::winning_discs)
    }

    pub fn game(&self) -> Result<Game> {
        self.referee.game().context(match self.referee.record() {
            Some(_) => "the game is over",
            None => "the board has not been seen",
        })
    }

    /// The board after a disc, which is by default that of the side to move.
    pub fn with_disc(&self, column: Column, colour: Option<Colour>) -> Result<Grid> {
        let colour = colour.map_or_else(|| self.game().map(|game| game.to_move()), Ok)?;
        let mut grid = self.grid();
        let cell = grid.landing_cell(column).ok_or(IllegalMove::ColumnFull(column))?;
        grid[cell] = Some(colour);
        Ok(grid)
    }

    /// The board after a person has tapped a cell to correct it. An empty one adds a disc to its
    /// column; that changes colour; and then it goes, unless another rests on it.
    pub fn tapped(&self, cell: Cell) -> Result<Grid> {
        let (mut grid, [first, second]) = (self.grid(), self.referee.colours());
        let is_loaded =
            Cell::new(cell.column(), cell.row() + 1).is_some_and(|above| grid[above].is_some());
        grid[cell] = match grid[cell] {
            None => return self.with_disc(cell.column(), Some(first)),
            Some(colour) if colour == first => Some(second),
            Some(_) => is_loaded.then_some(first),
        };
        Ok(grid)
    }

    /// The board for a new game.
    pub fn cleared(&mut self) -> Grid {
        self.referee.begin_clearing();
        Grid::EMPTY
    }

    pub fn undone(&self) -> Result<Grid> {
        self.referee.undone().context("there is no move to take back")
    }

    /// The position in which the computer has yet to say its move.
    pub fn question(&self) -> Option<Game> {
        self.referee.game().filter(|_| self.referee.awaits_suggestion())
    }

    /// Takes the first answer to that as the computer's move. Any other is mere advice.
    pub fn suggest(&mut self, advice: &Advice) -> Option<Report> {
        let game = self.question()?;
        self.referee.suggest(advice.column);
        Some(Report::suggestion(&game, advice))
    }
}
