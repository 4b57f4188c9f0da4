//! How many cells a board has.

use std::{fmt, str::FromStr};

/// How large a board is. As text, `30` or `36x24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// This many cells along the picture's longer side; the other side keeps its shape. Where there
    /// are several boards, each is a square of this side.
    Longer(usize),
    /// Exactly this board; the picture is cropped about its centre to fit.
    Exact {
        /// The width in cells.
        cols: usize,
        /// The height in cells.
        rows: usize,
    },
}

impl Size {
    /// What may stand between the width and the height.
    pub const SEPARATORS: &[char] = &['x', 'X', '×'];
}

/// A text that is no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a size; give one whole number, such as 30, or two, such as 36x24")]
pub struct ParseSizeError(String);

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let number = |part: &str| part.trim().parse().map_err(|_| ParseSizeError(text.to_owned()));
        Ok(match text.split_once(Self::SEPARATORS) {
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
