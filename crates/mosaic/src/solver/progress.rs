//! What a solve tells its caller while it runs.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::proof;

/// How far a solve has come.
///
/// Before the first call that has `improved` set, there is no board to show: `shades` is empty,
/// `error` is infinite and `bound` is `None`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The shades of the best legal board so far, row by row.
    pub shades: &'a [u8],
    /// That board's error.
    pub error: f64,
    /// A proven lower bound on the error of every legal board.
    pub bound: Option<f64>,
    /// Whether this call brings news of the board or the bound. If not, it repeats the last one.
    pub improved: bool,
}

impl Progress<'_> {
    /// How far above the bound the error is, in percent of the error.
    pub fn gap(&self) -> Option<f64> {
        self.bound.map(|bound| proof::gap(self.error, bound))
    }
}

/// The caller's callback, and what it was last told.
pub(super) struct Reporter<'a> {
    steer: &'a mut dyn FnMut(Progress<'_>) -> ControlFlow<()>,
    /// Set once the callback has answered `Break`.
    cancelled: &'a AtomicBool,
    shades: Vec<u8>,
    error: f64,
    bound: Option<f64>,
}

impl<'a> Reporter<'a> {
    pub fn new(
        steer: &'a mut dyn FnMut(Progress<'_>) -> ControlFlow<()>,
        cancelled: &'a AtomicBool,
    ) -> Self {
        Self { steer, cancelled, shades: Vec::new(), error: f64::INFINITY, bound: None }
    }

    pub fn announce(&mut self, progress: Progress<'_>) {
        progress.shades.clone_into(&mut self.shades);
        self.error = progress.error;
        self.bound = progress.bound;
        self.call(true);
    }

    pub fn repeat(&mut self) {
        self.call(false);
    }

    fn call(&mut self, improved: bool) {
        let progress =
            Progress { shades: &self.shades, error: self.error, bound: self.bound, improved };
        if !self.cancelled.load(Relaxed) && (self.steer)(progress).is_break() {
            self.cancelled.store(true, Relaxed);
        }
    }
}
