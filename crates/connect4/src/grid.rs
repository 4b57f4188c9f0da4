//! A board as observed, legal or not.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use crate::{COLUMNS, Cell, Colour, Column, IllegalGrid, ROWS, bitboard, notation};

/// What each hole holds. Discs may float and counts may be impossible:
/// [`Game::from_grid`](crate::Game::from_grid) judges that.
///
/// As text, a grid is six rows joined by `/`, the top one first, with `.` for an empty hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Colour>; COLUMNS * ROWS]);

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
        colours
            .sort_by_key(|&colour| (std::cmp::Reverse(self.count(colour)), colour != Colour::Red));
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
    pub fn winning_discs(&self) -> Vec<Cell> {
        bitboard::cells(self.winner().map_or(0, |winner| bitboard::fours(self.discs(winner))))
            .collect()
    }

    /// A colour that has four in a row.
    pub fn winner(&self) -> Option<Colour> {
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

/// Why a text is not a [`Grid`]. Rows are numbered from the top, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ParseGridError {
    #[error("a grid is {ROWS} rows, joined by '/' or on lines of their own, but this has {0}")]
    RowCount(usize),
    #[error(
        "row {row} of the grid has {cells} cells; it needs {COLUMNS}, with '.' for an empty one"
    )]
    RowLength { row: usize, cells: usize },
    #[error(
        "row {row} of the grid holds {letter:?}; a cell is '.' or one of R Y O G B K W, or else all are 0, 1 or 2"
    )]
    Letter { row: usize, letter: char },
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Also takes rows on lines of their own, either case, spaces or commas between cells, `#`
    /// comments, and the matrix of Cao's paper: 0 for empty, 1 for red and 2 for yellow.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        // Spreadsheets in some countries put semicolons between cells, and MATLAB between rows.
        let split = |ends: &[char]| -> Vec<Vec<char>> {
            let rows = notation::lines(text).flat_map(|line| line.split(ends));
            rows.map(symbols).filter(|row| !row.is_empty()).collect()
        };
        let rows = Some(split(&['/']))
            .filter(|rows| rows.len() > 1)
            .unwrap_or_else(|| split(&['/', ';', ']']));
        if rows.len() != ROWS {
            return Err(ParseGridError::RowCount(rows.len()));
        }
        let is_matrix = rows.iter().flatten().filter(|symbol| symbol.is_ascii_digit()).count()
            > COLUMNS * ROWS / 2;
        let mut grid = Self::EMPTY;
        for ((row, symbols), discs) in (1..).zip(rows).zip(grid.0.chunks_mut(COLUMNS)) {
            if symbols.len() != COLUMNS {
                return Err(ParseGridError::RowLength { row, cells: symbols.len() });
            }
            for (letter, disc) in symbols.into_iter().zip(discs) {
                // A zero among letters may be an O, so neither is guessed.
                let meant = meaning(letter).filter(|_| letter.is_ascii_digit() == is_matrix);
                *disc = meant.ok_or(ParseGridError::Letter { row, letter })?;
            }
        }
        Ok(grid)
    }
}

/// One row's cells. Programs write a matrix's numbers as `1.0` or `1e+00`.
fn symbols(row: &str) -> Vec<char> {
    let digit = |word: &str| {
        char::from_digit((0..=2).find(|&digit| word.parse() == Ok(f64::from(digit)))?, 10)
    };
    let digits: Option<Vec<char>> =
        row.split(is_decoration).filter(|word| !word.is_empty()).map(digit).collect();
    digits
        .filter(|digits| digits.len() == COLUMNS)
        .unwrap_or_else(|| row.chars().filter(|&symbol| !is_decoration(symbol)).collect())
}

/// What a cell with this symbol holds.
pub(crate) fn meaning(symbol: char) -> Option<Option<Colour>> {
    match symbol {
        '.' | '·' | '_' | '0' => Some(None),
        '1' => Some(Some(Colour::Red)),
        '2' => Some(Some(Colour::Yellow)),
        letter => Colour::from_letter(letter).map(Some),
    }
}

/// Whether a symbol only sets cells or moves apart.
pub(crate) fn is_decoration(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|│[]\"'".contains(symbol)
}
