//! How large a mosaic the server takes.

use anyhow::{Result, ensure};
use boardlens_mosaic::{Objective, Problem};

pub const MOST_CELLS: usize = 250_000;
/// For the block objective, whose tables grow with the fourth power of the players.
const MOST_PATTERNS: usize = 5_000_000;
/// For a model of HiGHS's, or in a file.
const MOST_VARIABLES: usize = 200_000;

pub fn check_cells(cells: usize) -> Result<()> {
    ensure!(
        cells <= MOST_CELLS,
        "that board has {cells} cells, and the page takes {MOST_CELLS}; choose a smaller size, or use the command line"
    );
    Ok(())
}

/// The board's cells, and the size of its tables.
fn extent(problem: &Problem) -> (usize, usize) {
    let (cells, shades) =
        (problem.target().cols() * problem.target().rows(), problem.rules().players() + 1);
    (cells, cells * if problem.objective() == Objective::Block { shades.pow(4) } else { shades })
}

pub fn check_size(problem: &Problem) -> Result<()> {
    let (cells, patterns) = extent(problem);
    check_cells(cells)?;
    ensure!(
        patterns <= MOST_PATTERNS,
        "that is too large for the block objective here; choose fewer players or a smaller size, or use the command line"
    );
    Ok(())
}

pub fn check_model(problem: &Problem) -> Result<()> {
    ensure!(
        extent(problem).1 <= MOST_VARIABLES,
        "that is too large to prove or to write as a model here; choose a smaller size, or use the command line"
    );
    Ok(())
}
