//! What the threads of one solver share.
//!
//! All threads search the same tree. A thread defers a move that another is busy with, unless it
//! is the first one, which most often settles its position alone. This is Weill's ABDADA.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::{Entry, Table, spread};

const MARKS: usize = 1 << 12;

pub struct Team<E: Entry> {
    pub table: Table<E>,
    pub nodes: AtomicU64,
    /// Set by the first thread to finish.
    pub done: AtomicBool,
    /// The keys of positions that are being searched. It is only advice, so collisions are harmless.
    marks: Vec<AtomicU64>,
}

impl<E: Entry> Team<E> {
    pub fn new(table: Table<E>) -> Self {
        Self {
            table,
            nodes: AtomicU64::new(0),
            done: AtomicBool::new(false),
            marks: (0..MARKS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub fn is_busy_with(&self, key: E) -> bool {
        self.marks[spread(key.folded(), MARKS)].load(Relaxed) == key.folded()
    }

    pub fn mark(&self, key: E, busy: bool) {
        let mark = if busy { key.folded() } else { 0 };
        self.marks[spread(key.folded(), MARKS)].store(mark, Relaxed);
    }
}
