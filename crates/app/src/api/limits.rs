//! How much the page may ask for. A program that uses the rest of this library has no such limits.

use std::time::Duration;

use boardlens_mosaic::{Model, ModelError, Problem};

use crate::{
    error::{Error, Result},
    settings::Setting,
};

pub(super) const MOST_PHOTO_BYTES: usize = 64 << 20;
/// The longer side of the copy that the page works from.
pub(super) const WORKING_SIDE: u32 = 1400;
/// For the picture of a mosaic, and its mask.
pub(super) const MOST_PICTURE_PIXELS: u64 = 16_000_000;
pub(super) const MOST_FRAME_PIXELS: u64 = 4096 * 2304;
pub(super) const MOST_CELLS: usize = 250_000;
/// Among a request's options. A pin on every cell takes three each, with the one after it.
pub(super) const MOST_COMMAS: usize = 3 * MOST_CELLS + MOST_NAMES_AND_LISTS;
pub(super) const MOST_NAMES_AND_LISTS: usize = 1000;
/// For one value of an option, such as a title.
pub(super) const MOST_TEXT_BYTES: usize = 10_000;
/// For the block objective, whose tables grow with the fourth power of the players.
const MOST_PATTERNS: usize = 5_000_000;
/// For a model of HiGHS's, or in a file.
const MOST_TERMS: usize = 2_500_000;
/// For a print as PNG: A2 at 300 dots an inch, which takes 140 MB to draw.
pub(super) const MOST_PRINT_PIXELS: u64 = 35_000_000;
/// For one mosaic's search.
pub(super) const LONGEST_SEARCH: Duration = Duration::from_secs(300);
pub(super) const TABLE_MEGABYTES: usize = 32;
/// For a move, for all hints together, and for each position of a review.
pub(super) const THINKING_TIME: Duration = Duration::from_secs(3);

pub(super) fn check_cells(cells: usize) -> Result<()> {
    if cells > MOST_CELLS { Err(too_many_cells(cells)) } else { Ok(()) }
}

pub(super) fn too_many_cells(cells: usize) -> Error {
    Error::new(message![
        format!("that board has {cells} cells, and the page takes {MOST_CELLS}; choose a smaller "),
        Setting::Size,
        ", or use the command line",
    ])
}

pub(super) fn check_print([width, height]: [u32; 2]) -> Result<()> {
    if u64::from(width) * u64::from(height) > MOST_PRINT_PIXELS {
        return Err(Error::new(message![
            format!("that print has {width}×{height} pixels, and the page makes at most "),
            format!("{MOST_PRINT_PIXELS}; choose a smaller "),
            Setting::Width,
            " or ",
            Setting::Dpi,
            ", or a PDF",
        ]));
    }
    Ok(())
}

pub(super) fn check_size(problem: &Problem) -> Result<()> {
    check_cells(problem.target().greys().len())?;
    if problem.patterns() > MOST_PATTERNS {
        return Err(Error::new(
            "that is too large for the block objective here; choose fewer players or a smaller size, or use the command line",
        ));
    }
    Ok(())
}

/// A problem that has no model passes, since none will be built.
pub(super) fn check_model(problem: &Problem) -> Result<()> {
    let is_too_large = match Model::terms(problem) {
        Ok(terms) => terms > MOST_TERMS,
        Err(error) => matches!(error, ModelError::TooLarge(_)),
    };
    if is_too_large {
        return Err(Error::new(
            "that is too large to prove or to write as a model here; choose a smaller size, or use the command line",
        ));
    }
    Ok(())
}
