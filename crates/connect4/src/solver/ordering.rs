//! Move ordering, by a weighted sum of features and by recent success. It changes how long a proof takes, and never
//! its result.

use super::node::Node;
use crate::bitboard::{Bits, Shape};

// Rounded from a search for the fewest nodes, on random positions of 7×6 and 9×5.
const THREAT: i32 = 288;
/// More for a threat in an even row if zugzwang gives those to the mover, and else as much less.
const EVEN_THREAT: i32 = 80;
const FORCING: i32 = 448;
const THREAT_JUST_ABOVE: i32 = 160;
const NEARS_OWN_THREAT: i32 = 224;
const SPOILS_OWN_THREAT: i32 = -384;
const OPEN_LINE: i32 = 15;
const EXTENDED_LINE: i32 = 30;
const BLOCKED_LINE: i32 = 12;
const HALF_COLUMN_OFF_CENTRE: i32 = -23;
const TOP_ROW: i32 = 64;
/// The most that a cell's [`History`] adds or takes away.
const HISTORY: i32 = 150;

/// The tables by which the moves on one board are ranked, each by a cell's bit.
pub struct Ordering<B> {
    by_cell: [i32; 128],
    /// The lines of four through each cell, one bit each. Those that do not fit are left out.
    lines_through: [B; 128],
    /// Looking a column up is quicker than dividing by a stride that is no constant.
    column_of: [u8; 128],
}

impl<B: Bits> Ordering<B> {
    pub fn new(shape: impl Shape<Bits = B>) -> Self {
        let size = shape.size();
        let mut ordering = Self { by_cell: [0; _], lines_through: [B::NONE; _], column_of: [0; _] };
        for cell in shape.board().singles() {
            let [column, row] = shape.place(cell);
            ordering.column_of[cell.index()] = column as u8;
            ordering.by_cell[cell.index()] = HALF_COLUMN_OFF_CENTRE
                * (2 * column + 1).abs_diff(size.columns()) as i32
                + TOP_ROW * i32::from(row + 1 == size.rows());
        }
        // Upright lines come last, row by row; within a row, the central columns go first.
        let starts = (0..size.rows())
            .flat_map(|row| size.centre_first().map(move |column| shape.at(column - 1, row)));
        let lines = shape.directions().into_iter().rev().flat_map(|step| {
            let fitting = shape.board().four_starts(step);
            let starts = starts.clone().filter(move |&start| (start & fitting).any());
            starts.map(move |start| start.lines_by(step))
        });
        for (number, line) in (0..B::BITS).zip(lines) {
            line.singles()
                .for_each(|cell| ordering.lines_through[cell.index()] |= B::ONE << number);
        }
        ordering
    }

    #[inline(always)]
    pub fn lines_through(&self, cell: B) -> B {
        self.lines_through[cell.index()]
    }

    #[inline(always)]
    pub fn column_of(&self, cell: B) -> usize {
        self.column_of[cell.index()].into()
    }

    pub fn lines_touching(&self, discs: B) -> B {
        discs.singles().fold(B::NONE, |lines, disc| lines | self.lines_through(disc))
    }

    /// How promising a move is, given the `threats` that the mover has after it.
    #[inline(always)]
    pub fn priority(
        &self,
        shape: impl Shape<Bits = B>,
        node: &Node<B>,
        landing: B,
        threats: B,
    ) -> i32 {
        let ([own_threats, other_threats], [own, other]) = (node.threats, node.lines);
        let new = threats & !own_threats;
        let playable = shape.landings(node.discs.occupied | landing);
        let through = self.lines_through(landing);
        let any = |set: B| i32::from(set.any());
        let lasting = new & !playable & !(other_threats << 1);
        let even_threat = if node.empty % 2 == 1 { EVEN_THREAT } else { -EVEN_THREAT };
        THREAT * lasting.count()
            + even_threat * (lasting & shape.even_rows()).count()
            + FORCING * any(new & playable)
            + THREAT_JUST_ABOVE * any(new & landing << 1)
            + NEARS_OWN_THREAT * any(own_threats & landing << 2)
            + SPOILS_OWN_THREAT * any(own_threats & landing << 1)
            + OPEN_LINE * (through & !other).count()
            + EXTENDED_LINE * (through & own & !other).count()
            + BLOCKED_LINE * (through & other & !own).count()
            + self.by_cell[landing.index()]
    }
}

/// The history heuristic: for each side and cell, a running mean of whether a disc there has lately
/// reached its goal. A first move that does is no news, and is left out.
pub struct History([[i32; 128]; 2]);

impl History {
    /// The means have this many bits of fraction.
    const FRACTION: u32 = 8;
    /// Each result makes up one part in two to this power.
    const MEMORY: u32 = 6;

    pub const fn new() -> Self {
        Self([[0; _]; _])
    }

    /// What to add to the priority of a move, when so many cells are empty.
    #[inline(always)]
    pub fn bonus(&self, empty: i32, landing: impl Bits) -> i32 {
        self.0[empty as usize % 2][landing.index()] >> Self::FRACTION
    }

    #[inline(always)]
    pub fn note(&mut self, empty: i32, landing: impl Bits, has_reached: bool) {
        let mean = &mut self.0[empty as usize % 2][landing.index()];
        let result = if has_reached { HISTORY } else { -HISTORY } << Self::FRACTION;
        *mean += (result - *mean) >> Self::MEMORY;
    }
}
