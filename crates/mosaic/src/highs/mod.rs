//! HiGHS, run so that it can be abandoned at once.
//!
//! HiGHS may not look for an interrupt for tens of seconds. It therefore runs apart from the
//! caller and reports as it goes: in a child process, which is killed, or on a thread, which is
//! left to end by itself.

mod ffi;
mod finish;
mod worker;

pub(crate) use finish::{Settings, finish};
use serde::{Deserialize, Serialize};
pub use worker::serve_highs;

use crate::{program::Program, proof::tolerance};

/// The gap that HiGHS may leave, and what is taken off its bound. Both fit within our tolerance.
fn slack(bound: f64) -> f64 {
    tolerance(bound) / 4.0
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub program: Program,
    /// Variables that are held at zero.
    pub ruled_out: Vec<u32>,
    /// A solution to start from, as the variables that are 1.
    pub start: Vec<u32>,
    /// Stop once the error is this close to the bound.
    pub relative_gap: f64,
    pub seed: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Event {
    /// A better solution, as the variables that are 1.
    Solution(Vec<u32>),
    Progress {
        bound: Option<f64>,
        nodes: u64,
    },
    Finished,
    Failed(String),
}
