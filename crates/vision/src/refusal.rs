//! Reasons to give no answer.

use std::fmt;

use boardlens_connect4::{COLUMNS, Cell, Column, ROWS};

/// Why a photo gives no grid. Each message says what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("no Connect Four board was found; move closer, so that all 42 holes show clearly")]
    NoBoard,
    #[error("the board is cut off at the {0} of the picture; step back or turn the camera")]
    CutOff(Side),
    #[error("{holes} of the holes are covered; move whatever is in front of the board")]
    #[non_exhaustive]
    Covered { holes: usize },
    #[error("a disc is in flight, or stuck, in column {0}; let it land")]
    InFlight(Column),
    #[error("only a board of 7 by 6 holes can be read, and this one shows {columns} by {rows}{}", if_sideways(*columns, *rows))]
    #[non_exhaustive]
    OtherSize { columns: usize, rows: usize },
    #[error("the picture is too dark; add light")]
    TooDark,
    #[error("cannot tell what is in {0}; try other light, a straighter view or a plain background")]
    Unsure(Cell),
    #[error(
        "found {0} of the four green corner markers; bring them all into view, or use the auto method"
    )]
    Markers(usize),
    #[error(
        "the four corners do not frame a board; give them clockwise from the top left, inside the picture"
    )]
    Corners,
    #[error("no blue board lies between the green markers; use the auto method")]
    NotBlue,
    #[error(
        "what is in {0} is unlike both players' discs and the empty holes; take out any disc of a third colour"
    )]
    ThirdColour(Cell),
}

fn if_sideways(columns: usize, rows: usize) -> &'static str {
    if (columns, rows) == (ROWS, COLUMNS) {
        "; if it lies on its side, turn the camera or the picture"
    } else {
        ""
    }
}

/// An edge of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Refusal {
    /// A short word for the kind of refusal, for programs to act on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoBoard | Self::NotBlue => "no-board",
            Self::CutOff(_) => "cut-off",
            Self::Covered { .. } => "covered",
            Self::InFlight(_) => "in-flight",
            Self::OtherSize { .. } => "other-size",
            Self::TooDark => "too-dark",
            Self::Unsure(_) => "unsure",
            Self::Markers(_) => "markers",
            Self::Corners => "corners",
            Self::ThirdColour(_) => "third-colour",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
        })
    }
}
