//! From the picture's mean over each cell to the target.

use boardlens_picture::{Mean, Picture};

use super::{
    Design, contrast, focus::Focus, hues::Mixer, lines, plane::Cells, reach::Gamut,
    sampling::Sampling,
};
use crate::{
    Target,
    names::named,
    palette::{Colour, colour_of},
    problem::{Materials, score::gain},
};

/// A cell that is less opaque than this counts as transparent.
const LEAST_OPACITY: f64 = 0.5;
/// The share of cells at each end of the greys that fitting lets go to black or to white.
const OUTLIERS: f64 = 0.004;
/// Hues tell things apart too, so coloured pieces take only this share of the added contrast. A
/// plain ground takes none, and so keeps its colour.
const ENHANCEMENT_IN_COLOUR: f64 = 0.6;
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
        sampling: &Sampling,
        picture: &Picture,
        means: &[Mean],
        weights: &[f64],
    ) -> Target {
        let shape = sampling.shape;
        let importance: Vec<f64> = (0..shape.cells())
            .map(|cell| if is_transparent(means[cell]) { 0.0 } else { gain(weights, cell).powi(2) })
            .collect();
        let colours = if self.tone == Tone::Fit {
            let lines = lines::darkening(sampling, picture, |mean| self.colour(mean)[0]);
            let cells = Cells { shape, importance: &importance };
            let focus = Focus::new(cells, sampling.extent(), &self.heads);
            self.fitted(materials, cells, &focus, means, &lines)
        } else {
            self.plain(means, &importance)
        };

        let board = materials.bare_look();
        let mut target = Target { shape, greys: Vec::new(), chroma: Vec::new() };
        let is_coloured = materials.palette.is_coloured();
        for ([grey, blue, red], &mean) in colours.into_iter().zip(means) {
            target.greys.push(over(board[0], grey.clamp(0.0, 1.0), mean));
            if is_coloured {
                target.chroma.push([over(board[1], blue, mean), over(board[2], red, mean)]);
            }
        }
        target
    }

    /// A cell's colour in the picture, or in its negative.
    fn colour(&self, mean: &Mean) -> Colour {
        let [_, blue, red] = colour_of(mean.rgb());
        if self.invert { [1.0 - mean.grey(), -blue, -red] } else { [mean.grey(), blue, red] }
    }

    /// Each cell's colour under a tone that takes no account of the materials.
    fn plain(&self, means: &[Mean], importance: &[f64]) -> Vec<Colour> {
        let mut colours: Vec<Colour> = means.iter().map(|mean| self.colour(mean)).collect();
        let mut greys: Vec<f64> = colours.iter().map(|colour| colour[0]).collect();
        if self.tone == Tone::Stretch {
            stretch(&mut greys, importance, 0.0);
        }
        self.adjust(&mut greys);
        for (colour, grey) in colours.iter_mut().zip(greys) {
            colour[0] = grey;
        }
        colours
    }

    /// Each cell's colour, fitted to the materials. `lines` darkens the cells that hold thin lines.
    fn fitted(
        &self,
        materials: &Materials,
        cells: Cells,
        focus: &Focus,
        means: &[Mean],
        lines: &[f64],
    ) -> Vec<Colour> {
        let mut greys = cells.map(|cell| self.colour(&means[cell])[0] - lines[cell]);
        stretch(&mut greys, cells.importance, OUTLIERS);
        let greys = focus.quieted(cells, &greys);
        let gamut = Gamut::new(materials, cells);
        let mut enhanced = contrast::enhance(cells, &greys, &focus.nearness, gamut.middle());
        let is_coloured = materials.palette.is_coloured();
        if is_coloured {
            enhanced.greys = cells.map(|cell| {
                let share = ENHANCEMENT_IN_COLOUR * (1.0 - enhanced.calm[cell]);
                greys[cell] + share * (enhanced.greys[cell] - greys[cell])
            });
        }
        self.adjust(&mut enhanced.greys);
        let tones = gamut.tones(&enhanced, self.objective);
        if !is_coloured {
            return tones.into_iter().map(|tone| [tone, 0.0, 0.0]).collect();
        }
        let mixer = Mixer::new(materials);
        let look =
            |cell: usize| mixer.look(self.colour(&means[cell]), tones[cell], enhanced.calm[cell]);
        (0..tones.len()).map(look).collect()
    }

    /// Applies the chosen brightness and contrast.
    pub(super) fn adjust(&self, greys: &mut [f64]) {
        if self.brightness == 0.0 && self.contrast == 0.0 {
            return;
        }
        // Brightness is a gamma, since a shift would be undone by equal counts.
        let gamma = libm::exp2(-self.brightness / ADJUSTMENT_TO_DOUBLE);
        let slope = libm::exp2(self.contrast / ADJUSTMENT_TO_DOUBLE);
        for grey in greys {
            let brightened = if *grey > 0.0 { libm::pow(*grey, gamma) } else { *grey };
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
