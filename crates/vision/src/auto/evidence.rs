//! What is believed about one cell.

use glam::{Vec3, Vec4};

use crate::net::sigmoid;

/// How many times the network looks at a board that is not plain.
pub(super) const LOOKS: usize = 4;

/// The four probabilities sum to one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    pub empty: f32,
    pub disc: f32,
    pub falling: f32,
    /// Covered, or not a hole at all.
    pub hidden: f32,
    /// The disc's sRGB colour in white light, from 0 to 1.
    pub colour: Vec3,
    /// For each look, a place near that of the same player's other discs.
    pub kinship: [Vec4; LOOKS],
}

impl Evidence {
    /// With these log odds for a disc weighed in.
    pub fn with_odds(self, odds: f32) -> Self {
        // The network is never taken to be surer than this, so that it can be outvoted.
        const DOUBT: f32 = 0.0005;
        let disc = (self.disc + self.hidden / 2.0 + DOUBT) * sigmoid(odds);
        let empty = (self.empty + self.hidden / 2.0 + DOUBT) * sigmoid(-odds);
        let share = (1.0 - self.hidden - self.falling).max(0.0) / (disc + empty);
        Self { disc: disc * share, empty: empty * share, ..self }
    }

    /// The log odds that two discs are one player's.
    pub fn same_player(&self, other: &Self) -> f32 {
        // The weights were trained with this `SAME_PLAYER`, in training/train.py.
        const SAME_PLAYER: f32 = 6.0;
        let distances =
            self.kinship.iter().zip(other.kinship).map(|(own, other)| own.distance_squared(other));
        SAME_PLAYER - distances.sum::<f32>() / LOOKS as f32
    }
}
