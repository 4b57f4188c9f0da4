//! What was read in one photo.

use boardlens_connect4::{COLUMNS, Cell};
use boardlens_vision::{Reading, Refusal};
use serde::Serialize;

use super::placement::Placement;

/// Beside the codes of the reader's refusals, that of a picture which cannot be decoded.
pub const BAD_FILE: &str = "file";

/// A photo's grid or the reason that it has none, as `read` gives it in JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PhotoReport {
    /// The photo's name.
    pub file: String,
    /// Its board, standing upright.
    pub grid: Option<String>,
    /// Why it gives none.
    pub refusal: Option<String>,
    /// The same, as a word for programs.
    pub code: Option<&'static str>,
    /// How sure the reader is of each cell, from 0 to 1, top row first.
    pub confidence: Option<Vec<Vec<f64>>>,
    /// As in [`Placement`].
    pub holes: Option<Vec<Vec<[i32; 2]>>>,
    /// As in [`Placement`].
    pub mouths: Option<Vec<[i32; 2]>>,
}

impl PhotoReport {
    /// The report on a photo that the reader has seen.
    pub fn new(file: String, read: &Result<Reading, Refusal>) -> Self {
        match read {
            Ok(reading) => {
                let rounded = |cell| (f64::from(reading.confidence(cell)) * 1e3).round() / 1e3;
                let cells: Vec<f64> = Cell::all().map(rounded).collect();
                let placement = Placement::new(
                    |cell| Some(reading.centre(cell)),
                    |column| Some(reading.mouth(column)),
                );
                let (holes, mouths) = placement.map(|found| (found.holes, found.mouths)).unzip();
                Self {
                    file,
                    holes,
                    mouths,
                    grid: Some(reading.grid().to_string()),
                    confidence: Some(cells.chunks(COLUMNS).map(<[f64]>::to_vec).collect()),
                    ..Self::default()
                }
            }
            Err(refusal) => Self::refused(file, refusal.code(), refusal.to_string()),
        }
    }

    /// The report on a file that gave no picture.
    pub fn bad_file(file: String, reason: String) -> Self {
        Self::refused(file, BAD_FILE, reason)
    }

    fn refused(file: String, code: &'static str, reason: String) -> Self {
        Self { file, refusal: Some(reason), code: Some(code), ..Self::default() }
    }
}
