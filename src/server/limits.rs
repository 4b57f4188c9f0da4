//! How large a mosaic the server takes.

use anyhow::{Result, ensure};
use boardlens_mosaic::{Model, ModelError, Problem};

pub const MOST_CELLS: usize = 250_000;
/// For the block objective, whose tables grow with the fourth power of the players.
const MOST_PATTERNS: usize = 5_000_000;
/// For a model of HiGHS's, or in a file.
const MOST_TERMS: usize = 2_500_000;

pub fn check_cells(cells: usize) -> Result<()> {
    ensure!(
        cells <= MOST_CELLS,
        "that board has {cells} cells, and the page takes {MOST_CELLS}; choose a smaller size, or use the command line"
    );
    Ok(())
}

fn cells(problem: &Problem) -> usize {
    problem.target().greys().len()
}

pub fn check_size(problem: &Problem) -> Result<()> {
    check_cells(cells(problem))?;
    ensure!(
        problem.patterns() <= MOST_PATTERNS,
        "that is too large for the block objective here; choose fewer players or a smaller size, or use the command line"
    );
    Ok(())
}

/// A problem that has no model passes, since none will be built.
pub fn check_model(problem: &Problem) -> Result<()> {
    ensure!(
        Model::terms(problem).map_or_else(
            |error| !matches!(error, ModelError::TooLarge(_)),
            |terms| terms <= MOST_TERMS
        ),
        "that is too large to prove or to write as a model here; choose a smaller size, or use the command line"
    );
    Ok(())
}
