//! From the picture's mean over each cell to the target.

use boardlens_picture::Mean;

use super::{Design, contrast, reach};
use crate::{Problem, Target, names::named, palette::colour_of};

/// How a picture's greys are adjusted before they are matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Into the tones that this game, these counts and these pieces can reach, with local contrast.
    #[default]
    Fit,
    /// The darkest cell becomes black and the brightest white. A flat picture stays as it is.
    Stretch,
    /// The greys stay as they are.
    None,
}

named!(Tone, "tone", { Fit => "fit", Stretch => "stretch", None => "none" });

/// Such a cell stays empty, and has no say in the tones.
pub(super) fn is_transparent(mean: Mean) -> bool {
    mean.opacity() < 0.5
}

impl Design {
    pub(super) fn target(&self, problem: &Problem, means: &[Mean]) -> Target {
        let (shape, board) = (problem.shape(), problem.looks[usize::from(problem.rules.empty())]);
        let importance: Vec<f64> = (0..shape.cells())
            .map(|cell| if is_transparent(means[cell]) { 0.0 } else { problem.gain(cell).powi(2) })
            .collect();
        let mut greys: Vec<f64> = means
            .iter()
            .map(|mean| if self.invert { 1.0 - mean.grey() } else { mean.grey() })
            .collect();
        if self.tone != Tone::None {
            let (black, white) =
                extremes(&greys, &importance, if self.tone == Tone::Fit { 0.004 } else { 0.0 });
            greys
                .iter_mut()
                .for_each(|grey| *grey = ((*grey - black) / (white - black)).clamp(0.0, 1.0));
        }
        if self.tone == Tone::Fit {
            greys = contrast::enhance(shape, &greys, &importance);
        }
        if self.brightness != 0.0 || self.contrast != 0.0 {
            // Bending the curve, where a shift would be undone by equal counts.
            let (bend, slope) =
                (2.0_f64.powf(-self.brightness / 50.0), 2.0_f64.powf(self.contrast / 50.0));
            greys.iter_mut().for_each(|grey| {
                *grey = 0.5 + slope * (grey.max(0.0).powf(bend) + grey.min(0.0) - 0.5)
            });
        }
        if self.tone == Tone::Fit {
            greys = reach::reach(problem, &greys, &importance);
        }
        let over_board = |cell: usize, channel: usize, value: f64| {
            // Rounding can leave an opaque cell a hair short of one, which must not move its value.
            let shown =
                Some(means[cell].opacity()).filter(|&opacity| opacity < 1.0 - 1e-9).unwrap_or(1.0);
            if importance[cell] == 0.0 {
                board[channel]
            } else {
                value + (board[channel] - value) * (1.0 - shown)
            }
        };
        let vividness =
            if self.tone == Tone::Fit { 1.25 } else { 1.0 } * if self.invert { -1.0 } else { 1.0 };
        let chroma = |cell: usize| {
            [1, 2].map(|channel| {
                over_board(cell, channel, vividness * colour_of(means[cell].rgb())[channel])
            })
        };
        Target {
            shape,
            greys: greys
                .iter()
                .enumerate()
                .map(|(cell, grey)| over_board(cell, 0, grey.clamp(0.0, 1.0)))
                .collect(),
            chroma: if problem.palette.is_coloured() {
                (0..shape.cells()).map(chroma).collect()
            } else {
                Vec::new()
            },
        }
    }
}

/// The greys that stretching takes to black and white, leaving out this share of cells at each end.
fn extremes(greys: &[f64], importance: &[f64], outliers: f64) -> (f64, f64) {
    /// Averaging a flat picture leaves rounding errors, which must not be stretched into a pattern.
    const FLAT: f64 = 1e-9;
    let mut visible: Vec<f64> = greys
        .iter()
        .zip(importance)
        .filter(|(_, importance)| **importance > 0.0)
        .map(|(&grey, _)| grey)
        .collect();
    visible.sort_unstable_by(f64::total_cmp);
    let ends = |skipped: usize| {
        Some((*visible.get(skipped)?, visible[visible.len() - 1 - skipped]))
            .filter(|(black, white)| white - black > FLAT)
    };
    ends((outliers * visible.len() as f64) as usize).or_else(|| ends(0)).unwrap_or((0.0, 1.0))
}
