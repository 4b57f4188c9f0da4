//! What the threads of one solver share.
//!
//! All threads search the same tree. A thread defers a move that another is busy with, unless it
//! is the first one, which most often settles its position alone. This is Weill's ABDADA.

use std::{
    collections::TryReserveError,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::table::{Table, spread};

const MARKS: usize = 1 << 12;

pub struct Team {
    pub table: Table,
    pub nodes: AtomicU64,
    /// Set by the first thread to finish.
    pub done: AtomicBool,
    /// The keys of positions that are being searched. It is only advice, so collisions are harmless.
    marks: Vec<AtomicU64>,
}

impl Team {
    pub fn new(table_bytes: usize) -> Result<Self, TryReserveError> {
        Ok(Self {
            table: Table::new(table_bytes)?,
            nodes: AtomicU64::new(0),
            done: AtomicBool::new(false),
            marks: (0..MARKS).map(|_| AtomicU64::new(0)).collect(),
        })
    }

    pub fn is_busy_with(&self, key: u64) -> bool {
        self.marks[spread(key, MARKS)].load(Relaxed) == key
    }

    pub fn mark(&self, key: u64, busy: bool) {
        self.marks[spread(key, MARKS)].store(if busy { key } else { 0 }, Relaxed);
    }
}
