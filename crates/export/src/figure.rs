//! A picture, and the size at which it is written.

use std::sync::Arc;

use boardlens_canvas::{Drawing, Ink};

use crate::ExportError;

pub(crate) const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
/// The longest page that PDF readers must accept, in millimetres.
const LONGEST_PAGE: f32 = 5080.0;
/// The longer side of a print whose width was not chosen, in millimetres.
const USUAL_PRINT: f32 = 400.0;

/// A picture that is ready to be written.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(crate) drawing: Drawing,
    /// Pixels to the drawing's unit.
    pub(crate) scale: f32,
    /// Whether the unit is a millimetre.
    physical: bool,
}

/// The physical size of a print.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Print {
    width: Option<f32>,
    margin: f32,
    dpi: Option<f32>,
}

impl Print {
    /// The resolution of a PNG, unless another is chosen.
    pub const DEFAULT_DPI: f32 = 300.0;

    /// 400 mm along the longer side, at the default resolution, with no margin.
    pub fn new() -> Self {
        Self::default()
    }

    /// The width of the whole sheet, in millimetres.
    #[must_use]
    pub fn width(self, millimetres: f32) -> Self {
        Self { width: Some(millimetres), ..self }
    }

    /// White paper on every side, in millimetres.
    #[must_use]
    pub fn margin(self, millimetres: f32) -> Self {
        Self { margin: millimetres, ..self }
    }

    /// The resolution of a PNG, in dots an inch.
    #[must_use]
    pub fn dpi(self, dpi: f32) -> Self {
        Self { dpi: Some(dpi), ..self }
    }
}

impl Figure {
    pub(crate) fn new(drawing: Drawing, scale: f32) -> Self {
        Self { drawing, scale, physical: false }
    }

    /// The same picture at a physical size.
    pub fn printed(self, print: Print) -> Result<Self, ExportError> {
        let [width, height] = self.drawing.size();
        let usual = (USUAL_PRINT - 2.0 * print.margin) * width / width.max(height);
        let zoom = print.width.map_or(usual, |sheet| sheet - 2.0 * print.margin) / width;
        if !(zoom > 0.0 && zoom.is_finite() && print.margin >= 0.0) {
            return Err(ExportError("the margins leave no room for the picture; choose a wider print or a smaller margin".into()));
        }
        let mut sheet = Drawing::on(
            Ink::WHITE,
            width * zoom + 2.0 * print.margin,
            height * zoom + 2.0 * print.margin,
        );
        sheet.place(&Arc::new(self.drawing), [print.margin; 2], zoom);
        Ok(Self {
            drawing: sheet,
            scale: print.dpi.unwrap_or(Print::DEFAULT_DPI) / 25.4,
            physical: true,
        })
    }

    /// Whether [`to_png`](Self::to_png) can write a figure of this size. It costs nothing to ask.
    pub fn check_png(&self) -> Result<(), ExportError> {
        self.pixels().map(drop)
    }

    /// The width and the height that its PNG would have.
    pub fn pixels(&self) -> Result<[u32; 2], ExportError> {
        self.drawing.pixels(self.scale).map_err(ExportError::raster)
    }

    /// The same for [`to_pdf`](Self::to_pdf).
    pub fn check_pdf(&self) -> Result<(), ExportError> {
        if self.physical && self.drawing.size().iter().any(|&length| length > LONGEST_PAGE) {
            return Err(ExportError(format!(
                "a PDF page is at most {LONGEST_PAGE} mm each way; choose a smaller print, or write SVG"
            )));
        }
        Ok(())
    }

    /// The bytes of a PNG file, in sRGB.
    pub fn to_png(&self) -> Result<Vec<u8>, ExportError> {
        let pixels_a_metre = self.physical.then_some((self.scale * 1e3).round() as u32);
        let png = self.drawing.to_rgb(self.scale).and_then(|rgb| rgb.to_png(pixels_a_metre));
        png.map_err(ExportError::raster)
    }

    /// The text of an SVG file.
    pub fn to_svg(&self) -> String {
        if self.physical {
            self.drawing.to_svg(1.0, "mm")
        } else {
            self.drawing.to_svg(self.scale, "")
        }
    }

    /// The bytes of a PDF file of one page, all vectors.
    pub fn to_pdf(&self, title: &str) -> Result<Vec<u8>, ExportError> {
        if !self.physical {
            return self.clone().printed(Print::new())?.to_pdf(title);
        }
        self.check_pdf()?;
        boardlens_canvas::to_pdf(title, std::slice::from_ref(&self.drawing), POINTS_A_MILLIMETRE)
            .map_err(ExportError)
    }
}
