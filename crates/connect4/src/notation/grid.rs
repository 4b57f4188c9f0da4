//! Reading a grid.

use std::str::FromStr;

use super::{
    diagram::TRIMMINGS,
    symbols::{is_decoration, lines, meaning},
};
use crate::{COLUMNS, Colour, Grid, ROWS};

/// Stands for the number -1, so that every cell is one character.
const MINUS_ONE: char = '−';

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
    #[non_exhaustive]
    RowLength { row: usize, cells: usize },
    #[error(
        "row {row} of the grid holds {letter:?}; use either '.' and the letters {} throughout, or x and o, or only 0, 1 and either 2 or -1",
        Colour::letters()
    )]
    #[non_exhaustive]
    Letter { row: usize, letter: char },
    #[error("a flat list of a board has {all} cells, the top row first, but this has {0}", all = COLUMNS * ROWS)]
    CellCount(usize),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Also takes rows on lines of their own or all in one, either case, spaces or commas between
    /// cells, and `#` comments. Red and yellow may be 1 and 2 as in Cao's paper, 1 and -1, or x and o.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let bracketed = bracketed(text);
        let text = bracketed.as_deref().unwrap_or(text);
        // Spreadsheets in some countries put semicolons between cells, and MATLAB between rows.
        let split = |ends: &[char]| -> Vec<Vec<char>> {
            let rows = lines(text).flat_map(|line| line.split(ends));
            rows.map(symbols).filter(|row| !is_trimming(row)).collect()
        };
        let mut rows = Some(split(&['/']))
            .filter(|rows| rows.len() > 1)
            .unwrap_or_else(|| split(&['/', ';', ']']));
        match &rows[..] {
            [flat] if flat.len() == COLUMNS * ROWS => {
                rows = flat.chunks(COLUMNS).map(<[char]>::to_vec).collect();
            }
            [flat] if flat.len() > 2 * COLUMNS => {
                return Err(ParseGridError::CellCount(flat.len()));
            }
            _ if rows.len() != ROWS => return Err(ParseGridError::RowCount(rows.len())),
            _ => {}
        }
        let has =
            |wanted: char| rows.iter().flatten().any(|symbol| symbol.eq_ignore_ascii_case(&wanted));
        let (has_crosses, is_signed) = (has('x'), has(MINUS_ONE));
        let is_number = |symbol: &&char| symbol.is_ascii_digit() || **symbol == MINUS_ONE;
        let is_matrix = rows.iter().flatten().filter(is_number).count() > COLUMNS * ROWS / 2;
        let mut grid = Self::EMPTY;
        for ((row, symbols), discs) in (1..).zip(rows).zip(grid.0.chunks_mut(COLUMNS)) {
            if symbols.len() != COLUMNS {
                return Err(ParseGridError::RowLength { row, cells: symbols.len() });
            }
            for (letter, disc) in symbols.into_iter().zip(discs) {
                // A zero among letters may be an O, so neither is guessed.
                let meant = match letter {
                    MINUS_ONE if is_matrix => Some(Some(Colour::Yellow)),
                    '2' if is_signed => None,
                    'o' | 'O' if has_crosses && !is_matrix => Some(Some(Colour::Yellow)),
                    'x' | 'X' if !is_matrix => meaning(letter),
                    _ if has_crosses && letter.is_alphabetic() => None,
                    _ => meaning(letter).filter(|_| letter.is_ascii_digit() == is_matrix),
                };
                *disc = meant.ok_or(ParseGridError::Letter { row, letter })?;
            }
        }
        Ok(grid)
    }
}

/// The rows of a list of lists, as a program prints one, without what stands around it.
pub(super) fn bracketed(text: &str) -> Option<String> {
    let joined = lines(text).collect::<Vec<_>>().join(" ");
    let inner = joined.get(joined.find('[')?..joined.rfind(']')?)?;
    let is_nested = inner[1..].trim_start().starts_with('[');
    (is_nested && inner.matches(']').count() >= ROWS).then(|| inner.replace(']', "/"))
}

/// Whether a row is no part of the board: blank, a border, an arrow, or the columns' numbers.
fn is_trimming(row: &[char]) -> bool {
    let is_too_long = row.len() > COLUMNS && row.len() != COLUMNS * ROWS;
    row.iter().all(|&symbol| {
        TRIMMINGS.contains(&symbol) || "+=".contains(symbol) || symbol == '-' && is_too_long
    }) || row.iter().copied().eq('1'..='7')
}

/// The cells of a row, or of a flat list. Programs write a matrix's numbers as `1.0` or `1e+00`.
fn symbols(row: &str) -> Vec<char> {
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
        .filter(|numbers| numbers.len() >= COLUMNS || numbers.contains(&MINUS_ONE))
        .unwrap_or_else(|| row.chars().filter(|&symbol| !is_decoration(symbol)).collect())
}
