//! The checker's word on a saved mosaic.

use std::fmt;

use boardlens_mosaic::{Fault, LoadError, Mosaic};
use serde::Serialize;

use super::summary::summary;
use crate::error::Result;

/// A saved mosaic after the checker has seen it. As text, it is a report for a person.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// What the checker found.
    pub verdict: Verdict,
    /// The mosaic, if it passed.
    pub mosaic: Option<Mosaic>,
}

/// What the checker found, as `check` gives it in JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it found no fault.
    pub legal: bool,
    /// The error of a legal board, recomputed.
    pub error: Option<f64>,
    /// The broken rules and false claims.
    pub faults: Vec<FaultReport>,
}

/// One broken rule or false claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultReport {
    /// What is wrong.
    pub message: String,
    /// The row and the column of each cell concerned, from 1 at the top left.
    pub cells: Vec<[usize; 2]>,
}

impl Checked {
    /// Checks a saved mosaic's JSON. It is an error only if that cannot be read at all.
    pub fn from_json(json: &str) -> Result<Self> {
        let (mosaic, faults) = match Mosaic::from_json(json) {
            Ok(mosaic) => (Some(mosaic), Vec::new()),
            Err(LoadError::Illegal(faults)) => (None, faults.all().iter().map(report).collect()),
            Err(unreadable) => return Err(unreadable.into()),
        };
        let error = mosaic.as_ref().map(Mosaic::error);
        Ok(Self { verdict: Verdict { legal: mosaic.is_some(), error, faults }, mosaic })
    }
}

fn report(fault: &Fault) -> FaultReport {
    let cells = fault.points().iter().map(|point| [point.row + 1, point.col + 1]).collect();
    FaultReport { message: fault.to_string(), cells }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mosaic) = &self.mosaic {
            writeln!(f, "The board keeps every rule, and every claim about it holds.")?;
            writeln!(f, "{}", summary(mosaic))?;
        }
        self.verdict.faults.iter().try_for_each(|fault| writeln!(f, "{}", fault.message))
    }
}
