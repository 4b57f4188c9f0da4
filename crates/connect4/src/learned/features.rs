//! What the learned weights count.

use crate::{
    Position,
    bitboard::{
        self, BOARD, BOTTOM_ROW, DIRECTIONS, EVEN_ROWS, FIRST_COLUMN, ODD_ROWS, STRIDE, above,
        four_starts,
    },
    classic::lines_with_one_gap,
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
pub fn features(position: Position) -> [[i32; FEATURE_NAMES.len()]; 2] {
    let (empty, playable) = (BOARD & !position.occupied, position.landings());
    let sides = [position.mover, position.opponent()];
    let threats = sides.map(|discs| bitboard::threats(discs, position.occupied));
    let higher = above((threats[0] | threats[1]) & !playable);
    [0, 1].map(|side| {
        let (discs, threats) = (sides[side], threats[side]);
        let lowest = threats & !playable & !higher;
        let [lines, odd_lines, even_lines] =
            [BOARD, ODD_ROWS, EVEN_ROWS].map(|rows| count_lines(discs, empty & rows));
        let in_columns = |outward: u32| {
            let column = |index: u32| FIRST_COLUMN << (index * STRIDE);
            (discs & (column(3 - outward) | column(3 + outward))).count_ones()
        };
        let in_row = |row: u32| (discs & BOTTOM_ROW << (row - 1)).count_ones();
        let counts = [
            1,
            lines_with_one_gap::<3>(discs, empty),
            lines[0],
            lines[1],
            odd_lines[0],
            even_lines[0],
            odd_lines[1],
            even_lines[1],
            u32::from(threats & playable != 0),
            u32::from(bitboard::has_several(threats & playable)),
            u32::from(threats & threats >> 1 != 0),
            (lowest & ODD_ROWS).count_ones(),
            (lowest & EVEN_ROWS).count_ones(),
            (threats & higher & ODD_ROWS).count_ones(),
            (threats & higher & EVEN_ROWS).count_ones(),
            u32::from(lowest & ODD_ROWS != 0),
            u32::from(lowest & EVEN_ROWS != 0),
            in_columns(0),
            in_columns(1),
            in_columns(2),
            in_row(2),
            in_row(3),
            in_row(4),
        ];
        counts.map(|count| count as i32)
    })
}

/// The lines within the discs and the `spare` cells: all, and those with two discs or more.
fn count_lines(discs: u64, spare: u64) -> [u32; 2] {
    DIRECTIONS.iter().fold([0, 0], |[all, started], &step| {
        let starts = four_starts(discs | spare, step);
        let (either, both) = (discs | discs >> step, discs & discs >> step);
        let two = either & either >> (2 * step) | both | both >> (2 * step);
        [all + starts.count_ones(), started + (starts & two).count_ones()]
    })
}
