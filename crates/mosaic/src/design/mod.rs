//! From a picture and an artist's choices to a [`Problem`].

mod contrast;
mod reach;
mod sampling;
mod size;

use boardlens_picture::{Mean, Picture};
pub use size::{ParseSizeError, Size};

use self::sampling::{Crop, Sampling};
use crate::{
    Layout, Objective, Palette, Point, Problem, ProblemError, Rules, Target, TargetError,
    names::named, palette::colour_of, problem::BLURS,
};

/// How much more a cell counts under the white of a mask than under its black.
const MASK_WEIGHT: f64 = 8.0;
/// The eye blurs by about a quarter of a degree, which is one cell from this many cells away.
const CELLS_TO_THE_EYE: f64 = 230.0;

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

/// Why a design gives no problem.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum DesignError {
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error("the crop must have a width and a height, and lie within the picture")]
    Crop,
    #[error("at this spacing, choose a distance from {:.2} to {:.2} metres", nearest + 0.005, furthest - 0.005)]
    Distance { nearest: f64, furthest: f64 },
    #[error("brightness and contrast go from -100 to 100")]
    Adjustment,
    #[error("the mask is {}×{} pixels and the picture {}×{}; paint the mask over the whole picture, so that both have one shape", mask[0], mask[1], picture[0], picture[1])]
    MaskShape { mask: [u32; 2], picture: [u32; 2] },
}

/// The choices that make a picture into a problem.
#[derive(Clone, Debug)]
pub struct Design {
    rules: Rules,
    objective: Objective,
    tone: Tone,
    size: Option<Size>,
    layout: Layout,
    palette: Option<Palette>,
    limits: Option<Vec<Option<usize>>>,
    distance: Option<f64>,
    crop: Crop,
    brightness: f64,
    contrast: f64,
    invert: bool,
    mask: Option<Picture>,
    pins: Vec<(Point, u8)>,
}

impl Design {
    /// The cells along the longer side of a single board, unless a size is chosen. Each of several
    /// boards has 19 each way.
    pub const DEFAULT_SIZE: usize = 96;

    /// The defaults, for these rules.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            objective: Objective::default(),
            tone: Tone::default(),
            size: None,
            layout: Layout::default(),
            palette: None,
            limits: None,
            distance: None,
            crop: [0.0, 0.0, 1.0, 1.0],
            brightness: 0.0,
            contrast: 0.0,
            invert: false,
            mask: None,
            pins: Vec::new(),
        }
    }

    /// How error is measured.
    #[must_use]
    pub fn objective(self, objective: Objective) -> Self {
        Self { objective, ..self }
    }

    /// How the picture's greys are adjusted.
    #[must_use]
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The size of the board, or of each of several.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The boards to spread the picture over. What falls on their margins is left out.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The colours of the board and the pieces.
    #[must_use]
    pub fn palette(self, palette: Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// The most pieces that each player may use, from the darkest.
    #[must_use]
    pub fn limits(self, limits: Vec<Option<usize>>) -> Self {
        Self { limits: Some(limits), ..self }
    }

    /// How far away the viewer stands, in metres, for the eye objective.
    #[must_use]
    pub fn distance(self, metres: f64) -> Self {
        Self { distance: Some(metres), ..self }
    }

    /// Uses only this part: its left, top, width and height, as fractions of the picture.
    #[must_use]
    pub fn crop(self, crop: [f64; 4]) -> Self {
        Self { crop, ..self }
    }

    /// Brightens the picture, from -100 to 100.
    #[must_use]
    pub fn brightness(self, brightness: f64) -> Self {
        Self { brightness, ..self }
    }

    /// Raises the picture's contrast, from -100 to 100.
    #[must_use]
    pub fn contrast(self, contrast: f64) -> Self {
        Self { contrast, ..self }
    }

    /// Uses the picture's negative.
    #[must_use]
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// A picture of the same shape, white where a close match matters most.
    #[must_use]
    pub fn mask(self, mask: Picture) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Fixes a cell's shade.
    #[must_use]
    pub fn pin(mut self, point: Point, shade: u8) -> Self {
        self.pins.push((point, shade));
        self
    }

    /// The columns and rows that the board for this picture will have. It costs nothing to ask.
    pub fn board_size(&self, picture: &Picture) -> Result<[usize; 2], DesignError> {
        let shape = self.sampling(picture)?.shape;
        Ok([shape.cols, shape.rows])
    }

    fn sampling(&self, picture: &Picture) -> Result<Sampling, DesignError> {
        self.check(picture)?;
        let usual = if self.layout.count() > 1 { 19 } else { Self::DEFAULT_SIZE };
        Ok(Sampling::new(
            picture,
            self.crop,
            self.size.unwrap_or(Size::Longer(usual)),
            self.layout,
        )?)
    }

    /// Averages the picture over each cell, exactly, and tones it. Transparent cells stay empty.
    pub fn problem(&self, picture: &Picture) -> Result<Problem, DesignError> {
        let sampling = self.sampling(picture)?;
        let (shape, means) = (sampling.shape, sampling.means(picture));
        let untoned = Target { shape, greys: Vec::new(), chroma: Vec::new() };
        let mut problem =
            Problem::new(untoned, self.rules, self.objective).with_layout(self.layout)?;
        if let Some(palette) = &self.palette {
            problem = problem.with_palette(palette.clone())?;
        }
        if let Some(limits) = &self.limits {
            problem = problem.with_limits(limits)?;
        }
        // A small board is looked at from closer by.
        let usual_blur = ((shape.cells() as f64).sqrt() / 40.0).sqrt().clamp(0.6, 1.0);
        let metres_a_blur = CELLS_TO_THE_EYE * self.layout.spacing()[0] / 1e3;
        if self.objective == Objective::Eye {
            let [nearest, furthest] = [BLURS.start(), BLURS.end()].map(|blur| blur * metres_a_blur);
            let blur = self.distance.map_or(usual_blur, |metres| metres / metres_a_blur);
            problem =
                problem.with_blur(blur).map_err(|_| DesignError::Distance { nearest, furthest })?;
        }
        if let Some(mask) = &self.mask {
            let weight = |mean: &Mean| {
                ((1.0 + (MASK_WEIGHT - 1.0) * mean.grey() * mean.opacity()) * 100.0).round() / 100.0
            };
            problem = problem.with_weights(sampling.means(mask).iter().map(weight).collect())?;
        }
        let transparent = (0..shape.cells()).filter(|&cell| means[cell].opacity() < 0.5);
        let empty = problem.rules.empty();
        for (point, shade) in
            transparent.map(|cell| (shape.point(cell), empty)).chain(self.pins.iter().copied())
        {
            problem = problem.with_pin(point, shade)?;
        }
        problem.target = self.target(&problem, &means);
        Ok(problem)
    }

    fn check(&self, picture: &Picture) -> Result<(), DesignError> {
        let fits =
            |start: f64, length: f64| start >= 0.0 && length > 1e-9 && start + length <= 1.0 + 1e-9;
        if !fits(self.crop[0], self.crop[2]) || !fits(self.crop[1], self.crop[3]) {
            return Err(DesignError::Crop);
        }
        if !(self.brightness.abs() <= 100.0 && self.contrast.abs() <= 100.0) {
            return Err(DesignError::Adjustment);
        }
        let [mask, picture] = [self.mask.as_ref().unwrap_or(picture), picture]
            .map(|either| [either.width(), either.height()]);
        // A smaller copy of the picture has its sides rounded to whole pixels.
        let height = f64::from(picture[1]) * f64::from(mask[0]) / f64::from(picture[0]);
        ((f64::from(mask[1]) - height).abs() <= 1.0 + 0.02 * height)
            .then_some(())
            .ok_or(DesignError::MaskShape { mask, picture })
    }

    fn target(&self, problem: &Problem, means: &[Mean]) -> Target {
        let (shape, board) = (problem.shape(), problem.looks[usize::from(problem.rules.empty())]);
        let importance: Vec<f64> = (0..shape.cells())
            .map(|cell| if means[cell].opacity() < 0.5 { 0.0 } else { problem.gain(cell).powi(2) })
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
