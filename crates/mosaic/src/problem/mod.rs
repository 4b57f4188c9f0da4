//! A target, the rules, the materials and an objective, together.

mod materials;
pub(crate) mod score;
mod variables;

use std::{borrow::Cow, ops::RangeInclusive};

pub(crate) use self::materials::Materials;
use crate::{
    Board, Layout, Objective, Palette, Point, Rules, Target, board::Shape, palette::Colour,
};

/// The eye's blur, as σ in cells, unless another is chosen.
const DEFAULT_BLUR: f64 = 1.0;
pub(crate) const BLURS: RangeInclusive<f64> = 0.3..=3.0;
const WEIGHTS: RangeInclusive<f64> = 0.01..=100.0;

/// A setting that does not fit the rest of the problem.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ProblemError {
    #[error("there are {players} players but {colours} piece colours; make them equal")]
    #[non_exhaustive]
    Colours { players: usize, colours: usize },
    #[error("there are {players} players but {limits} piece limits; give one for each")]
    #[non_exhaustive]
    Limits { players: usize, limits: usize },
    #[error("the weights must be one number for each cell, from {} to {}", WEIGHTS.start(), WEIGHTS.end())]
    Weights,
    #[error("the pin at {point} is off the board, which has {rows} rows and {cols} columns")]
    #[non_exhaustive]
    PinOffBoard { point: Point, rows: usize, cols: usize },
    #[error("the pin at {point} has shade {shade}, which is not in the palette")]
    #[non_exhaustive]
    PinShade { point: Point, shade: u8 },
    #[error("the eye's blur would be {0:.2} cells, but must be from {least} to {most}", least = BLURS.start(), most = BLURS.end())]
    Blur(f64),
    #[error("the mosaic does not divide evenly among its boards")]
    Boards,
    #[error("shades are numbered by the palette; choose it before any limits and pins")]
    LatePalette,
}

/// Everything that decides which board is best. Its parts always fit one another: each method that
/// changes one checks it against the rest.
///
/// A [`Design`](crate::Design) makes one from a picture. It can also be stated cell by cell:
///
/// ```
/// use boardlens_mosaic::{Game, Objective, Point, Problem, Rules, Solver, Target};
///
/// // Shade 0 is black, 1 the bare board, and 2 white.
/// let target = Target::from_rows(&[vec![0.0, 0.1, 0.2, 1.0]])?;
/// let rules = Rules::new(Game::Gomoku, 2)?.with_handicap(None);
/// let problem = Problem::new(target, rules, Objective::Cell)
///     .with_limits(&[Some(2), None])?
///     .with_pin(Point { row: 0, col: 2 }, 0)?;
/// assert_eq!(Solver::new().solve(&problem)?.board().shades(), [0, 1, 0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub(crate) target: Target,
    pub(crate) rules: Rules,
    pub(crate) objective: Objective,
    pub(crate) blur: f64,
    pub(crate) palette: Palette,
    pub(crate) layout: Layout,
    /// For each shade, the most pieces that may have it.
    pub(crate) limits: Vec<Option<usize>>,
    /// The same for each board alone.
    pub(crate) board_limits: Vec<Option<usize>>,
    /// Whether every cell must hold a piece, unless it is pinned bare.
    pub(crate) filled: bool,
    /// For each cell; empty if all are one.
    pub(crate) weights: Vec<f64>,
    /// For each cell, the shade that it must have; empty if none is pinned.
    pub(crate) pins: Vec<Option<u8>>,
    /// Whether the target is a graphic's, in which each cell wants exactly one shade.
    pub(crate) is_graphic: bool,
    /// Whether the eye sees several boards as one picture. Older saved mosaics were judged board by board.
    pub(crate) is_seamless: bool,
    /// How a cell of each shade looks.
    pub(crate) looks: Vec<Colour>,
    /// The part of a picture that the target shows.
    pub(crate) region: Option<[f64; 4]>,
}

impl Problem {
    /// One board in the thesis's greys. Any objective works with any rules.
    pub fn new(target: Target, rules: Rules, objective: Objective) -> Self {
        Self::assemble(target, Materials::thesis(rules), objective)
    }

    /// The target in these materials, with no weights or pins.
    pub(crate) fn in_materials(
        target: Target,
        materials: Materials,
        objective: Objective,
    ) -> Result<Self, ProblemError> {
        check_layout(target.shape, materials.layout)?;
        Ok(Self::assemble(target, materials, objective))
    }

    fn assemble(target: Target, materials: Materials, objective: Objective) -> Self {
        let Materials { rules, palette, layout, limits, board_limits, filled, looks } = materials;
        Self {
            target,
            rules,
            objective,
            blur: DEFAULT_BLUR,
            palette,
            layout,
            limits,
            board_limits,
            filled,
            weights: Vec::new(),
            pins: Vec::new(),
            region: None,
            is_graphic: false,
            is_seamless: true,
            looks,
        }
    }

    /// Uses these materials, and allows for the board that shows around each piece. Shades are
    /// numbered by the palette, so it comes before any limits and pins.
    pub fn with_palette(self, palette: Palette) -> Result<Self, ProblemError> {
        let Materials { rules, palette, looks, .. } =
            Materials::new(self.rules, palette, self.layout)?;
        if self.limited().next().is_some() || !self.pins.is_empty() {
            return Err(ProblemError::LatePalette);
        }
        Ok(Self { rules, palette, looks, ..self })
    }

    /// Spreads the mosaic over these boards. Each is a game of its own; piece limits are shared,
    /// and the eye objective looks across the seams.
    pub fn with_layout(self, layout: Layout) -> Result<Self, ProblemError> {
        check_layout(self.shape(), layout)?;
        let looks = materials::looks(self.rules.game(), &self.palette, layout);
        Ok(Self { layout, looks, ..self })
    }

    /// The most pieces that each player may use, from the darkest.
    pub fn with_limits(self, limits: &[Option<usize>]) -> Result<Self, ProblemError> {
        Ok(Self { limits: materials::limits_by_shade(&self.rules, limits)?, ..self })
    }

    /// The most pieces that each player may use on any one board, from the darkest.
    pub fn with_board_limits(self, limits: &[Option<usize>]) -> Result<Self, ProblemError> {
        Ok(Self { board_limits: materials::limits_by_shade(&self.rules, limits)?, ..self })
    }

    /// Whether every cell must hold a piece, unless it is pinned to the bare board's shade.
    #[must_use]
    pub fn with_fill(self, filled: bool) -> Self {
        Self { filled, ..self }
    }

    /// How much each cell's error counts, row by row.
    pub fn with_weights(self, weights: Vec<f64>) -> Result<Self, ProblemError> {
        let valid = weights.len() == self.shape().cells()
            && weights.iter().all(|weight| WEIGHTS.contains(weight));
        valid.then_some(Self { weights, ..self }).ok_or(ProblemError::Weights)
    }

    /// Fixes a cell's shade, which may be the bare board's.
    pub fn with_pin(mut self, point: Point, shade: u8) -> Result<Self, ProblemError> {
        let shape = self.shape();
        check_pin(shape, &self.rules, point, shade)?;
        self.pins.resize(shape.cells(), None);
        self.pins[shape.cell(point)] = Some(shade);
        Ok(self)
    }

    /// How far the eye objective blurs, as σ in cells.
    pub fn with_blur(self, blur: f64) -> Result<Self, ProblemError> {
        BLURS.contains(&blur).then_some(Self { blur, ..self }).ok_or(ProblemError::Blur(blur))
    }

    /// What the board should look like.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The left, top, width and height of the upright picture that the target shows, as shares of
    /// its sides. `None` if it was stated cell by cell, or saved without them.
    pub fn region(&self) -> Option<[f64; 4]> {
        self.region
    }

    /// Whether the picture was taken for a [graphic](crate::Subject::Graphic).
    pub fn is_graphic(&self) -> bool {
        self.is_graphic
    }

    /// What makes a board legal.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How error is measured.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// The colours of the board and the pieces.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The boards that the mosaic lies on.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The most pieces that each player may use, from the darkest.
    pub fn limits(&self) -> Vec<Option<usize>> {
        self.rules.player_shades().map(|shade| self.limits[usize::from(shade)]).collect()
    }

    /// The most pieces that each player may use on any one board, from the darkest.
    pub fn board_limits(&self) -> Vec<Option<usize>> {
        self.rules.player_shades().map(|shade| self.board_limits[usize::from(shade)]).collect()
    }

    /// Whether every cell must hold a piece, unless it is pinned bare.
    pub fn is_filled(&self) -> bool {
        self.filled
    }

    /// The columns and the rows of each of the boards.
    pub fn board_lines(&self) -> [usize; 2] {
        let Shape { cols, rows } = self.layout.board_shape(self.shape());
        [cols, rows]
    }

    /// How many ways there are to fill a 2×2 block, over all blocks; 0 under other objectives.
    /// Time and memory grow with it.
    pub fn patterns(&self) -> usize {
        self.blocks().saturating_mul(self.rules.block_patterns())
    }

    /// How many blocks the objective has, on all boards.
    pub(crate) fn blocks(&self) -> usize {
        let on_each = self.layout.board_shape(self.shape()).blocks();
        if self.objective == Objective::Block { self.layout.count() * on_each } else { 0 }
    }

    /// Whether the engine has a relaxation of it. Several boards get their bounds one by one.
    pub(crate) fn has_relaxation(&self) -> bool {
        self.objective.has_bound() && self.layout.count() == 1
    }

    /// Whether the boards share any limit.
    pub(crate) fn is_limited(&self) -> bool {
        self.limits.iter().any(Option::is_some)
    }

    /// Whether any count of pieces is restricted at all.
    pub(crate) fn restricts_counts(&self) -> bool {
        self.rules.handicap().is_some() || self.limited().next().is_some()
    }

    /// The handicap, or the number of cells if that is less.
    pub(crate) fn handicap(&self) -> Option<usize> {
        self.rules.handicap().map(|handicap| handicap.min(self.shape().cells()))
    }

    /// The most pieces that a shade may have, by its limit and the handicap, if the player with the
    /// fewest has so many.
    pub(crate) fn most_pieces(&self, shade: usize, fewest: usize) -> usize {
        self.rules.most_pieces(self.supply(shade), fewest, self.layout.count())
    }

    /// The most pieces that a shade may have in all, by both kinds of limit.
    fn supply(&self, shade: usize) -> Option<usize> {
        materials::supply(self.limits[shade], self.board_limits[shade], self.layout)
    }

    /// Each shade that has a limit of either kind, with its supply or the number of cells if that
    /// is less.
    pub(crate) fn limited(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rules.shades())
            .filter_map(|shade| Some((shade, self.supply(shade)?.min(self.shape().cells()))))
    }

    /// The same for the limits that the boards share.
    pub(crate) fn shared_limits(&self) -> impl Iterator<Item = (usize, usize)> {
        self.limits
            .iter()
            .enumerate()
            .filter_map(|(shade, limit)| Some((shade, (*limit)?.min(self.shape().cells()))))
    }

    pub(crate) fn shape(&self) -> Shape {
        self.target.shape
    }

    /// The board with no pieces but the pinned ones.
    pub(crate) fn bare_board(&self) -> Board {
        let shade = |cell| self.pin(cell).unwrap_or(self.rules.empty());
        Board { shape: self.shape(), shades: (0..self.shape().cells()).map(shade).collect() }
    }

    #[inline]
    pub(crate) fn pin(&self, cell: usize) -> Option<u8> {
        self.pins.get(cell).copied().flatten()
    }

    #[inline]
    pub(crate) fn allows(&self, cell: usize, shade: u8) -> bool {
        match self.pin(cell) {
            Some(pinned) => pinned == shade,
            None => !self.filled || shade != self.rules.empty(),
        }
    }

    /// The problem of one of the boards by itself, with all of the shared piece limits.
    pub(crate) fn part(&self, board: usize) -> Cow<'_, Self> {
        if self.layout.count() == 1 {
            return Cow::Borrowed(self);
        }
        fn pick<T: Copy>(all: &[T], cells: impl Iterator<Item = usize>) -> Vec<T> {
            cells.map_while(|cell| all.get(cell).copied()).collect()
        }
        let cells = self.layout.cells(self.shape(), board);
        let shape = self.layout.board_shape(self.shape());
        Cow::Owned(Self {
            target: Target {
                shape,
                greys: pick(&self.target.greys, cells.clone()),
                chroma: pick(&self.target.chroma, cells.clone()),
            },
            layout: self.layout.single(),
            weights: pick(&self.weights, cells.clone()),
            pins: pick(&self.pins, cells),
            palette: self.palette.clone(),
            limits: self.limits.clone(),
            board_limits: self.board_limits.clone(),
            looks: self.looks.clone(),
            ..*self
        })
    }
}

fn check_layout(shape: Shape, layout: Layout) -> Result<(), ProblemError> {
    let [across, down] = layout.boards();
    let divides = shape.cols.is_multiple_of(across) && shape.rows.is_multiple_of(down);
    if divides { Ok(()) } else { Err(ProblemError::Boards) }
}

pub(crate) fn check_pin(
    shape: Shape,
    rules: &Rules,
    point: Point,
    shade: u8,
) -> Result<(), ProblemError> {
    if !shape.contains(point) {
        return Err(ProblemError::PinOffBoard { point, rows: shape.rows, cols: shape.cols });
    }
    if usize::from(shade) >= rules.shades() {
        return Err(ProblemError::PinShade { point, shade });
    }
    Ok(())
}
