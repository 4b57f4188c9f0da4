//! What each cell should look like.

use crate::{
    board::{Shape, flatten},
    palette::Colour,
};

/// The most cells that a mosaic can have.
pub const MAX_CELLS: usize = 4_000_000;

/// Why there is no target.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TargetError {
    #[error("a board of {cols}×{rows} is out of range; choose a size with 1 to {MAX_CELLS} cells")]
    #[non_exhaustive]
    Size { cols: usize, rows: usize },
    #[error("the target's rows must all have the same length, and at least one cell")]
    NotRectangular,
    #[error("the target holds {0}, but a brightness lies between 0 and 1")]
    Brightness(f64),
}

/// The brightness, from 0 to 1, that each cell should have: the thesis's β. For coloured pieces it
/// also holds each cell's colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub(crate) shape: Shape,
    pub(crate) greys: Vec<f64>,
    /// Empty where the match is in brightness alone.
    pub(crate) chroma: Vec<[f64; 2]>,
}

impl Target {
    /// A target from its rows of brightness, the top one first.
    pub fn from_rows(rows: &[Vec<f64>]) -> Result<Self, TargetError> {
        let (shape, greys) = flatten(rows).ok_or(TargetError::NotRectangular)?;
        match greys.iter().find(|grey| !(0.0..=1.0).contains(*grey)) {
            Some(&grey) => Err(TargetError::Brightness(grey)),
            None => Ok(Self { shape: checked(shape)?, greys, chroma: Vec::new() }),
        }
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// Every cell's brightness, row by row from the top.
    pub fn greys(&self) -> &[f64] {
        &self.greys
    }

    #[inline]
    pub(crate) fn colour(&self, cell: usize) -> Colour {
        let [blue, red] = self.chroma.get(cell).copied().unwrap_or_default();
        [self.greys[cell], blue, red]
    }
}

pub(crate) fn checked(shape: Shape) -> Result<Shape, TargetError> {
    let Shape { cols, rows } = shape;
    let fits = (1..=MAX_CELLS).contains(&cols.saturating_mul(rows));
    fits.then_some(shape).ok_or(TargetError::Size { cols, rows })
}
