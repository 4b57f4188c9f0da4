//! A position with the threats and lines that the search updates incrementally.

use super::ordering::Lines;
use crate::{Position, bitboard};

/// From this many empty cells up, a position shares its table entry with its mirror image. Later
/// in the game the two hardly ever meet in one search.
const MIRRORED_FROM: i32 = 31;

#[inline(always)]
pub const fn is_mirrored(empty: i32) -> bool {
    empty >= MIRRORED_FROM
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub position: Position,
    pub empty: i32,
    /// The empty cells that would win for the mover, and for the other side.
    pub threats: [u64; 2],
    /// The lines on which the mover has a disc, and the other side.
    pub lines: [Lines; 2],
}

impl Node {
    pub fn new(position: Position) -> Self {
        let sides = [position.mover, position.opponent()];
        Self {
            position,
            empty: position.empty_cells() as i32,
            threats: sides.map(|discs| bitboard::threats(discs, position.occupied)),
            lines: sides.map(Lines::touching),
        }
    }

    /// Compares the bitboards with one another, and the rest with a recomputation.
    pub fn assert_consistent(&self) {
        let Position { mover, occupied } = self.position;
        assert_eq!(occupied, bitboard::with_support(occupied & bitboard::BOARD));
        // The counts may be any, since a game goes on after a missed turn.
        assert_eq!(mover & !occupied, 0);
        assert_eq!(Position::from_key(self.position.key()), self.position);
        assert_eq!(*self, Self::new(self.position));
    }

    pub fn winning_moves(&self) -> u64 {
        self.threats[0] & self.position.landings()
    }

    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        bitboard::safe_landings(self.position.occupied, self.threats[1])
    }

    #[inline(always)]
    pub fn threats_after(&self, landing: u64) -> u64 {
        bitboard::threats(self.position.mover | landing, self.position.occupied | landing)
    }

    /// The node after a move, which leaves the mover with these `threats`.
    #[inline(always)]
    pub fn child(&self, landing: u64, threats: u64) -> Self {
        Self {
            position: self.position.with_disc(landing),
            empty: self.empty - 1,
            threats: [self.threats[1] & !landing, threats],
            lines: [self.lines[1], self.lines[0].with(landing)],
        }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let key = self.position.key();
        if is_mirrored(self.empty) { canonical_key(key) } else { key }
    }
}

/// One key for a position and its mirror image.
#[inline(always)]
pub fn canonical_key(key: u64) -> u64 {
    key.min(bitboard::mirrored(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn updating_a_node_equals_making_it_afresh() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let mut node = Node::new(Position::new());
            while let Some(landing) =
                rng.choice(bitboard::singles(node.safe_moves()).collect::<Vec<_>>())
            {
                node = node.child(landing, node.threats_after(landing));
                node.assert_consistent();
            }
        }
    }
}
