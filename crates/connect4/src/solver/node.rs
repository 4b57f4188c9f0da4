//! A position with the threats and lines that the search updates incrementally.

use super::ordering::Ordering;
use crate::bitboard::{Bits, Discs, Shape};

/// With at most this many discs, a position shares its table entry with its mirror image. Later
/// in the game the two hardly ever meet in one search.
const MIRRORED_DISCS: i32 = 11;

#[inline(always)]
pub fn is_mirrored(shape: impl Shape, empty: i32) -> bool {
    shape.size().cells() as i32 - empty <= MIRRORED_DISCS
}

/// One key for a position and its mirror image.
#[inline(always)]
pub fn canonical_key<S: Shape>(shape: S, key: S::Bits) -> S::Bits {
    key.min(shape.mirrored(key))
}

/// The key under which the table holds a position.
#[inline(always)]
pub fn table_key<S: Shape>(shape: S, discs: Discs<S::Bits>, empty: i32) -> S::Bits {
    let key = discs.key(shape);
    if is_mirrored(shape, empty) { canonical_key(shape, key) } else { key }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<B> {
    pub discs: Discs<B>,
    pub empty: i32,
    /// The empty cells that would win for the mover, and for the other side.
    pub threats: [B; 2],
    /// The lines on which the mover has a disc, and the other side, as [`Ordering`] numbers them.
    pub lines: [B; 2],
}

impl<B: Bits> Node<B> {
    pub fn new(shape: impl Shape<Bits = B>, ordering: &Ordering<B>, discs: Discs<B>) -> Self {
        let sides = [discs.mover, discs.opponent()];
        Self {
            discs,
            empty: discs.empty_cells(shape),
            threats: sides.map(|side| shape.threats(side, discs.occupied)),
            lines: sides.map(|side| ordering.lines_touching(side)),
        }
    }

    /// Compares the bitboards with one another, and the rest with a recomputation.
    pub fn assert_consistent(&self, shape: impl Shape<Bits = B>, ordering: &Ordering<B>) {
        let Discs { mover, occupied } = self.discs;
        assert_eq!(occupied, shape.with_support(occupied & shape.board()));
        // The counts may be any, since a game goes on after a missed turn.
        assert_eq!(mover & !occupied, B::NONE);
        assert_eq!(Discs::from_key(self.discs.key(shape), shape), self.discs);
        assert_eq!(*self, Self::new(shape, ordering, self.discs));
    }

    #[inline(always)]
    pub fn safe_moves(&self, shape: impl Shape<Bits = B>) -> B {
        shape.safe_landings(self.discs.occupied, self.threats[1])
    }

    #[inline(always)]
    pub fn threats_after(&self, shape: impl Shape<Bits = B>, landing: B) -> B {
        shape.threats(self.discs.mover | landing, self.discs.occupied | landing)
    }

    /// The node after a move, which leaves the mover with these `threats`.
    #[inline(always)]
    pub fn child(&self, ordering: &Ordering<B>, landing: B, threats: B) -> Self {
        Self {
            discs: self.discs.with_disc(landing),
            empty: self.empty - 1,
            threats: [self.threats[1] & !landing, threats],
            lines: [self.lines[1], self.lines[0] | ordering.lines_through(landing)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, bitboard::Layout};

    #[test]
    fn updating_a_node_equals_making_it_afresh() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let shape = Layout::of(Size::new(rng.usize(4..=10), rng.usize(4..=10)).unwrap());
            let ordering = Ordering::new(shape);
            let mut node = Node::new(shape, &ordering, Discs { mover: 0, occupied: 0 });
            while let Some(landing) =
                rng.choice(node.safe_moves(shape).singles().collect::<Vec<_>>())
            {
                node = node.child(&ordering, landing, node.threats_after(shape, landing));
                node.assert_consistent(shape, &ordering);
            }
        }
    }
}
