//! How a solver is set up.

use super::{
    Solver,
    prover::{Prover, prover},
};
use crate::Size;

/// How a [`Solver`](crate::Solver) is set up.
#[derive(Clone, Copy, Debug)]
pub struct SolverSettings {
    pub(super) table_megabytes: usize,
    threads: usize,
    pub(super) book: bool,
}

/// The memory for a solver's table could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no memory for a table of {0} MB; choose a smaller one")]
pub struct TableTooLarge(usize);

impl SolverSettings {
    /// The size of the table, unless told otherwise.
    pub const DEFAULT_TABLE_MEGABYTES: usize = 64;

    pub(crate) const USUAL: Self =
        Self { table_megabytes: Self::DEFAULT_TABLE_MEGABYTES, threads: 1, book: true };

    /// The size of the table of positions already searched. It changes speed, never a score.
    #[must_use]
    pub const fn table_megabytes(self, table_megabytes: usize) -> Self {
        Self { table_megabytes, ..self }
    }

    /// Searches on this many threads; one by default. With more, the choice between equally good
    /// moves can differ from run to run.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Whether to look positions up in the opening book, as by default. Only the standard board has one.
    #[must_use]
    pub const fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Allocates the solver's tables.
    pub fn build(self) -> Result<crate::Solver, TableTooLarge> {
        self.build_for(Size::STANDARD).map(crate::Solver)
    }

    /// The same for a solver that takes any size, and is ready for this one.
    pub fn build_for(self, size: Size) -> Result<Solver, TableTooLarge> {
        Ok(Solver { settings: self, prover: self.prover(size)? })
    }

    pub(super) fn prover(self, size: Size) -> Result<Box<dyn Prover>, TableTooLarge> {
        prover(size, self.table_megabytes.saturating_mul(1 << 20), self.threads)
            .map_err(|_| TableTooLarge(self.table_megabytes))
    }
}
