//! Reasons to give no answer.

use crate::grid::Size;

/// Why a picture gives no grid. Each message says what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("no Go board was found; move closer, so that its lines or stones show clearly")]
    NoBoard,
    #[error(
        "the board is cut off by the edge of the picture; step back, so that all four corners show"
    )]
    CutOff,
    #[error("{points} of the points are covered; move whatever is over the board")]
    #[non_exhaustive]
    Covered { points: usize },
    #[error("this board shows {seen} lines, and not {expected}; state that size to read it")]
    #[non_exhaustive]
    OtherSize { seen: Size, expected: String },
    #[error("cannot tell where the board ends; try a straighter view, with less glare")]
    NoEdges,
    #[error("the picture is too dark; add light")]
    TooDark,
    #[error(
        "cannot tell what is on {points} of the points; try a straighter view, with less glare"
    )]
    #[non_exhaustive]
    Unsure { points: usize },
    #[error(
        "the four corners do not frame a board; give its corner points clockwise from the top left, inside the picture"
    )]
    Corners,
}

impl Refusal {
    /// A short word for the kind of refusal, for programs to act on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoBoard => "no-board",
            Self::CutOff => "cut-off",
            Self::Covered { .. } => "covered",
            Self::OtherSize { .. } => "other-size",
            Self::NoEdges => "no-edges",
            Self::TooDark => "too-dark",
            Self::Unsure { .. } => "unsure",
            Self::Corners => "corners",
        }
    }
}
