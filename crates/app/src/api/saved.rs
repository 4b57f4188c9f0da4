//! A saved mosaic in, and every format out.

use boardlens_mosaic::{LoadError, Mosaic, Palette, Problem};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    about::{Download, files},
    limits::{MOST_CELLS, check_model, check_print, check_size, too_many_cells},
};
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
    /// What each shade is called.
    pub names: Vec<String>,
    /// Whether its colours are the thesis's greys.
    pub has_thesis_greys: bool,
    /// The value of the option `distance` that gives its blur, if it has one.
    pub distance: Option<f64>,
}

impl Opened {
    /// Opens a saved mosaic's file, if it passes the checker.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        Ok(Self::new(&load(&text::decode(bytes))?))
    }

    pub(super) fn new(mosaic: &Mosaic) -> Self {
        let moves = mosaic.games().concat();
        let (problem, palette) = (mosaic.problem(), mosaic.problem().palette());
        Self {
            mosaic: RawValue::from_string(mosaic.to_json()).expect("the saved form is JSON"),
            order: moves.iter().filter_map(|step| mosaic.board().index(step.point)).collect(),
            names: (0..=palette.players() as u8).map(|shade| palette.name(shade)).collect(),
            has_thesis_greys: *palette == Palette::thesis(problem.rules()),
            distance: problem.distance(),
        }
    }
}

pub(super) fn load(json: &str) -> Result<Mosaic> {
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
    /// As in [`ExportOptions`].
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
        let format = Format::named(&self.format, Format::ALL)
            .ok_or_else(|| Error::new("no format has that name; use an extension such as pdf"))?;
        let mosaic = load(self.mosaic.get())?;
        check_file(&options, mosaic.problem(), format)?;
        Ok(Exported {
            format,
            bytes: options.encode(&mosaic, format, None)?,
            warning: options.warning(&mosaic, format, None).map(|warning| warning.to_string()),
        })
    }
}

/// Finds out at no cost whether a file can be made, within the page's limits.
fn check_file(options: &ExportOptions, problem: &Problem, format: Format) -> Result<()> {
    if Format::MODELS.contains(&format) {
        check_model(problem)?;
    }
    if format == Format::Png && options.is_print() {
        check_print(options.blank(problem)?.pixels()?)?;
    }
    options.check(problem, format)
}

/// Asks which files a mosaic can be saved as.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DownloadsRequest {
    /// The saved form.
    pub mosaic: Box<RawValue>,
    /// As in [`ExportOptions`].
    #[serde(default, deserialize_with = "super::request::options")]
    pub options: Settings,
}

/// The reply to a [`DownloadsRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// The files that an [`ExportRequest`] with the same options can make.
    pub downloads: Vec<Download>,
}

impl DownloadsRequest {
    /// Tries each kind of file, without making it.
    pub fn run(&self) -> Result<Offer> {
        let options: ExportOptions = self.options.resolve()?;
        let mosaic = load(self.mosaic.get())?;
        let possible = files().filter(|&(format, pdf)| {
            let options = ExportOptions { pdf: pdf.unwrap_or_default(), ..options.clone() };
            check_file(&options, mosaic.problem(), format).is_ok()
        });
        Ok(Offer { downloads: possible.map(Download::new).collect() })
    }
}
