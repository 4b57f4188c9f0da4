//! A board as observed, legal or not.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use super::kept;
use crate::{
    COLUMNS, Cell, Colour, Column, IllegalGrid, Outcome, ParseGridError, ROWS, Size, sized,
};

/// What each hole holds. Discs may float and counts may be impossible:
/// [`Game::from_grid`](crate::Game::from_grid) judges that.
///
/// As text, a grid is six rows joined by `/`, the top one first, with `.` for an empty hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [Option<Colour>; COLUMNS * ROWS]);

impl Grid {
    /// The board without discs.
    pub const EMPTY: Self = Self([None; COLUMNS * ROWS]);

    /// How many discs have this colour.
    pub fn count(&self, colour: Colour) -> usize {
        self.0.iter().filter(|&&disc| disc == Some(colour)).count()
    }

    /// The colours present, from dark to light.
    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.iter().copied().filter(|&colour| self.count(colour) > 0).collect()
    }

    /// The same, the commonest first. On equal counts red comes first, and then the darker.
    pub(crate) fn colours_by_count(&self) -> Vec<Colour> {
        self.sized().colours_by_count()
    }

    /// The board as seen from its far side.
    #[must_use]
    pub fn mirrored(mut self) -> Self {
        self.0.chunks_mut(COLUMNS).for_each(<[_]>::reverse);
        self
    }

    /// Where a disc dropped in `column` comes to rest, unless the column is full.
    pub fn landing_cell(&self, column: Column) -> Option<Cell> {
        column.cells().find(|&cell| self[cell].is_none())
    }

    /// The winner's discs that are four in a row; none if nobody has won.
    pub(crate) fn winning_discs(&self) -> Vec<Cell> {
        self.sized().winning_discs().into_iter().map(Cell::at).collect()
    }

    /// How a game with this board has ended, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.sized().outcome()
    }

    /// Checks what holds for a real board, however the game was played.
    pub(crate) fn check_physics(&self) -> Result<(), IllegalGrid> {
        self.sized().check_physics()
    }

    /// The first disc, in reading order, with an empty hole right under it.
    pub fn floating_disc(&self) -> Option<Cell> {
        Cell::all()
            .find(|&cell| self[cell].is_some() && self.0.get(cell.index() + COLUMNS) == Some(&None))
    }

    /// The board in a frame, with an arrow over a column and brackets around the `marked` discs.
    /// `paint` may dress up the three characters of each disc.
    pub fn diagram(
        &self,
        arrow: Option<Column>,
        marked: &[Cell],
        paint: impl Fn(Colour, &str) -> String,
    ) -> String {
        let marked: Vec<_> = marked.iter().map(|cell| cell.place()).collect();
        self.sized().diagram(arrow.map(Column::number), &marked, paint)
    }

    fn sized(&self) -> sized::Grid {
        (*self).into()
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Takes all that [`sized::Grid::parse`] does.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Ok(kept(sized::Grid::parse(text, Size::STANDARD)?.standard()))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Colour>;

    fn index(&self, cell: Cell) -> &Option<Colour> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Colour> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sized().fmt(f)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
