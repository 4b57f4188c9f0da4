//! The checker's word on a saved mosaic.

use std::fmt;

use boardlens_mosaic::{Fault, LoadError, Mosaic, Status};
use serde::Serialize;

use super::summary::{summary, summary_with_caveat};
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
    /// The fields of a legal mosaic that are only its file's word, since it would take a search to
    /// prove them: `bound`, and `status` if that is optimal.
    pub unchecked: Vec<&'static str>,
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
        let unchecked = mosaic.as_ref().map(unchecked).unwrap_or_default();
        Ok(Self { verdict: Verdict { legal: mosaic.is_some(), error, unchecked, faults }, mosaic })
    }
}

fn unchecked(mosaic: &Mosaic) -> Vec<&'static str> {
    // No error is negative, so a bound of zero needs no proof.
    if mosaic.bound().is_none_or(|bound| bound <= 0.0) {
        Vec::new()
    } else if mosaic.status() == Status::Optimal {
        vec!["bound", "status"]
    } else {
        vec!["bound"]
    }
}

fn report(fault: &Fault) -> FaultReport {
    let cells = fault.points().iter().map(|point| [point.row + 1, point.col + 1]).collect();
    FaultReport { message: fault.to_string(), cells }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mosaic) = &self.mosaic {
            writeln!(
                f,
                "Checked: the board keeps the file's rules, and has this error against its target."
            )?;
            if self.verdict.unchecked.is_empty() {
                writeln!(f, "{}", summary(mosaic))?;
            } else {
                let claim =
                    if mosaic.status() == Status::Optimal { "\"optimal\"" } else { "the gap" };
                writeln!(f, "{}", summary_with_caveat(mosaic, ", says the file"))?;
                writeln!(
                    f,
                    "Not checked: the bound, and so {claim}, is only the file's word. It takes a search to prove it."
                )?;
            }
        }
        self.verdict.faults.iter().try_for_each(|fault| writeln!(f, "{}", fault.message))
    }
}
