//! What the learned weights count.

use crate::{
    bitboard::{Bits, Discs, Shape},
    points::lines_with_one_gap,
};

/// A *line* is four cells in a row without an opposing disc. A *threat* is an empty cell that
/// would complete one, and it is *lowest* if no threat of either side lies beneath it.
pub const FEATURE_NAMES: [&str; 23] = [
    "constant",
    "two of three, as in the paper",
    "lines",
    "lines with two discs or more",
    "lines that lack only odd rows",
    "lines that lack only even rows",
    "such odd lines with two discs or more",
    "such even lines with two discs or more",
    "has a playable threat",
    "has two playable threats",
    "has threats on top of each other",
    "lowest threats in odd rows",
    "lowest threats in even rows",
    "higher threats in odd rows",
    "higher threats in even rows",
    "has a lowest threat in an odd row",
    "has a lowest threat in an even row",
    "discs in column 4",
    "discs in columns 3 and 5",
    "discs in columns 2 and 6",
    "discs in row 2",
    "discs in row 3",
    "discs in row 4",
];

/// The counts for the side to move, and for the other side.
#[inline]
pub fn features<S: Shape>(shape: S, all: Discs<S::Bits>) -> [[i32; FEATURE_NAMES.len()]; 2] {
    let (empty, playable) = (shape.board() & !all.occupied, shape.landings(all.occupied));
    let sides = [all.mover, all.opponent()];
    let threats = sides.map(|discs| shape.threats(discs, all.occupied));
    let higher = shape.above((threats[0] | threats[1]) & !playable);
    let (odd_rows, even_rows, columns) =
        (shape.odd_rows(), shape.even_rows(), shape.size().columns());
    let any = |set: S::Bits| i32::from(set.any());
    [0, 1].map(|side| {
        let (discs, threats) = (sides[side], threats[side]);
        let lowest = threats & !playable & !higher;
        let [lines, odd_lines, even_lines] = [shape.board(), odd_rows, even_rows]
            .map(|rows| count_lines(shape, discs, empty & rows));
        let in_columns = |outward: usize| {
            let left = ((columns - 1) / 2).checked_sub(outward);
            left.map_or(0, |left| {
                (discs & (shape.column(left) | shape.column(columns - 1 - left))).count()
            })
        };
        let in_row = |row: u32| (discs & shape.bottom_row() << (row - 1)).count();
        [
            1,
            lines_with_one_gap(shape, 3, discs, empty),
            lines[0],
            lines[1],
            odd_lines[0],
            even_lines[0],
            odd_lines[1],
            even_lines[1],
            any(threats & playable),
            i32::from((threats & playable).has_several()),
            any(threats & threats >> 1),
            (lowest & odd_rows).count(),
            (lowest & even_rows).count(),
            (threats & higher & odd_rows).count(),
            (threats & higher & even_rows).count(),
            any(lowest & odd_rows),
            any(lowest & even_rows),
            in_columns(0),
            in_columns(1),
            in_columns(2),
            in_row(2),
            in_row(3),
            in_row(4),
        ]
    })
}

/// The lines within the discs and the `spare` cells: all, and those with two discs or more.
#[inline(always)]
fn count_lines<S: Shape>(shape: S, discs: S::Bits, spare: S::Bits) -> [i32; 2] {
    shape.directions().iter().fold([0, 0], |[all, started], &step| {
        let starts = (discs | spare).four_starts(step);
        let (either, both) = (discs | discs >> step, discs & discs >> step);
        let two = either & either >> (2 * step) | both | both >> (2 * step);
        [all + starts.count(), started + (starts & two).count()]
    })
}
