//! The transposition table: four entries to a bucket, of which the cheapest to redo is replaced.
//!
//! An entry is one atomic word, so threads share the table without locks, and a lost race only
//! loses an entry. It holds the low bits of its key, and any higher ones are added to the bucket's
//! number. So no position is ever taken for another.

use std::{
    collections::TryReserveError,
    hint::select_unpredictable,
    panic::RefUnwindSafe,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use portable_atomic::AtomicU128;

use super::memory;
use crate::{bitboard::Bits, score::Bounds};

const EFFORT_BITS: u32 = 3;
const MAX_EFFORT: u64 = (1 << EFFORT_BITS) - 1;

/// A word as an entry. From the top it holds the key, then the effort that the entry saves, then
/// the two bounds. Zero bits stand for no knowledge.
pub trait Entry: Bits + RefUnwindSafe {
    type Slot: Default + Send + Sync + RefUnwindSafe;
    /// Keeps a bucket within one cache line.
    type Alignment: Send + Sync + RefUnwindSafe;
    /// Enough for the scores of any board that fits this word.
    const BOUND_BITS: u32;
    const EFFORT_SHIFT: u32 = 2 * Self::BOUND_BITS;
    const KEY_SHIFT: u32 = Self::EFFORT_SHIFT + EFFORT_BITS;
    const KEY_BITS: u32 = Self::BITS - Self::KEY_SHIFT;
    const BEYOND_SCORES: i32 = 1 << (Self::BOUND_BITS - 1);

    fn load(slot: &Self::Slot) -> Self;
    fn store(self, slot: &Self::Slot);
}

#[repr(align(32))]
pub struct HalfLine;
#[repr(align(64))]
pub struct WholeLine;

macro_rules! entry {
    ($word:ty, $slot:ty, $alignment:ty, $bound_bits:expr) => {
        impl Entry for $word {
            type Slot = $slot;
            type Alignment = $alignment;
            const BOUND_BITS: u32 = $bound_bits;

            #[inline(always)]
            fn load(slot: &$slot) -> Self {
                slot.load(Relaxed)
            }

            #[inline(always)]
            fn store(self, slot: &$slot) {
                slot.store(self, Relaxed);
            }
        }
    };
}

entry!(u64, AtomicU64, HalfLine, 6);
entry!(u128, AtomicU128, WholeLine, 7);

pub struct Table<E: Entry> {
    buckets: Vec<Bucket<E>>,
    /// How many buckets a hash reaches. The rest leave room to add a key's high bits.
    hashed: usize,
}

pub struct Bucket<E: Entry> {
    slots: [E::Slot; 4],
    _alignment: [E::Alignment; 0],
}

impl<E: Entry> Table<E> {
    /// Long keys need a least number of buckets, which takes at most 2 MB.
    pub fn new(bytes: usize, key_bits: u32) -> Result<Self, TryReserveError> {
        let room = (1 << key_bits.saturating_sub(E::KEY_BITS)) - 1;
        let wanted = bytes / size_of::<Bucket<E>>();
        let hashed = wanted.saturating_sub(room).max(wanted.min(room)).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(hashed + room)?;
        memory::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(hashed + room, Bucket::empty);
        Ok(Self { buckets, hashed })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::empty);
    }

    #[inline(always)]
    pub fn bucket(&self, key: E) -> &Bucket<E> {
        let high = (key >> E::KEY_BITS).folded() as usize;
        &self.buckets[spread(held_part(key).folded(), self.hashed) + high]
    }
}

#[inline(always)]
fn held_part<E: Entry>(key: E) -> E {
    key << E::KEY_SHIFT >> E::KEY_SHIFT
}

/// A number below `count`, by Fibonacci hashing.
#[inline(always)]
pub fn spread(key: u64, count: usize) -> usize {
    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    // WebAssembly has no wider product than 64 bits.
    if usize::BITS == 32 {
        (((hash >> 32) * count as u64) >> 32) as usize
    } else {
        ((u128::from(hash) * count as u128) >> 64) as usize
    }
}

impl<E: Entry> Bucket<E> {
    fn empty() -> Self {
        Self { slots: Default::default(), _alignment: [] }
    }

    #[inline(always)]
    pub fn get(&self, key: E) -> Bounds {
        let (key, mut entry) = (held_part(key), 0);
        for slot in &self.slots {
            let held = E::load(slot);
            entry = select_unpredictable(held >> E::KEY_SHIFT == key, held.into() as u64, entry);
        }
        let field = |shift: u32| (entry >> shift) as i32 & ((1 << E::BOUND_BITS) - 1);
        Bounds {
            lower: field(0) - E::BEYOND_SCORES,
            upper: E::BEYOND_SCORES - field(E::BOUND_BITS),
        }
    }

    /// Replaces the key's own entry, or else the one that took the fewest `nodes`.
    #[inline(always)]
    pub fn put(&self, key: E, bounds: Bounds, nodes: u64) {
        debug_assert!(bounds.lower <= bounds.upper, "a search contradicts the table");
        let key = held_part(key);
        // A slot's worth, with its index in the two low bits.
        let mut least = u64::MAX;
        for (index, slot) in (0..).zip(&self.slots) {
            let held = E::load(slot);
            let effort = held.into() as u64 >> E::EFFORT_SHIFT & MAX_EFFORT;
            let worth = 1 + u64::from(held.any()) + effort;
            let is_own = held >> E::KEY_SHIFT == key;
            least = least.min(select_unpredictable(is_own, 0, worth) << 2 | index);
        }
        let effort = u64::from((nodes | 1).ilog2().div_ceil(2)).min(MAX_EFFORT);
        let lower = (bounds.lower + E::BEYOND_SCORES) as u64;
        let upper = (E::BEYOND_SCORES - bounds.upper) as u64;
        debug_assert!((lower | upper) >> E::BOUND_BITS == 0);
        let facts = effort << E::EFFORT_SHIFT | upper << E::BOUND_BITS | lower;
        (key << E::KEY_SHIFT | E::from(facts)).store(&self.slots[least as usize % 4]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_differ_only_in_bits_that_no_entry_holds_are_told_apart() {
        let table = Table::<u64>::new(0, 64).unwrap();
        let key = |high: u64| high << 49 | 12345;
        table.bucket(key(7)).put(key(7), Bounds::exactly(3), 1);
        for high in 0..1 << 15 {
            assert_eq!(table.bucket(key(high)).get(key(high)).exact(), (high == 7).then_some(3));
        }
    }
}
