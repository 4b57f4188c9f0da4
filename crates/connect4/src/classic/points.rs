//! The paper's scoring of a position (section V.B).

use crate::{
    Position,
    bitboard::{BOARD, DIRECTIONS, at},
};

const THREE_OF_FOUR: u32 = 10;
const TWO_OF_THREE: u32 = 5;
const CORNER: u32 = 1;
const CENTRE: u32 = 3;

const CORNERS: u64 = at(0, 0) | at(0, 5) | at(6, 0) | at(6, 5);
const CENTRES: u64 = at(3, 2) | at(3, 3);

/// The points of the side to move, less those of the other side.
///
/// A player gets 10 for each line of four cells with three of their discs and a gap, 5 for each
/// line of three cells with two of their discs and a gap, 1 for each corner, and 3 for each of the
/// two central cells.
pub fn points(position: Position) -> i32 {
    let empty = BOARD & !position.occupied;
    let of = |discs: u64| {
        THREE_OF_FOUR * lines_with_one_gap::<4>(discs, empty)
            + TWO_OF_THREE * lines_with_one_gap::<3>(discs, empty)
            + CORNER * (discs & CORNERS).count_ones()
            + CENTRE * (discs & CENTRES).count_ones()
    };
    of(position.mover) as i32 - of(position.opponent()) as i32
}

pub(crate) fn lines_with_one_gap<const LENGTH: u32>(discs: u64, empty: u64) -> u32 {
    let count = |step: u32| {
        // Lines are named by their lowest bit, and grown one cell at a time.
        let (mut no_gap, mut one_gap) = (discs, empty);
        for shift in (1..LENGTH).map(|along| along * step) {
            one_gap = (one_gap & (discs >> shift)) | (no_gap & (empty >> shift));
            no_gap &= discs >> shift;
        }
        one_gap.count_ones()
    };
    DIRECTIONS.into_iter().map(count).sum()
}
