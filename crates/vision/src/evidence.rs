//! What a photo shows of each cell, before any rule or memory has a say.

use boardlens_perception::net::sigmoid;
use glam::{Vec3, Vec4};

use crate::{appearance::Appearance, board::PerCell};

/// How many views of a board the cell network is shown when it is in doubt.
pub(crate) const VIEWS: usize = 4;
/// The log odds that two discs with the same embedding are one player's. The weights were trained
/// with this value, in training/train.py.
const SAME_PLAYER: f32 = 6.0;
/// The network is never taken to be surer than this, so that it can be outvoted.
const LEAST_DOUBT: f32 = 0.0005;

/// What `observe` hands to `decide`.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub cells: PerCell<CellEvidence>,
    pub appearance: Appearance,
}

/// The cell network's view of one cell. The four probabilities sum to one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellEvidence {
    pub empty: f32,
    pub disc: f32,
    pub falling: f32,
    /// Covered, or not a hole at all.
    pub hidden: f32,
    /// The disc's sRGB colour in white light, from 0 to 1.
    pub colour: Vec3,
    /// The logarithm of the hole's colour in the photo, as in [`Appearance`].
    pub look: Vec3,
    /// For each view, a learned embedding in which one player's discs lie close together.
    pub embeddings: [Vec4; VIEWS],
}

impl CellEvidence {
    /// By Bayes' rule, with these prior log odds of a disc against an empty hole.
    pub fn with_odds(self, odds: f32) -> Self {
        let disc = (self.disc + self.hidden / 2.0 + LEAST_DOUBT) * sigmoid(odds);
        let empty = (self.empty + self.hidden / 2.0 + LEAST_DOUBT) * sigmoid(-odds);
        let share = (1.0 - self.hidden - self.falling).max(0.0) / (disc + empty);
        Self { disc: disc * share, empty: empty * share, ..self }
    }

    /// The log odds that two discs are one player's.
    pub fn same_player(&self, other: &Self) -> f32 {
        let pairs = self.embeddings.iter().zip(other.embeddings);
        SAME_PLAYER - pairs.map(|(a, b)| a.distance_squared(b)).sum::<f32>() / VIEWS as f32
    }
}

/// How many cells are more likely hidden than not.
pub(crate) fn count_hidden(cells: &PerCell<CellEvidence>) -> usize {
    cells.iter().filter(|cell| cell.hidden > 0.5).count()
}
