//! From the picture's mean over each cell to the target.

use boardlens_picture::Mean;

use super::{Design, contrast, reach};
use crate::{
    Target,
    board::Shape,
    names::named,
    palette::colour_of,
    problem::{Materials, score::gain},
};

/// A cell that is less opaque than this counts as transparent.
const LEAST_OPACITY: f64 = 0.5;
/// The share of cells at each end of the greys that fitting lets go to black or to white.
const OUTLIERS: f64 = 0.004;
/// Fitting strengthens colours by this factor.
const VIVIDNESS: f64 = 1.25;
/// So much more brightness halves the gamma, and so much more contrast doubles the slope.
const ADJUSTMENT_TO_DOUBLE: f64 = 50.0;
/// Averaging leaves errors below this, which must not be taken for a pattern or for transparency.
const ROUNDING: f64 = 1e-9;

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
    mean.opacity() < LEAST_OPACITY
}

impl Design {
    /// What the cells should look like in these materials. `weights` is empty if all are one.
    pub(super) fn target(
        &self,
        materials: &Materials,
        shape: Shape,
        means: &[Mean],
        weights: &[f64],
    ) -> Target {
        let importance: Vec<f64> = (0..shape.cells())
            .map(|cell| if is_transparent(means[cell]) { 0.0 } else { gain(weights, cell).powi(2) })
            .collect();
        let board = materials.bare_look();
        let greys = self.greys(materials, shape, means, &importance);
        let grey = |(grey, &mean): (f64, &Mean)| over(board[0], grey.clamp(0.0, 1.0), mean);

        let vividness = if self.tone == Tone::Fit { VIVIDNESS } else { 1.0 };
        let saturation = if self.invert { -vividness } else { vividness };
        let chroma = |&mean: &Mean| {
            let colour = colour_of(mean.rgb());
            [1, 2].map(|channel| over(board[channel], saturation * colour[channel], mean))
        };
        let is_coloured = materials.palette.is_coloured();
        Target {
            shape,
            greys: greys.into_iter().zip(means).map(grey).collect(),
            chroma: if is_coloured { means.iter().map(chroma).collect() } else { Vec::new() },
        }
    }

    /// Each cell's brightness, toned and adjusted.
    fn greys(
        &self,
        materials: &Materials,
        shape: Shape,
        means: &[Mean],
        importance: &[f64],
    ) -> Vec<f64> {
        let grey = |mean: &Mean| if self.invert { 1.0 - mean.grey() } else { mean.grey() };
        let mut greys: Vec<f64> = means.iter().map(grey).collect();
        match self.tone {
            Tone::None => self.adjust(&mut greys),
            Tone::Stretch => {
                stretch(&mut greys, importance, 0.0);
                self.adjust(&mut greys);
            }
            Tone::Fit => {
                stretch(&mut greys, importance, OUTLIERS);
                greys = contrast::enhance(shape, &greys, importance);
                self.adjust(&mut greys);
                greys = reach::reach(materials, self.objective, shape, &greys, importance);
            }
        }
        greys
    }

    /// Applies the chosen brightness and contrast.
    pub(super) fn adjust(&self, greys: &mut [f64]) {
        if self.brightness == 0.0 && self.contrast == 0.0 {
            return;
        }
        // Brightness is a gamma, since a shift would be undone by equal counts.
        let gamma = 2.0_f64.powf(-self.brightness / ADJUSTMENT_TO_DOUBLE);
        let slope = 2.0_f64.powf(self.contrast / ADJUSTMENT_TO_DOUBLE);
        for grey in greys {
            let brightened = if *grey > 0.0 { grey.powf(gamma) } else { *grey };
            *grey = 0.5 + slope * (brightened - 0.5);
        }
    }
}

/// Alpha compositing: one channel of a cell, laid over the board.
fn over(board: f64, value: f64, mean: Mean) -> f64 {
    if is_transparent(mean) {
        return board;
    }
    let clear = if mean.opacity() < 1.0 - ROUNDING { 1.0 - mean.opacity() } else { 0.0 };
    value + (board - value) * clear
}

/// Stretches the greys from black to white, clipping this share of cells at each end.
pub(super) fn stretch(greys: &mut [f64], importance: &[f64], outliers: f64) {
    let mut visible: Vec<f64> =
        (0..greys.len()).filter(|&cell| importance[cell] > 0.0).map(|cell| greys[cell]).collect();
    visible.sort_unstable_by(f64::total_cmp);
    let ends = |clipped: usize| {
        let black = *visible.get(clipped)?;
        let white = visible[visible.len() - 1 - clipped];
        (white - black > ROUNDING).then_some((black, white))
    };
    let clipped = (outliers * visible.len() as f64) as usize;
    let (black, white) = ends(clipped).or_else(|| ends(0)).unwrap_or((0.0, 1.0));
    for grey in greys {
        *grey = ((*grey - black) / (white - black)).clamp(0.0, 1.0);
    }
}
