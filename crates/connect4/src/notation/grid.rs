//! Reading a grid.

use super::{
    diagram::TRIMMINGS,
    symbols::{is_decoration, lines, meaning},
};
use crate::{COLUMNS, Colour, ROWS, Size, sized::Grid};

/// Stands for the number -1, so that every cell is one character.
const MINUS_ONE: char = '−';

/// Why a text is not a [`Grid`](crate::Grid). Rows are numbered from the top, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ParseGridError {
    #[error("a grid is {ROWS} rows, joined by '/' or on lines of their own, but this has {0}")]
    RowCount(usize),
    #[error(
        "row {row} of the grid has {cells} cells; it needs {columns}, with '.' for an empty one"
    )]
    #[non_exhaustive]
    RowLength { row: usize, cells: usize, columns: usize },
    #[error(
        "row {row} of the grid holds {letter:?}; use either '.' and the letters {} throughout, or x and o, or only 0, 1 and either 2 or -1",
        Colour::letters()
    )]
    #[non_exhaustive]
    Letter { row: usize, letter: char },
    #[error("a flat list of a board has {all} cells, the top row first, but this has {0}", all = COLUMNS * ROWS)]
    CellCount(usize),
    /// As `RowCount`, for a board that is not the standard one.
    #[error(
        "a grid of {size} is {all} rows, joined by '/' or on lines of their own, but this has {rows}",
        all = size.rows()
    )]
    #[non_exhaustive]
    SizedRowCount { size: Size, rows: usize },
    /// As `CellCount`, likewise.
    #[error(
        "a flat list of a board of {size} has {all} cells, the top row first, but this has {cells}",
        all = size.cells()
    )]
    #[non_exhaustive]
    SizedCellCount { size: Size, cells: usize },
}

impl ParseGridError {
    fn row_count(size: Size, rows: usize) -> Self {
        if size == Size::STANDARD {
            Self::RowCount(rows)
        } else {
            Self::SizedRowCount { size, rows }
        }
    }

    fn cell_count(size: Size, cells: usize) -> Self {
        match size {
            Size::STANDARD => Self::CellCount(cells),
            _ => Self::SizedCellCount { size, cells },
        }
    }
}

impl Grid {
    /// Reads rows that are joined by `/`. It also takes rows on lines of their own or all in one, either case, spaces or commas between
    /// cells, and `#` comments. Red and yellow may be 1 and 2 as in Cao's paper, 1 and -1, or x and o.
    pub fn parse(text: &str, size: Size) -> Result<Self, ParseGridError> {
        let bracketed = bracketed(text, size);
        let text = bracketed.as_deref().unwrap_or(text);
        // Spreadsheets in some countries put semicolons between cells, and MATLAB between rows.
        let split = |ends: &[char]| -> Vec<Vec<char>> {
            let rows = lines(text).flat_map(|line| line.split(ends));
            rows.map(|row| symbols(row, size)).filter(|row| !is_trimming(row, size)).collect()
        };
        let mut rows = Some(split(&['/']))
            .filter(|rows| rows.len() > 1)
            .unwrap_or_else(|| split(&['/', ';', ']']));
        match &rows[..] {
            [flat] if flat.len() == size.cells() => {
                rows = flat.chunks(size.columns()).map(<[char]>::to_vec).collect();
            }
            [flat] if flat.len() > 2 * size.columns() => {
                return Err(ParseGridError::cell_count(size, flat.len()));
            }
            _ if rows.len() != size.rows() => {
                return Err(ParseGridError::row_count(size, rows.len()));
            }
            _ => {}
        }
        let has =
            |wanted: char| rows.iter().flatten().any(|symbol| symbol.eq_ignore_ascii_case(&wanted));
        let (has_crosses, is_signed) = (has('x'), has(MINUS_ONE));
        let is_number = |symbol: &&char| symbol.is_ascii_digit() || **symbol == MINUS_ONE;
        let is_matrix = rows.iter().flatten().filter(is_number).count() > size.cells() / 2;
        let mut holes = Vec::new();
        for (row, symbols) in (1..).zip(rows) {
            if symbols.len() != size.columns() {
                let (cells, columns) = (symbols.len(), size.columns());
                return Err(ParseGridError::RowLength { row, cells, columns });
            }
            for letter in symbols {
                // A zero among letters may be an O, so neither is guessed.
                let meant = match letter {
                    MINUS_ONE if is_matrix => Some(Some(Colour::Yellow)),
                    '2' if is_signed => None,
                    'o' | 'O' if has_crosses && !is_matrix => Some(Some(Colour::Yellow)),
                    'x' | 'X' if !is_matrix => meaning(letter),
                    _ if has_crosses && letter.is_alphabetic() => None,
                    _ => meaning(letter).filter(|_| letter.is_ascii_digit() == is_matrix),
                };
                holes.push(meant.ok_or(ParseGridError::Letter { row, letter })?);
            }
        }
        Ok(Self::of(size, holes))
    }
}

/// The rows of a list of lists, as a program prints one, without what stands around it.
pub(super) fn bracketed(text: &str, size: Size) -> Option<String> {
    let joined = lines(text).collect::<Vec<_>>().join(" ");
    let inner = joined.get(joined.find('[')?..joined.rfind(']')?)?;
    let is_nested = inner[1..].trim_start().starts_with('[');
    (is_nested && inner.matches(']').count() >= size.rows()).then(|| inner.replace(']', "/"))
}

/// Whether a row is no part of the board: blank, a border, an arrow, or the columns' numbers.
fn is_trimming(row: &[char], size: Size) -> bool {
    let is_too_long = row.len() > size.columns() && row.len() != size.cells();
    let numbers = "12345678910".chars().take(size.columns() + size.columns() / 10);
    row.iter().all(|&symbol| {
        TRIMMINGS.contains(&symbol) || "+=".contains(symbol) || symbol == '-' && is_too_long
    }) || row.iter().copied().eq(numbers)
}

/// The cells of a row, or of a flat list. Programs write a matrix's numbers as `1.0` or `1e+00`.
fn symbols(row: &str, size: Size) -> Vec<char> {
    let number = |word: &str| match word.parse() {
        Ok(-1.0) => Some(MINUS_ONE),
        Ok(0.0) => Some('0'),
        Ok(1.0) => Some('1'),
        Ok(2.0) => Some('2'),
        Ok::<f64, _>(_) | Err(_) => None,
    };
    let numbers: Option<Vec<char>> =
        row.split(is_decoration).filter(|word| !word.is_empty()).map(number).collect();
    numbers
        .filter(|numbers| numbers.len() >= size.columns() || numbers.contains(&MINUS_ONE))
        .unwrap_or_else(|| row.chars().filter(|&symbol| !is_decoration(symbol)).collect())
}
