//! The words that hold a bitboard: `u64` where the board fits one, and else `u128`.

use std::{
    fmt::Debug,
    ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub},
};

pub trait Bits:
    Copy
    + Debug
    + Ord
    + From<u64>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitOrAssign
    + Send
    + Sync
    + 'static
{
    const NONE: Self;
    const ONE: Self;
    const BITS: u32;

    /// The low bits of a wider word.
    fn truncated(wide: u128) -> Self;
    fn count(self) -> i32;
    /// The place of the lowest bit of a set that is not empty.
    fn index(self) -> usize;
    fn wrapping_sub(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::NONE.wrapping_sub(self)
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        (self & self.wrapping_sub(Self::ONE)).any()
    }

    /// Each cell of a set, as a set of its own.
    #[inline(always)]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let single = self.lowest();
            self = self ^ single;
            single.any().then_some(single)
        })
    }

    /// 64 bits for hashing. A `u64` stays as it is.
    #[inline(always)]
    fn folded(self) -> u64 {
        let wide: u128 = self.into();
        wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F)
    }

    /// The lowest bit of every line of four that runs by `step`.
    #[inline(always)]
    fn four_starts(self, step: u32) -> Self {
        let pairs = self & (self >> step);
        pairs & (pairs >> (2 * step))
    }

    /// The cells of the lines of four that run by `step` from these starts.
    #[inline(always)]
    fn lines_by(self, step: u32) -> Self {
        let pairs = self | self << step;
        pairs | pairs << (2 * step)
    }
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$word>::BITS;

            #[inline(always)]
            fn truncated(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn index(self) -> usize {
                (self.trailing_zeros() % Self::BITS) as usize
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

bits!(u64);
bits!(u128);
