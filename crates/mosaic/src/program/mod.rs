//! Integer programs: the thesis's model, and the files that carry it to and from outside solvers.

mod blocks;
mod lp;
mod model;
mod mps;
mod names;
mod solution;

pub use model::{Model, ModelError};
use serde::{Deserialize, Serialize};
pub use solution::{OutsideSolution, SolutionError};

/// How a row's sum relates to its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sense {
    AtMost,
    Equal,
}

/// Minimise `constant + costs · x` over binary `x`, subject to rows with whole coefficients.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Program {
    pub constant: f64,
    pub costs: Vec<f64>,
    /// Where each row's terms end, with its sense and its limit.
    rows: Vec<(usize, Sense, i32)>,
    terms: Vec<Term>,
}

/// A variable and its coefficient.
pub(crate) type Term = (u32, i32);

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub terms: &'a [Term],
    pub sense: Sense,
    pub limit: i32,
}

impl Program {
    pub fn add_row(&mut self, terms: impl IntoIterator<Item = Term>, sense: Sense, limit: i32) {
        self.terms.extend(terms);
        self.rows.push((self.terms.len(), sense, limit));
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let start = index.checked_sub(1).map_or(0, |previous| self.rows[previous].0);
        let (end, sense, limit) = self.rows[index];
        Row { terms: &self.terms[start..end], sense, limit }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.rows.len()).map(|index| self.row(index))
    }
}
