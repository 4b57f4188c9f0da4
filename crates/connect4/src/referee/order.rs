//! The order of unseen discs, on the standard board.

use crate::{Cell, Colour, Grid, sized};

/// As [`sized::order::likeliest`].
pub(super) fn likeliest(from: &Grid, to: &Grid, first: Colour) -> Vec<Cell> {
    let places = sized::order::likeliest(&(*from).into(), &(*to).into(), first);
    places.into_iter().map(Cell::at).collect()
}
