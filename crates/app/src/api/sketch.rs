//! Boards with just enough to draw them.

use std::collections::BTreeMap;

use boardlens_mosaic::{Layout, Mosaic};
use serde::Serialize;

use super::about::colour_codes;
use crate::candidates::Candidate;

/// Where the boards lie, as in a saved mosaic. Pairs run across and down, and lengths are in millimetres.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Arrangement {
    /// How many there are.
    pub boards: [usize; 2],
    /// From one line to the next.
    pub spacing: [f64; 2],
    /// From a board's outer line to its edge.
    pub margin: f64,
}

/// A candidate, and how it looks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sketch {
    /// A few words on what sets it apart.
    pub title: String,
    /// The options that it adds to those of the request; null for a switch.
    #[cfg_attr(test, ts(type = "Record<string, string | null>"))]
    pub changes: BTreeMap<&'static str, Option<String>>,
    /// Its columns, over all boards.
    pub cols: usize,
    /// Its rows.
    pub rows: usize,
    /// Its game.
    pub game: &'static str,
    /// Each shade's colour.
    pub palette: Vec<String>,
    /// The shade of the bare board.
    pub empty: u8,
    /// Its boards.
    pub layout: Arrangement,
    /// One hexadecimal digit for each cell's shade.
    pub cells: String,
}

impl From<&Layout> for Arrangement {
    fn from(layout: &Layout) -> Self {
        Self { boards: layout.boards(), spacing: layout.spacing(), margin: layout.margin() }
    }
}

impl Sketch {
    pub(super) fn new(candidate: &Candidate, mosaic: &Mosaic) -> Self {
        let (problem, board) = (mosaic.problem(), mosaic.board());
        let changes = candidate.changes.iter();
        Self {
            title: candidate.title.clone(),
            changes: changes.map(|(setting, value)| (setting.name(), value.clone())).collect(),
            cols: board.cols(),
            rows: board.rows(),
            game: problem.rules().game().name(),
            palette: colour_codes(problem.palette()),
            empty: problem.palette().empty(),
            layout: problem.layout().into(),
            cells: digits(board.shades()),
        }
    }
}

pub(super) fn digits(shades: &[u8]) -> String {
    shades.iter().filter_map(|&shade| char::from_digit(shade.into(), 16)).collect()
}
