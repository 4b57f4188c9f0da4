//! A board as observed, legal or not.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use crate::{COLUMNS, Cell, Colour, Column, IllegalGrid, Outcome, ROWS, bitboard};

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
        let mut colours = self.colours();
        colours.sort_by_key(|&colour| {
            (std::cmp::Reverse(self.count(colour)), colour != Colour::USUAL_FIRST)
        });
        colours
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
        bitboard::cells(self.winner().map_or(0, |winner| bitboard::fours(self.discs(winner))))
            .collect()
    }

    /// How a game with this board has ended, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let is_full = self.0.iter().all(Option::is_some);
        self.winner().map(Outcome::Won).or(is_full.then_some(Outcome::Drawn))
    }

    /// A colour that has four in a row.
    pub(crate) fn winner(&self) -> Option<Colour> {
        self.colours().into_iter().find(|&colour| bitboard::has_four(self.discs(colour)))
    }

    pub(crate) fn discs(&self, colour: Colour) -> u64 {
        Cell::all().filter(|&cell| self[cell] == Some(colour)).map(bitboard::cell).sum()
    }

    /// Checks what holds for a real board, however the game was played.
    pub(crate) fn check_physics(&self) -> Result<(), IllegalGrid> {
        match (self.floating_disc(), self.colours().len()) {
            (Some(cell), _) => Err(IllegalGrid::Floating(cell)),
            (_, colours @ 3..) => Err(IllegalGrid::TooManyColours(colours)),
            _ => Ok(()),
        }
    }

    /// The first disc, in reading order, with an empty hole right under it.
    pub fn floating_disc(&self) -> Option<Cell> {
        Cell::all()
            .find(|&cell| self[cell].is_some() && self.0.get(cell.index() + COLUMNS) == Some(&None))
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
        let letters = |row: &[Option<Colour>]| -> String {
            row.iter().map(|disc| disc.map_or('.', Colour::letter)).collect()
        };
        f.pad(&self.0.chunks(COLUMNS).map(letters).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
