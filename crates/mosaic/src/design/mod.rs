//! From a picture and an artist's choices to a [`Problem`].

mod contrast;
mod demand;
mod focus;
mod graphic;
mod hues;
mod ideal;
mod lines;
mod plane;
mod reach;
mod sampling;
mod selection;
mod size;
mod subject;
mod tone;

use boardlens_picture::{Mean, Picture};
pub use demand::Demand;
pub use ideal::{Ideal, Shortfall};
pub use selection::{Selection, Stock};
pub use size::{ParseSizeError, Size};
pub use subject::Subject;
pub use tone::Tone;

use self::sampling::{Crop, Sampling, overlap};
use crate::{
    Layout, Objective, Palette, Point, Problem, ProblemError, Rules, TargetError,
    board::Shape,
    problem::{BLURS, Materials, check_pin},
};

/// How much more a cell counts under the white of a mask than under its black.
const MASK_WEIGHT: f64 = 8.0;
/// The eye blurs by about a quarter of a degree, which is one cell from this many cells away.
const CELLS_TO_THE_EYE: f64 = 230.0;
/// A board with a shorter side than this is looked at from closer by, down to this blur in cells.
const SMALL_SIDE: f64 = 40.0;
const LEAST_USUAL_BLUR: f64 = 0.6;
/// The same for a board that is seen closely.
const SMALL_SIDE_CLOSELY: f64 = 70.0;
const LEAST_CLOSE_BLUR: f64 = 0.5;
/// A crop may overshoot the picture by this fraction, as rounding can, and must be larger than it.
const CROP_ROUNDING: f64 = 1e-9;
/// A mask's height may be off by a pixel and this share, as in a smaller copy of the picture.
const MASK_TOLERANCE: f64 = 0.02;

/// Why a design gives no problem.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum DesignError {
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error("the crop must have a width and a height, and lie within the picture, which is {}×{} pixels", picture[0], picture[1])]
    #[non_exhaustive]
    Crop { picture: [u32; 2] },
    #[error("at this spacing, choose a distance from {:.2} to {:.2} metres", nearest + 0.005, furthest - 0.005)]
    #[non_exhaustive]
    Distance { nearest: f64, furthest: f64 },
    #[error("brightness and contrast go from -{0} to {0}", Design::MOST_ADJUSTMENT)]
    Adjustment,
    #[error("the mask is {}×{} pixels and the picture {}×{}; paint the mask over the whole picture, so that both have one shape", mask[0], mask[1], picture[0], picture[1])]
    #[non_exhaustive]
    MaskShape { mask: [u32; 2], picture: [u32; 2] },
}

/// The choices that make a picture into a problem.
///
/// ```
/// use boardlens_mosaic::{Design, Game, Layout, Palette, Rules};
/// use boardlens_picture::Picture;
///
/// // Two Go boards side by side, and one set of stones between them.
/// let design = Design::new(Rules::new(Game::Go, 2)?.with_handicap(None))
///     .layout(Layout::go_boards([2, 1])?)
///     .palette(Palette::preset("slate-and-shell")?)
///     .limits(vec![Some(181), Some(180)]);
/// let problem = design.problem(&Picture::decode(b"P2 3 1 2  0 1 2\n")?)?;
/// assert_eq!([problem.target().cols(), problem.target().rows()], [38, 19]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Design {
    rules: Rules,
    objective: Objective,
    tone: Tone,
    subject: Subject,
    size: Option<Size>,
    layout: Layout,
    palette: Option<Palette>,
    limits: Option<Vec<Option<usize>>>,
    board_limits: Option<Vec<Option<usize>>>,
    filled: bool,
    distance: Option<f64>,
    is_seen_closely: bool,
    crop: Crop,
    heads: Vec<Crop>,
    is_grid_fitted: bool,
    brightness: f64,
    contrast: f64,
    invert: bool,
    mask: Option<Picture>,
    pins: Vec<(Point, u8)>,
}

impl Design {
    /// The cells along the longer side of a single board, unless a size is chosen.
    pub const DEFAULT_SIZE: usize = 96;
    /// The cells each way on each of several boards, unless a size is chosen.
    pub const DEFAULT_BOARD_SIZE: usize = 19;

    /// How far brightness and contrast may be changed, either way.
    pub const MOST_ADJUSTMENT: f64 = 100.0;

    /// The defaults, for these rules.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            objective: Objective::default(),
            tone: Tone::default(),
            subject: Subject::default(),
            size: None,
            layout: Layout::default(),
            palette: None,
            limits: None,
            board_limits: None,
            filled: false,
            distance: None,
            is_seen_closely: false,
            crop: [0.0, 0.0, 1.0, 1.0],
            heads: Vec::new(),
            is_grid_fitted: false,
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

    /// The most pieces that each player may use on any one board, from the darkest.
    #[must_use]
    pub fn board_limits(self, limits: Vec<Option<usize>>) -> Self {
        Self { board_limits: Some(limits), ..self }
    }

    /// Leaves no cell bare, except where the picture is transparent or a cell is pinned so.
    #[must_use]
    pub fn fill(self, filled: bool) -> Self {
        Self { filled, ..self }
    }

    /// How far away the viewer stands, in metres, for the eye objective.
    #[must_use]
    pub fn distance(self, metres: f64) -> Self {
        Self { distance: Some(metres), ..self }
    }

    /// Unless a distance is chosen, has a board of under 70×70 seen from closer by, as one on a
    /// table is. Its shapes are then bolder, and less dithered.
    #[must_use]
    pub fn seen_closely(self, is_seen_closely: bool) -> Self {
        Self { is_seen_closely, ..self }
    }

    /// Uses only this part: its left, top, width and height, as fractions of the picture.
    #[must_use]
    pub fn crop(self, crop: [f64; 4]) -> Self {
        Self { crop, ..self }
    }

    /// Where the heads are in a photo, in the form that [`crop`](Self::crop) takes. Tones are then
    /// fitted to them, and the ground around them is kept quiet.
    #[must_use]
    pub fn heads(self, mut heads: Vec<[f64; 4]>) -> Self {
        heads.retain(|head| head.iter().all(|part| part.is_finite()) && head[2].min(head[3]) > 0.0);
        Self { heads, ..self }
    }

    /// Lets a graphic be moved by up to half a cell and scaled by a few percent, so that its edges
    /// fall between cells; and be shrunk by up to a quarter, if its shapes would else be hollow.
    #[must_use]
    pub fn grid_fitted(self, is_grid_fitted: bool) -> Self {
        Self { is_grid_fitted, ..self }
    }

    /// Brightens the picture, or does the opposite if negative.
    #[must_use]
    pub fn brightness(self, brightness: f64) -> Self {
        Self { brightness, ..self }
    }

    /// Raises the picture's contrast, or does the opposite if negative.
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

    /// The part of this picture that the mosaic will show, in the form that [`crop`](Self::crop) takes.
    pub fn shown_part(&self, picture: &Picture) -> Result<[f64; 4], DesignError> {
        let sampling = self.sampling(picture)?;
        Ok(match self.graphic(picture) {
            Some(graphic) => overlap(self.window(picture, &graphic, &sampling, 1.0), sampling.crop),
            None => sampling.extent(),
        })
    }

    fn sampling(&self, picture: &Picture) -> Result<Sampling, DesignError> {
        self.check(picture)?;
        let usual =
            if self.layout.count() > 1 { Self::DEFAULT_BOARD_SIZE } else { Self::DEFAULT_SIZE };
        Ok(Sampling::new(
            picture,
            self.crop,
            self.size.unwrap_or(Size::Longer(usual)),
            self.layout,
        )?)
    }

    /// Averages the picture over each cell, exactly, and tones it. Transparent cells stay empty.
    /// A [graphic](Subject::Graphic) is matched ink by ink instead, and by the cell objective in
    /// place of the eye's unless a distance is chosen.
    pub fn problem(&self, picture: &Picture) -> Result<Problem, DesignError> {
        // Every choice is checked before any work on the pixels.
        let sampling = self.sampling(picture)?;
        let shape = sampling.shape;
        let materials = self.materials()?;
        let blur = self.blur(shape)?;
        for &(point, shade) in &self.pins {
            check_pin(shape, &self.rules, point, shade)?;
        }

        let mut problem = match self.graphic(picture) {
            Some(graphic) => self.graphic_problem(picture, &graphic, &sampling, materials)?,
            None => self.photo_problem(picture, &sampling, materials)?,
        };
        if let Some(blur) = blur.filter(|_| problem.objective == Objective::Eye) {
            problem = problem.with_blur(blur)?;
        }
        for &(point, shade) in &self.pins {
            problem = problem.with_pin(point, shade)?;
        }
        Ok(problem)
    }

    fn photo_problem(
        &self,
        picture: &Picture,
        sampling: &Sampling,
        materials: Materials,
    ) -> Result<Problem, ProblemError> {
        let shape = sampling.shape;
        let means = sampling.means(picture);
        let weights = match &self.mask {
            Some(mask) => sampling.means(mask).into_iter().map(weight_under).collect(),
            None => Vec::new(),
        };
        let target = self.target(&materials, sampling, picture, &means, &weights);

        let mut problem = Problem::in_materials(target, materials, self.objective)?;
        problem.region = Some(sampling.extent());
        if !weights.is_empty() {
            problem = problem.with_weights(weights)?;
        }
        let empty = problem.rules.empty();
        for cell in (0..shape.cells()).filter(|&cell| tone::is_transparent(means[cell])) {
            problem = problem.with_pin(shape.point(cell), empty)?;
        }
        Ok(problem)
    }

    fn materials(&self) -> Result<Materials, ProblemError> {
        let palette = self.palette.clone().unwrap_or_else(|| Palette::thesis(&self.rules));
        let mut materials = Materials::new(self.rules, palette, self.layout)?;
        materials.filled = self.filled;
        if let Some(limits) = &self.board_limits {
            materials = materials.with_board_limits(limits)?;
        }
        match &self.limits {
            Some(limits) => materials.with_limits(limits),
            None => Ok(materials),
        }
    }

    /// The eye's blur as σ in cells, if that is the objective.
    fn blur(&self, shape: Shape) -> Result<Option<f64>, DesignError> {
        if self.objective != Objective::Eye {
            return Ok(None);
        }
        let Some(metres) = self.distance else {
            let side = (shape.cells() as f64).sqrt();
            let blur = if self.is_seen_closely {
                (side / SMALL_SIDE_CLOSELY).sqrt().max(LEAST_CLOSE_BLUR)
            } else {
                (side / SMALL_SIDE).sqrt().max(LEAST_USUAL_BLUR)
            };
            return Ok(Some(blur.min(1.0)));
        };
        let metres_a_cell_of_blur = metres_a_cell_of_blur(&self.layout);
        let blur = metres / metres_a_cell_of_blur;
        if !BLURS.contains(&blur) {
            return Err(DesignError::Distance {
                nearest: BLURS.start() * metres_a_cell_of_blur,
                furthest: BLURS.end() * metres_a_cell_of_blur,
            });
        }
        Ok(Some(blur))
    }

    fn check(&self, picture: &Picture) -> Result<(), DesignError> {
        let picture = [picture.width(), picture.height()];
        let [left, top, width, height] = self.crop;
        let fits = |start: f64, length: f64| {
            start >= 0.0 && length > CROP_ROUNDING && start + length <= 1.0 + CROP_ROUNDING
        };
        if !fits(left, width) || !fits(top, height) {
            return Err(DesignError::Crop { picture });
        }
        let in_range = |adjustment: f64| adjustment.abs() <= Self::MOST_ADJUSTMENT;
        if !in_range(self.brightness) || !in_range(self.contrast) {
            return Err(DesignError::Adjustment);
        }
        if let Some(mask) = &self.mask {
            let mask = [mask.width(), mask.height()];
            let expected = f64::from(picture[1]) * f64::from(mask[0]) / f64::from(picture[0]);
            if (f64::from(mask[1]) - expected).abs() > 1.0 + MASK_TOLERANCE * expected {
                return Err(DesignError::MaskShape { mask, picture });
            }
        }
        Ok(())
    }
}

impl Problem {
    /// The [distance](Design::distance) in metres that its blur stands for, under the eye objective.
    pub fn distance(&self) -> Option<f64> {
        (self.objective == Objective::Eye).then(|| self.blur * metres_a_cell_of_blur(&self.layout))
    }
}

fn metres_a_cell_of_blur(layout: &Layout) -> f64 {
    CELLS_TO_THE_EYE * layout.blur_unit() / 1e3
}

/// The weight of a cell under this part of a mask. Hundredths keep a saved mosaic short.
fn weight_under(mask: Mean) -> f64 {
    let weight = 1.0 + (MASK_WEIGHT - 1.0) * mask.grey() * mask.opacity();
    (weight * 100.0).round() / 100.0
}
