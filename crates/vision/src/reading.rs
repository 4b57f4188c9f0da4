//! What comes of reading a photo.

use boardlens_connect4::{Cell, Column, Grid};
use glam::Vec2;

use crate::{board::PerCell, pose::Pose, refusal::Refusal};

/// A board as seen in a photo.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) grid: Grid,
    pub(crate) confidence: PerCell<f32>,
    pub(crate) pose: Pose,
    /// The probability of a disc in each hole by the evidence alone, before gravity or memory.
    pub(crate) disc_probability: PerCell<f32>,
    /// In a video, a hole in which a new disc shows with nothing under it.
    pub(crate) hanging: Option<Cell>,
}

impl Reading {
    /// The discs, with the board standing upright.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How sure the reader is of a cell, from 0 to 1. The marker method has no doubts, and gives 1.
    pub fn confidence(&self, cell: Cell) -> f32 {
        self.confidence[cell.index()]
    }

    /// The pixel at the centre of a cell's hole.
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        self.pose.hole(cell).into()
    }

    /// The pixel at which a disc enters a column. It is estimated from the holes, and may lie
    /// outside the picture.
    pub fn mouth(&self, column: Column) -> [f32; 2] {
        self.pose.mouth(column).into()
    }
}

/// A method's answer. A refusal keeps what was found, for the overlay and the tracker.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Read(Reading),
    /// The cells were seen, but the best guess is not fit to give.
    Doubted {
        guess: Reading,
        refusal: Refusal,
    },
    /// No cells were read. The landmarks are the pixels of any holes or markers.
    Unread {
        landmarks: Vec<Vec2>,
        refusal: Refusal,
    },
}

impl Outcome {
    pub fn new(guess: Reading, objection: Option<Refusal>) -> Self {
        match objection {
            None => Self::Read(guess),
            Some(refusal) => Self::Doubted { guess, refusal },
        }
    }

    pub fn unread(refusal: Refusal) -> Self {
        Self::Unread { landmarks: Vec::new(), refusal }
    }

    /// The likeliest reading, whether or not it was refused.
    pub fn guess(&self) -> Option<&Reading> {
        match self {
            Self::Read(guess) | Self::Doubted { guess, .. } => Some(guess),
            Self::Unread { .. } => None,
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Read(_) => None,
            Self::Doubted { refusal, .. } | Self::Unread { refusal, .. } => Some(refusal),
        }
    }

    pub fn into_result(self) -> Result<Reading, Refusal> {
        match self {
            Self::Read(reading) => Ok(reading),
            Self::Doubted { refusal, .. } | Self::Unread { refusal, .. } => Err(refusal),
        }
    }
}
