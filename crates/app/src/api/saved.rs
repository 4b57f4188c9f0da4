//! A saved mosaic in, and every format out.

use boardlens_mosaic::{LoadError, Mosaic};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::limits::{MOST_CELLS, check_model, check_size, too_many_cells};
use crate::{
    error::{Error, Result},
    format::Format,
    options::ExportOptions,
    settings::Settings,
    text,
};

/// A mosaic, with an order in which to play its pieces.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Opened {
    /// The saved form.
    #[cfg_attr(test, ts(type = "any"))]
    pub mosaic: Box<RawValue>,
    /// The cells that hold pieces, counted row by row from 0.
    pub order: Vec<usize>,
}

impl Opened {
    /// Opens a saved mosaic's file, if it passes the checker.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Ok(Self::new(&load(&text::decode(bytes))?))
    }

    pub(super) fn new(mosaic: &Mosaic) -> Self {
        let moves = mosaic.games().concat();
        Self {
            mosaic: RawValue::from_string(mosaic.to_json()).expect("the saved form is JSON"),
            order: moves.iter().filter_map(|step| mosaic.board().index(step.point)).collect(),
        }
    }
}

fn load(json: &str) -> Result<Mosaic> {
    let mosaic = Mosaic::from_json_at_most(json, MOST_CELLS).map_err(|error| match error {
        LoadError::TooLarge { cells, .. } => too_many_cells(cells),
        other => Error::from(other).during("cannot open that mosaic"),
    })?;
    check_size(mosaic.problem())?;
    Ok(mosaic)
}

/// Asks for a mosaic as a file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExportRequest {
    /// The saved form.
    pub mosaic: Box<RawValue>,
    /// The file's extension.
    pub format: String,
    /// As in [`ExportOptions`], except for the size of a print.
    #[serde(default, deserialize_with = "super::request::options")]
    pub options: Settings,
}

/// A file that was asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// Its kind.
    pub format: Format,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// What is amiss in it.
    pub warning: Option<String>,
}

impl ExportRequest {
    /// Makes the file.
    pub fn run(&self) -> Result<Exported> {
        let options: ExportOptions = self.options.resolve()?;
        if options.is_print() {
            return Err(Error::new(
                "a print of a set size can be very large; save the mosaic, and make the print on the command line",
            ));
        }
        let format = Format::named(&self.format, Format::ALL)
            .ok_or_else(|| Error::new("no format has that name; use an extension such as pdf"))?;
        let mosaic = load(self.mosaic.get())?;
        if Format::MODELS.contains(&format) {
            check_model(mosaic.problem())?;
        }
        Ok(Exported {
            format,
            bytes: options.encode(&mosaic, format, None)?,
            warning: options.warning(&mosaic, format, None).map(|warning| warning.to_string()),
        })
    }
}
