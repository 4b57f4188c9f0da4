//! A position as two bitboards.

use super::{Bits, Shape};

/// The discs of the side to move, and all discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Discs<B> {
    pub mover: B,
    pub occupied: B,
}

impl<B: Bits> Discs<B> {
    #[inline(always)]
    pub fn opponent(self) -> B {
        self.mover ^ self.occupied
    }

    #[inline(always)]
    pub fn with_disc(self, landing: B) -> Self {
        debug_assert!(!(landing & self.occupied).any() && !landing.has_several());
        Self { mover: self.opponent(), occupied: self.occupied | landing }
    }

    #[inline(always)]
    pub fn empty_cells(self, shape: impl Shape) -> i32 {
        shape.size().cells() as i32 - self.occupied.count()
    }

    /// Bits that name the position: in each column, the mover's discs under a marker bit.
    #[inline(always)]
    pub fn key(self, shape: impl Shape<Bits = B>) -> B {
        self.mover + self.occupied + shape.bottom_row()
    }

    pub fn from_key(key: B, shape: impl Shape<Bits = B>) -> Self {
        let occupied = shape.with_support(key >> 1 & shape.board());
        Self { mover: key & occupied, occupied }
    }

    /// The score of a finished game, for the side that would move next.
    #[inline(always)]
    pub fn final_score(self, shape: impl Shape<Bits = B>) -> Option<i32> {
        if shape.has_four(self.opponent()) {
            Some(-crate::score::win_leaving(self.empty_cells(shape)))
        } else {
            (self.occupied == shape.board()).then_some(0)
        }
    }

    /// The same in another word, which must be wide enough.
    pub fn cast<To: Bits>(self) -> Discs<To> {
        let [mover, occupied] = [self.mover, self.occupied].map(|set| To::truncated(set.into()));
        Discs { mover, occupied }
    }
}
