//! A game as its discs, such as `R4 Y4 Y3`, which can also say that turns were not kept.

use super::symbols::is_decoration;
use crate::{Colour, Size, sized::Grid};

/// The words that come before the discs, in a saved game's comment.
pub(crate) const DISCS_LABEL: &str = "The discs were:";

/// The board that these discs make, and the place of each, if the text is nothing else.
pub(super) fn dropped(text: &str, size: Size) -> Option<(Grid, Vec<[usize; 2]>)> {
    let (mut grid, mut places) = (Grid::empty(size), Vec::new());
    for word in text.split(is_decoration).filter(|word| !word.is_empty()) {
        // In lower case, b1 and g1 are more likely squares, named as in chess.
        let &[letter @ b'A'..=b'Z', b'1'..=b'9', ..] = word.as_bytes() else { return None };
        let place = grid.landing(word[1..].parse().ok()?)?;
        grid.set(place, Some(Colour::from_letter(letter.into())?));
        places.push(place);
    }
    (!places.is_empty() && grid.check_physics().is_ok()).then_some((grid, places))
}

/// The order that a comment gives to the discs of this board.
pub(super) fn stated_order(text: &str, board: &Grid) -> Option<Vec<[usize; 2]>> {
    let listed = text.split_once(DISCS_LABEL)?.1.split(['\r', '\n']).next()?;
    dropped(listed, board.size()).filter(|(grid, _)| grid == board).map(|(_, places)| places)
}
