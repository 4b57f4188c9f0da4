//! From a picture to the brightness that each cell should have.

use std::{fmt, str::FromStr};

use boardlens_picture::{Mean, Picture, Region};

use crate::{
    board::{Shape, flatten},
    names::named,
};

/// The most cells that a board can have.
pub const MAX_CELLS: usize = 4_000_000;

/// How large a board is. As text, `30` or `36x24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// This many cells along the picture's longer side; the other side keeps its shape.
    Longer(usize),
    /// Exactly this board; the picture is cropped about its centre to fit.
    Exact {
        /// The width in cells.
        cols: usize,
        /// The height in cells.
        rows: usize,
    },
}

impl FromStr for Size {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        let number =
            |part: &str| part.trim().parse().map_err(|_| TargetError::NotASize(text.to_owned()));
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((cols, rows)) => Self::Exact { cols: number(cols)?, rows: number(rows)? },
            None => Self::Longer(number(text)?),
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Longer(cells) => write!(f, "{cells}"),
            Self::Exact { cols, rows } => write!(f, "{cols}x{rows}"),
        }
    }
}

/// How a picture's greys are adjusted before they are matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// The darkest cell becomes black and the brightest white. A flat picture stays as it is.
    #[default]
    Stretch,
    /// The greys stay as they are.
    None,
}

named!(Tone, "tone", { Stretch => "stretch", None => "none" });

/// Why there is no target.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TargetError {
    #[error(
        "{0:?} is not a size; give the longer side, such as 30, or columns and rows, such as 36x24"
    )]
    NotASize(String),
    #[error("a board of {cols}×{rows} is out of range; choose a size with 1 to {MAX_CELLS} cells")]
    Size { cols: usize, rows: usize },
    #[error("the target's rows must all have the same length, and at least one cell")]
    NotRectangular,
    #[error("the target holds {0}, but a brightness lies between 0 and 1")]
    Brightness(f64),
}

/// The brightness, from 0 to 1, that each cell of the board should have: the thesis's β.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub(crate) shape: Shape,
    pub(crate) greys: Vec<f64>,
}

impl Target {
    /// Averages the picture over each cell, exactly. Transparent parts take the board's own grey.
    pub fn from_picture(picture: &Picture, size: Size, tone: Tone) -> Result<Self, TargetError> {
        let whole = Region::whole(picture);
        let (cols, rows, region) = match size {
            Size::Exact { cols, rows } => (cols, rows, whole.cropped_to_fit(cols, rows)),
            Size::Longer(cells) => {
                let pitch = f64::from(picture.width().max(picture.height())) / cells as f64;
                let side =
                    |pixels: u32| ((f64::from(pixels) / pitch).round() as usize).max(1).min(cells);
                (side(picture.width()), side(picture.height()), whole)
            }
        };
        let shape = checked(Shape { cols, rows })?;
        let means = picture.cell_means(region, cols, rows);
        let (black, white) = if tone == Tone::Stretch { extremes(&means) } else { (0.0, 1.0) };
        let brightness = |mean: &Mean| {
            let toned = ((mean.grey() - black) / (white - black)).clamp(0.0, 1.0);
            toned + (0.5 - toned) * (1.0 - mean.opacity())
        };
        Ok(Self { shape, greys: means.iter().map(brightness).collect() })
    }

    /// A target from its rows, the top one first.
    pub fn from_rows(rows: &[Vec<f64>]) -> Result<Self, TargetError> {
        let (shape, greys) = flatten(rows).ok_or(TargetError::NotRectangular)?;
        match greys.iter().find(|grey| !(0.0..=1.0).contains(*grey)) {
            Some(&grey) => Err(TargetError::Brightness(grey)),
            None => Ok(Self { shape: checked(shape)?, greys }),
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
}

fn checked(shape: Shape) -> Result<Shape, TargetError> {
    let Shape { cols, rows } = shape;
    let fits = (1..=MAX_CELLS).contains(&cols.saturating_mul(rows));
    fits.then_some(shape).ok_or(TargetError::Size { cols, rows })
}

/// The greys that stretching takes to black and white.
fn extremes(means: &[Mean]) -> (f64, f64) {
    /// Averaging a flat picture leaves rounding errors, which must not be stretched into a pattern.
    const FLAT: f64 = 1e-9;
    let visible = means.iter().filter(|mean| mean.opacity() > 0.0).map(|mean| mean.grey());
    let (black, white) =
        visible.fold((1.0, 0.0), |(low, high), grey| (grey.min(low), grey.max(high)));
    if white - black > FLAT { (black, white) } else { (0.0, 1.0) }
}
