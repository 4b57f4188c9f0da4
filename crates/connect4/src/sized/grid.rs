//! A board's discs with their colours, legal or not.

use std::fmt;

use crate::{
    COLUMNS, Cell, Colour, Column, IllegalGrid, Outcome, ROWS, Size,
    bitboard::{Bits, Layout, Shape},
};

/// What each hole holds. As text it is its rows joined by `/`, the top one first, with `.` for an empty hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// In reading order. Those past the size's cells stay empty.
    holes: [Option<Colour>; Size::MOST_CELLS],
}

impl Grid {
    /// The board without discs.
    pub const fn empty(size: Size) -> Self {
        Self { size, holes: [None; _] }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The same as the standard board's type, if it has that size.
    pub fn standard(&self) -> Option<crate::Grid> {
        (self.size == Size::STANDARD).then(|| crate::Grid(std::array::from_fn(|i| self.holes[i])))
    }

    /// The rows, the top one first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Colour>]> {
        self.holes[..self.size.cells()].chunks(self.size.columns())
    }

    /// The disc at a place, if that is on the board and has one.
    pub fn get(&self, place: [usize; 2]) -> Option<Colour> {
        self.holes[self.index(place)?]
    }

    /// A place's number in reading order, from 0 at the top left.
    pub fn index(&self, [column, row]: [usize; 2]) -> Option<usize> {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        ((1..=columns).contains(&column) && (1..=rows).contains(&row))
            .then(|| (rows - row) * columns + column - 1)
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let columns = self.size.columns();
        (1..=self.size.rows()).rev().flat_map(move |row| (1..=columns).map(move |x| [x, row]))
    }

    /// Where a disc dropped in `column` comes to rest, if it can.
    pub fn landing(&self, column: usize) -> Option<[usize; 2]> {
        let mut places = (1..=self.size.rows()).map(|row| [column, row]);
        places.find(|&place| self.index(place).is_some_and(|index| self.holes[index].is_none()))
    }

    /// How many discs have this colour.
    pub fn count(&self, colour: Colour) -> usize {
        self.rows().flatten().filter(|&&disc| disc == Some(colour)).count()
    }

    /// The colours present, from dark to light.
    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.iter().copied().filter(|&colour| self.count(colour) > 0).collect()
    }

    /// The board with its rows in the opposite order.
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self::of(self.size, self.rows().rev().flatten().copied())
    }

    /// The board with these holes, in reading order.
    pub(crate) fn of(size: Size, holes: impl IntoIterator<Item = Option<Colour>>) -> Self {
        let mut grid = Self::empty(size);
        grid.holes[..size.cells()].iter_mut().zip(holes).for_each(|(hole, disc)| *hole = disc);
        grid
    }

    pub(crate) fn set(&mut self, place: [usize; 2], disc: Option<Colour>) {
        if let Some(index) = self.index(place) {
            self.holes[index] = disc;
        }
    }

    /// The colours present, the commonest first. On equal counts red comes first, and then the darker.
    pub(crate) fn colours_by_count(&self) -> Vec<Colour> {
        let mut colours = self.colours();
        colours.sort_by_key(|&colour| {
            (std::cmp::Reverse(self.count(colour)), colour != Colour::USUAL_FIRST)
        });
        colours
    }

    /// The winner's discs that are four in a row, in reading order; none if nobody has won.
    pub(crate) fn winning_discs(&self) -> Vec<[usize; 2]> {
        let fours = self.winner().map_or(0, |winner| self.shape().fours(self.discs(winner)));
        self.places().filter(|&place| (fours & self.bit(place)).any()).collect()
    }

    /// How a game with this board has ended, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let is_full = self.rows().flatten().all(Option::is_some);
        self.winner().map(Outcome::Won).or(is_full.then_some(Outcome::Drawn))
    }

    /// A colour that has four in a row.
    pub(crate) fn winner(&self) -> Option<Colour> {
        self.colours().into_iter().find(|&colour| self.shape().has_four(self.discs(colour)))
    }

    pub(crate) fn discs(&self, colour: Colour) -> u128 {
        let own = self.places().zip(self.holes).filter(|&(_, disc)| disc == Some(colour));
        own.map(|(place, _)| self.bit(place)).sum()
    }

    pub(crate) fn bit(&self, [column, row]: [usize; 2]) -> u128 {
        self.shape().at(column - 1, row - 1)
    }

    /// Checks what holds for a real board, however the game was played.
    pub(crate) fn check_physics(&self) -> Result<(), IllegalGrid> {
        let floats = |&[column, row]: &[usize; 2]| {
            row > 1 && self.get([column, row]).is_some() && self.get([column, row - 1]).is_none()
        };
        if let Some([column, row]) = self.places().find(floats) {
            let cell = Column::from_number(column).and_then(|column| Cell::new(column, row - 1));
            return Err(
                cell.map_or(IllegalGrid::FarFloating { column, row }, IllegalGrid::Floating)
            );
        }
        match self.colours().len() {
            colours @ 3.. => Err(IllegalGrid::TooManyColours(colours)),
            _ => Ok(()),
        }
    }

    fn shape(&self) -> Layout<u128> {
        Layout::of(self.size)
    }
}

impl From<crate::Grid> for Grid {
    fn from(grid: crate::Grid) -> Self {
        let mut sized = Self::empty(Size::STANDARD);
        sized.holes[..COLUMNS * ROWS].copy_from_slice(&grid.0);
        sized
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |row: &[Option<Colour>]| -> String {
            row.iter().map(|disc| disc.map_or('.', Colour::letter)).collect()
        };
        f.pad(&self.rows().map(letters).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
