//! Printed plans for laying a mosaic out with real pieces. Pages are drawn in millimetres.

mod booklet;
mod chart;
mod key;
mod moves;
mod page;
mod paging;
mod supplies;
mod template;
mod wrapping;

use boardlens_canvas::Drawing;
use boardlens_mosaic::Mosaic;

pub use self::paging::Paging;
use crate::{ExportError, figure::POINTS_A_MILLIMETRE};

/// The size of a plan's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

boardlens_names::choices!(Paper, { A4 => "a4", Letter => "letter" });

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }
}

/// The settings of a booklet or a template.
#[derive(Clone, Debug)]
pub struct Plan<'a> {
    mosaic: &'a Mosaic,
    title: String,
    paging: Paging,
}

impl<'a> Plan<'a> {
    /// On A4, at the spacing that the mosaic was made for.
    pub fn new(mosaic: &'a Mosaic, title: &str) -> Self {
        Self {
            mosaic,
            title: title.replace(char::is_control, " "),
            paging: Paging::new(mosaic.problem()),
        }
    }

    /// Whether the embedded font has every letter of the title. It has no Chinese, Japanese or Korean.
    pub fn can_print_title(&self) -> bool {
        boardlens_canvas::can_write(&self.title)
    }

    /// Chooses the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paging: self.paging.paper(paper), ..self }
    }

    /// The columns and rows on each page of the booklet. By default a board of up to 25 lines is
    /// one section, and a larger one is cut evenly into sections of up to 20.
    #[must_use]
    pub fn section(self, cols: usize, rows: usize) -> Self {
        Self { paging: self.paging.section(cols, rows), ..self }
    }

    /// From one line to the next in the finished work, in millimetres across and down.
    /// The same limits hold as for a [`Layout`](boardlens_mosaic::Layout).
    pub fn spacing(self, spacing: [f64; 2]) -> Result<Self, ExportError> {
        Ok(Self { paging: self.paging.spacing(spacing)?, ..self })
    }

    /// Sets the paper, the sections and the spacing at once. `paging` must be for this mosaic's
    /// problem.
    #[must_use]
    pub fn paging(self, paging: Paging) -> Self {
        Self { paging, ..self }
    }

    fn bind(&self, mut pages: Vec<Drawing>) -> Result<Vec<u8>, ExportError> {
        let count = pages.len();
        (1..)
            .zip(&mut pages)
            .for_each(|(number, page)| page::footer(page, &self.title, number, count));
        boardlens_canvas::to_pdf(&self.title, &pages, POINTS_A_MILLIMETRE).map_err(ExportError)
    }
}
