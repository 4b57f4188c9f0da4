//! The kinds of file that are written. Each is named by its extension.

use std::io::Write;

use boardlens_export::Figure;
use boardlens_mosaic::{Model, Problem};

use crate::error::{Error, Result};

/// A kind of file that a mosaic can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A picture of the board.
    Png,
    /// The same, as a vector drawing.
    Svg,
    /// The saved mosaic, which can be opened again.
    Json,
    /// The integer program, for an outside solver.
    Lp,
    /// The same, in the older form that every solver reads.
    Mps,
    /// A booklet, a template or the artwork.
    Pdf,
    /// The game, as an animation.
    Gif,
    /// The game, as a record for a Go program.
    Sgf,
    /// A chart of the cells or a list of the pieces, for a spreadsheet.
    Csv,
    /// The game, as a list of moves.
    Text,
}

boardlens_names::choices!(Format, {
    Png => "png",
    Svg => "svg",
    Pdf => "pdf",
    Gif => "gif",
    Sgf => "sgf",
    Csv => "csv",
    Text => "txt",
    Json => "json",
    Lp => "lp",
    Mps => "mps",
});

impl Format {
    /// Those that any figure can be written as.
    pub const FIGURES: &[Self] = &[Self::Png, Self::Svg];
    /// Those that hold the problem and no board, and so need no search.
    pub const MODELS: &[Self] = &[Self::Lp, Self::Mps];

    /// Its `Content-Type`.
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Svg => "image/svg+xml",
            Self::Json => "application/json",
            Self::Lp | Self::Mps => "text/plain",
            Self::Pdf => "application/pdf",
            Self::Gif => "image/gif",
            Self::Sgf => "application/x-go-sgf",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Text => "text/plain; charset=utf-8",
        }
    }

    /// The one of `formats` that has this extension.
    pub fn named(extension: &str, formats: &[Self]) -> Option<Self> {
        boardlens_names::find(formats, Self::name, extension)
    }

    /// Their extensions, for a message.
    pub fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format!(".{}", format.name())).collect::<Vec<_>>().join(", ")
    }

    /// Whether a figure's size suits this format, which must be one of [`FIGURES`](Self::FIGURES).
    pub fn check_figure(self, figure: &Figure) -> Result<()> {
        if self == Self::Png {
            figure.check_png()?;
        }
        Ok(())
    }

    /// A figure in this format, which must be one of [`FIGURES`](Self::FIGURES).
    pub fn encode_figure(self, figure: &Figure) -> Result<Vec<u8>> {
        match self {
            Self::Png => Ok(figure.to_png()?),
            Self::Svg => Ok(figure.to_svg().into_bytes()),
            _ => Err(Error::new(format!("a figure cannot be written as .{}", self.name()))),
        }
    }

    /// Writes a problem's integer program in this format, which must be one of
    /// [`MODELS`](Self::MODELS).
    pub fn write_model(self, problem: &Problem, out: impl Write) -> Result<()> {
        match self {
            Self::Lp => Ok(Model::new(problem)?.write_lp(out)?),
            Self::Mps => Ok(Model::new(problem)?.write_mps(out)?),
            _ => Err(Error::new(format!("a model cannot be written as .{}", self.name()))),
        }
    }
}
