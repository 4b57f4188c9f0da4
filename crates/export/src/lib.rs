//! Pictures of mosaics and of Connect Four boards, as PNG or SVG.
//!
//! ```
//! use boardlens_export::Figure;
//!
//! let grid = "......./......./......./......./...Y.../..RRY..".parse()?;
//! let svg = Figure::connect_four(&grid, None, &[]).to_svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod connect_four;
mod contact_sheet;
mod mosaic;
mod pieces;

use boardlens_canvas::Drawing;
pub use mosaic::Style;

/// A picture that is ready to be written.
#[derive(Clone, Debug)]
pub struct Figure {
    drawing: Drawing,
    /// Pixels to the drawing's unit.
    scale: f32,
}

/// Why a figure cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; write SVG instead")]
pub struct ExportError(String);

impl Figure {
    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, ExportError> {
        self.drawing.to_png(self.scale).map_err(|error| ExportError(error.to_string()))
    }

    /// The text of an SVG file.
    pub fn to_svg(&self) -> String {
        self.drawing.to_svg(self.scale)
    }
}
