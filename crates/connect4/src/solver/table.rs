//! The transposition table: four entries to a bucket, of which the cheapest to redo is replaced.
//!
//! An entry is one atomic word that holds its whole key, so threads share the table without locks
//! and no position is ever taken for another. A lost race only loses an entry.

use std::{
    collections::TryReserveError,
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::memory;
use crate::score::Bounds;

// From the top: the key, then the effort that the entry saves, then the two bounds. Zero bits stand
// for no knowledge.
const KEY_SHIFT: u32 = 15;
const EFFORT_SHIFT: u32 = 12;
const MAX_EFFORT: u64 = 7;
const BOUND_BITS: u32 = 6;

pub struct Table(Vec<Bucket>);

#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; 4]);

impl Table {
    pub fn new(bytes: usize) -> Result<Self, TryReserveError> {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        memory::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(Self(buckets))
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Bucket::default);
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        &self.0[spread(key, self.0.len())]
    }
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

impl Bucket {
    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let mut entry = 0;
        for slot in &self.0 {
            let held = slot.load(Relaxed);
            entry = select_unpredictable(held >> KEY_SHIFT == key, held, entry);
        }
        let field = |shift: u32| (entry >> shift) as i32 & ((1 << BOUND_BITS) - 1);
        Bounds {
            lower: Bounds::UNKNOWN.lower + field(0),
            upper: Bounds::UNKNOWN.upper - field(BOUND_BITS),
        }
    }

    /// Replaces the key's own entry, or else the one that took the fewest `nodes`.
    #[inline(always)]
    pub fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        debug_assert!(bounds.lower <= bounds.upper, "a search contradicts the table");
        // A slot's worth, with its index in the two low bits.
        let mut least = u64::MAX;
        for (index, slot) in (0..).zip(&self.0) {
            let held = slot.load(Relaxed);
            let worth = 1 + u64::from(held != 0) + (held >> EFFORT_SHIFT & MAX_EFFORT);
            least =
                least.min(select_unpredictable(held >> KEY_SHIFT == key, 0, worth) << 2 | index);
        }
        let effort = u64::from((nodes | 1).ilog2().div_ceil(2)).min(MAX_EFFORT);
        let lower = (bounds.lower - Bounds::UNKNOWN.lower) as u64;
        let upper = (Bounds::UNKNOWN.upper - bounds.upper) as u64;
        let entry = key << KEY_SHIFT | effort << EFFORT_SHIFT | upper << BOUND_BITS | lower;
        self.0[least as usize % 4].store(entry, Relaxed);
        debug_assert!(entry >> KEY_SHIFT == key && (lower | upper) >> BOUND_BITS == 0);
    }
}
