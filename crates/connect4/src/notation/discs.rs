//! A game as its discs, such as `R4 Y4 Y3`, which can also say that turns were not kept.

use super::symbols::is_decoration;
use crate::{Cell, Colour, Column, Grid};

/// The words that come before the discs, in a saved game's comment.
pub(crate) const DISCS_LABEL: &str = "The discs were:";

/// The board that these discs make, and the cell of each, if the text is nothing else.
pub(super) fn dropped(text: &str) -> Option<(Grid, Vec<Cell>)> {
    let (mut grid, mut cells) = (Grid::EMPTY, Vec::new());
    for word in text.split(is_decoration).filter(|word| !word.is_empty()) {
        // In lower case, b1 and g1 are more likely squares, named as in chess.
        let &[letter @ b'A'..=b'Z', digit @ b'0'..=b'9'] = word.as_bytes() else { return None };
        let cell = grid.landing_cell(Column::from_number(usize::from(digit - b'0'))?)?;
        grid[cell] = Some(Colour::from_letter(letter.into())?);
        cells.push(cell);
    }
    (!cells.is_empty() && grid.check_physics().is_ok()).then_some((grid, cells))
}

/// The order that a comment gives to the discs of this board.
pub(super) fn stated_order(text: &str, board: &Grid) -> Option<Vec<Cell>> {
    let listed = text.split_once(DISCS_LABEL)?.1.split(['\r', '\n']).next()?;
    dropped(listed).filter(|(grid, _)| grid == board).map(|(_, cells)| cells)
}
