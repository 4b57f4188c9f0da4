//! Static move ordering, by a weighted sum of features. It changes how long a proof takes, and never
//! its result.

use super::node::Node;
use crate::{
    COLUMNS, ROWS,
    bitboard::{self, BOARD, DIRECTIONS, STRIDE},
};

// Rounded from a stochastic search for the fewest nodes, on random positions.
const THREAT: i32 = 288;
const FORCING: i32 = 448;
const THREAT_JUST_ABOVE: i32 = 160;
const NEARS_OWN_THREAT: i32 = 224;
const SPOILS_OWN_THREAT: i32 = -384;
const OPEN_LINE: i32 = 15;
const EXTENDED_LINE: i32 = 20;
const BLOCKED_LINE: i32 = 12;
const BY_COLUMN: [i32; COLUMNS] = [0, 28, 76, 136, 76, 28, 0];
const BY_ROW: [i32; ROWS] = [0, -36, -24, 12, 0, 64];

/// How promising a move is, given the `threats` that the mover has after it.
#[inline(always)]
pub fn priority(node: &Node, landing: u64, threats: u64) -> i32 {
    let ([own_threats, other_threats], [own, other]) = (node.threats, node.lines);
    let new = threats & !own_threats;
    let playable = bitboard::landings(node.position.occupied | landing);
    let cell = cell_index(landing);
    let through = LINES_THROUGH[cell];
    let count = |set: u64| set.count_ones() as i32;
    let any = |set: u64| i32::from(set != 0);
    THREAT * count(new & !playable & !(other_threats << 1))
        + FORCING * any(new & playable)
        + THREAT_JUST_ABOVE * any(new & landing << 1)
        + NEARS_OWN_THREAT * any(own_threats & landing << 2)
        + SPOILS_OWN_THREAT * any(own_threats & landing << 1)
        + OPEN_LINE * count(through & !other.0)
        + EXTENDED_LINE * count(through & own.0 & !other.0)
        + BLOCKED_LINE * count(through & other.0 & !own.0)
        + BY_CELL[cell]
}

/// A set of lines of four, one bit each. Five of the 69 do not fit: the top ones of five columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines(u64);

impl Lines {
    pub fn touching(discs: u64) -> Self {
        bitboard::singles(discs).fold(Self(0), Self::with)
    }

    #[inline(always)]
    pub fn with(self, disc: u64) -> Self {
        Self(self.0 | LINES_THROUGH[cell_index(disc)])
    }
}

#[inline(always)]
fn cell_index(cell: u64) -> usize {
    cell.trailing_zeros() as usize % 64
}

static BY_CELL: [i32; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < COLUMNS * ROWS {
        let (column, row) = (index / ROWS, index % ROWS);
        table[column * STRIDE as usize + row] = BY_COLUMN[column] + BY_ROW[row];
        index += 1;
    }
    table
};

static LINES_THROUGH: [u64; 64] = {
    let (mut table, mut line, mut candidate) = ([0; 64], 0, 0);
    let per_direction = COLUMNS * ROWS;
    while line < 64 {
        // Upright lines come last, row by row; within a row, the central columns go first.
        let step = DIRECTIONS[3 - candidate / per_direction];
        let column = crate::Column::CENTRE_FIRST[candidate % COLUMNS].index();
        let start = bitboard::at(column, candidate % per_direction / COLUMNS);
        if bitboard::four_starts(BOARD, step) & start != 0 {
            let mut cells = bitboard::lines_from(start, step);
            while cells != 0 {
                table[cells.trailing_zeros() as usize] |= 1 << line;
                cells &= cells - 1;
            }
            line += 1;
        }
        candidate += 1;
    }
    table
};
