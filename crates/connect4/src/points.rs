//! The paper's scoring of a position (section V.B).

use crate::bitboard::{Bits, Discs, Shape};

const THREE_OF_FOUR: i32 = 10;
const TWO_OF_THREE: i32 = 5;
const CORNER: i32 = 1;
const CENTRE: i32 = 3;

/// The points of the side to move, less those of the other side.
///
/// A player gets 10 for each line of four cells with three of their discs and a gap, 5 for each
/// line of three cells with two of their discs and a gap, 1 for each corner, and 3 for each of the
/// central cells, of which the standard board has two.
#[inline]
pub fn points<S: Shape>(shape: S, discs: Discs<S::Bits>) -> i32 {
    let (columns, rows) = (shape.size().columns(), shape.size().rows());
    let crossings = |[left, right]: [usize; 2], [low, high]: [usize; 2]| {
        shape.at(left, low) | shape.at(left, high) | shape.at(right, low) | shape.at(right, high)
    };
    let corners = crossings([0, columns - 1], [0, rows - 1]);
    let centres = crossings([(columns - 1) / 2, columns / 2], [(rows - 1) / 2, rows / 2]);
    let empty = shape.board() & !discs.occupied;
    let of = |own: S::Bits| {
        THREE_OF_FOUR * lines_with_one_gap(shape, 4, own, empty)
            + TWO_OF_THREE * lines_with_one_gap(shape, 3, own, empty)
            + CORNER * (own & corners).count()
            + CENTRE * (own & centres).count()
    };
    of(discs.mover) - of(discs.opponent())
}

#[inline(always)]
pub fn lines_with_one_gap<S: Shape>(shape: S, length: u32, discs: S::Bits, empty: S::Bits) -> i32 {
    let count = |step: u32| {
        // Lines are named by their lowest bit, and grown one cell at a time.
        let (mut no_gap, mut one_gap) = (discs, empty);
        for shift in (1..length).map(|along| along * step) {
            one_gap = (one_gap & (discs >> shift)) | (no_gap & (empty >> shift));
            no_gap = no_gap & discs >> shift;
        }
        one_gap.count()
    };
    shape.directions().into_iter().map(count).sum()
}
