//! The checker's word on a saved mosaic.

use std::fmt;

use boardlens_mosaic::{Fault, Faults, LoadError, Mosaic, Status};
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
    /// The broken rules and false claims. Past the first 1,000, those of particular cells are left out.
    pub faults: Vec<FaultReport>,
    /// How many faults there are, listed or not.
    pub fault_count: usize,
}

/// One broken rule or false claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultReport {
    /// What is wrong.
    pub message: String,
    /// The row and the column of each cell concerned, from 1 at the top left; at most 400.
    pub cells: Vec<[usize; 2]>,
    /// How many cells are concerned, listed or not.
    pub cell_count: usize,
}

impl Checked {
    /// Checks a saved mosaic's JSON. It is an error only if that cannot be read at all.
    pub fn from_json(json: &str) -> Result<Self> {
        let (mosaic, faults) = match Mosaic::from_json(json) {
            Ok(mosaic) => (Some(mosaic), None),
            Err(LoadError::Illegal(faults)) => (None, Some(faults)),
            Err(unreadable) => return Err(unreadable.into()),
        };
        let fault_count = faults.as_ref().map_or(0, Faults::count);
        let faults = faults.iter().flat_map(Faults::all).map(report).collect();
        let error = mosaic.as_ref().map(Mosaic::error);
        let unchecked = mosaic.as_ref().map(unchecked).unwrap_or_default();
        Ok(Self {
            verdict: Verdict { legal: mosaic.is_some(), error, unchecked, faults, fault_count },
            mosaic,
        })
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
    FaultReport { message: fault.to_string(), cells, cell_count: fault.cell_count() }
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
        let Verdict { faults, fault_count, .. } = &self.verdict;
        for fault in faults {
            writeln!(f, "{}", fault.message)?;
        }
        if *fault_count > faults.len() {
            writeln!(f, "There are {fault_count} faults, of which {} are listed.", faults.len())?;
        }
        Ok(())
    }
}
