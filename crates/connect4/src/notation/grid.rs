//! Reading a grid.

use std::str::FromStr;

use super::{
    diagram::TRIMMINGS,
    symbols::{is_decoration, lines, meaning},
};
use crate::{COLUMNS, Colour, Grid, ROWS};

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
        "row {row} of the grid holds {letter:?}; use either '.' and the letters {} throughout, or only 0, 1 and 2",
        Colour::letters()
    )]
    #[non_exhaustive]
    Letter { row: usize, letter: char },
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Also takes rows on lines of their own, either case, spaces or commas between cells, `#`
    /// comments, and the matrix of Cao's paper: 0 for empty, 1 for red and 2 for yellow.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let bracketed = bracketed(text);
        let text = bracketed.as_deref().unwrap_or(text);
        // Spreadsheets in some countries put semicolons between cells, and MATLAB between rows.
        let split = |ends: &[char]| -> Vec<Vec<char>> {
            let rows = lines(text).flat_map(|line| line.split(ends));
            rows.map(symbols).filter(|row| !is_trimming(row)).collect()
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

/// The rows of a list of lists, as a program prints one, without what stands around it.
pub(super) fn bracketed(text: &str) -> Option<String> {
    let joined = lines(text).collect::<Vec<_>>().join(" ");
    let inner = joined.get(joined.find('[')?..joined.rfind(']')?)?;
    let is_nested = inner[1..].trim_start().starts_with('[');
    (is_nested && inner.matches(']').count() >= ROWS).then(|| inner.replace(']', "/"))
}

/// Whether a row is no part of the board: blank, a border, an arrow, or the columns' numbers.
fn is_trimming(row: &[char]) -> bool {
    row.iter().all(|&symbol| {
        TRIMMINGS.contains(&symbol) || "+=".contains(symbol) || symbol == '-' && row.len() > COLUMNS
    }) || row.iter().copied().eq('1'..='7')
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
