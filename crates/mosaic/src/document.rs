//! A mosaic as a JSON file.

use std::{error::Error, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    Board, Effort, Fault, Faults, Label, Layout, MAX_CELLS, Mosaic, Objective, Palette, Problem,
    Rules, Status, Target,
    board::flatten,
    extent::Extent,
    problem::Materials,
    proof::{gap_on_boards, tolerance},
};

const FORMAT: &str = "boardlens-mosaic";
const VERSION: u32 = 1;

/// Why a file gives no mosaic.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LoadError {
    #[error("it is not a saved mosaic ({0}); choose a mosaic that boardlens saved as JSON")]
    NotAMosaic(String),
    #[error(
        "it is a version {0} mosaic, and this boardlens reads up to version {VERSION}; upgrade boardlens"
    )]
    Newer(u32),
    #[error("the saved mosaic is damaged: {0}")]
    Damaged(String),
    #[error("the mosaic does not pass the checker: {0}")]
    Illegal(Faults),
    #[error("it has {cells} cells, and at most {most} can be read; make a smaller mosaic")]
    #[non_exhaustive]
    TooLarge { cells: usize, most: usize },
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Document {
    format: String,
    version: u32,
    game: String,
    players: usize,
    // Without this, a file that had lost the field would silently lose the rule.
    #[serde(deserialize_with = "Option::deserialize")]
    handicap: Option<usize>,
    objective: String,
    status: String,
    error: Option<f64>,
    bound: Option<f64>,
    #[serde(flatten, skip_deserializing)]
    summary: Summary,
    seconds: Option<f64>,
    nodes: Option<u64>,
    palette: Vec<String>,
    empty: u8,
    /// One for each of the palette's colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Option<SavedLabel>>>,
    layout: Option<SavedLayout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<[f64; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blur: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limits: Option<Vec<Option<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board_limits: Option<Vec<Option<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fill: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    graphic: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seamless: bool,
    board: Vec<Vec<u8>>,
    target: Vec<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chroma: Option<Vec<Vec<[f64; 2]>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pins: Option<Vec<Vec<Option<u8>>>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedLayout {
    boards: [usize; 2],
    spacing: [f64; 2],
    margin: f64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedLabel {
    name: String,
    code: String,
}

impl SavedLabel {
    fn all(palette: &Palette) -> Option<Vec<Option<Self>>> {
        let saved = |label: &Label| Self { name: label.name().into(), code: label.code().into() };
        let shades = 0..=palette.players() as u8;
        palette.is_labelled().then(|| shades.map(|shade| palette.label(shade).map(saved)).collect())
    }
}

/// Figures that follow from the rest, written for the convenience of scripts and never read.
#[derive(Default, Serialize)]
struct Summary {
    gap: Option<f64>,
    average_error: f64,
    stones: Vec<usize>,
    h_max: Option<usize>,
}

impl Mosaic {
    /// The saved form: one line of JSON that holds everything needed to draw and check the mosaic.
    pub fn to_json(&self) -> String {
        let problem = self.problem();
        let Problem { rules, layout, .. } = problem;
        let cols = self.board().cols();
        let document = Document {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: rules.game().to_string(),
            players: rules.players(),
            handicap: rules.handicap(),
            objective: problem.objective.to_string(),
            status: self.status().to_string(),
            error: Some(self.error()),
            bound: self.bound,
            summary: Summary {
                gap: self.gap(),
                average_error: self.average_error(),
                stones: self.stones(),
                h_max: rules.handicap().is_none().then(|| self.spread()),
            },
            seconds: self.effort.map(|effort| effort.time.as_millis() as f64 / 1e3),
            nodes: self.effort.map(|effort| effort.nodes),
            palette: problem.palette.colours().iter().copied().map(Palette::code).collect(),
            empty: rules.empty(),
            labels: SavedLabel::all(&problem.palette),
            layout: Some(SavedLayout {
                boards: layout.boards(),
                spacing: layout.spacing(),
                margin: layout.margin(),
            }),
            region: problem.region,
            blur: (problem.objective == Objective::Eye).then_some(problem.blur),
            limits: problem.is_limited().then(|| problem.limits()),
            board_limits: Some(problem.board_limits())
                .filter(|limits| limits.iter().any(Option::is_some)),
            fill: problem.filled.then_some(true),
            graphic: problem.is_graphic,
            seamless: problem.looks_across_seams(),
            board: rows(&self.board().shades, cols).unwrap_or_default(),
            target: rows(&problem.target.greys, cols).unwrap_or_default(),
            chroma: rows(&problem.target.chroma, cols),
            weights: rows(&problem.weights, cols),
            pins: rows(&problem.pins, cols),
        };
        serde_json::to_string(&document).expect("numbers and strings always serialise")
    }

    /// Reads the saved form, and checks the board and every claim that can be recomputed.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        Self::from_json_at_most(text, MAX_CELLS)
    }

    /// The same, but a mosaic of more than so many cells is refused before any of them is stored.
    pub fn from_json_at_most(text: &str, cells: usize) -> Result<Self, LoadError> {
        let header: Header =
            serde_json::from_str(text).map_err(|error| match text.contains(FORMAT) {
                true if error.is_eof() => {
                    LoadError::Damaged("it is cut short; copy or save it again".into())
                }
                true => LoadError::Damaged(error.to_string()),
                false => LoadError::NotAMosaic(error.to_string()),
            })?;
        if header.format != FORMAT {
            return Err(LoadError::NotAMosaic(format!("its format is {:?}", header.format)));
        }
        if header.version > VERSION {
            return Err(LoadError::Newer(header.version));
        }
        check_extent(text, cells.min(MAX_CELLS))?;
        let claims = Claims::parse(text).map_err(|error| LoadError::Damaged(error.to_string()))?;
        claims.check().map_err(LoadError::Illegal)
    }
}

fn check_extent(text: &str, most: usize) -> Result<(), LoadError> {
    let extent: Extent =
        serde_json::from_str(text).map_err(|error| LoadError::Damaged(error.to_string()))?;
    if extent.cells() > most {
        return Err(LoadError::TooLarge { cells: extent.cells(), most });
    }
    // A shade is one byte. The palette itself says what is wrong with a shorter list.
    if extent.shades() > 1 << u8::BITS {
        let shades = extent.shades();
        return Err(LoadError::Damaged(format!("it lists {shades} colours or limits")));
    }
    Ok(())
}

/// What a well-formed file says, before the checker has seen it.
struct Claims {
    problem: Problem,
    board: Board,
    status: Status,
    error: Option<f64>,
    bound: Option<f64>,
    effort: Option<Effort>,
}

impl Claims {
    fn parse(text: &str) -> Result<Self, Box<dyn Error>> {
        let document: Document = serde_json::from_str(text)?;
        let time = document.seconds.map(Duration::try_from_secs_f64).transpose()?;
        Ok(Self {
            problem: document.problem()?,
            board: Board::from_rows(&document.board)
                .ok_or("the board's rows must all have the same length")?,
            status: document.status.parse()?,
            error: document.error,
            bound: document.bound,
            effort: time.zip(document.nodes).map(|(time, nodes)| Effort { time, nodes }),
        })
    }

    fn check(self) -> Result<Mosaic, Faults> {
        let boards = self.problem.layout.count();
        let false_claims = |error: f64| {
            let is_proven =
                self.bound.is_some_and(|bound| gap_on_boards(error, bound, boards) == 0.0);
            let faults = [
                self.error
                    .filter(|stated| (stated - error).abs() > tolerance(error))
                    .map(|stated| Fault::Error { stated, actual: error }),
                self.bound
                    .filter(|&bound| bound > error + tolerance(error))
                    .map(|bound| Fault::Bound { bound, error }),
                (self.status == Status::Optimal && !is_proven).then_some(Fault::Unproven),
            ];
            faults.into_iter().flatten().collect()
        };
        let mut mosaic = Mosaic::checked(self.problem, self.board, false_claims)?;
        (mosaic.bound, mosaic.effort) = (self.bound, self.effort);
        Ok(mosaic)
    }
}

impl Document {
    fn problem(&self) -> Result<Problem, Box<dyn Error>> {
        let materials = self.materials()?;
        let target = self.target()?;
        let shape = target.shape;
        let weights = cells(&self.weights, &target, "weights")?;
        let pins = cells(&self.pins, &target, "pins")?;
        let mut problem = Problem::in_materials(target, materials, self.objective.parse()?)?;
        if self.region.is_some_and(|[_, _, width, height]| width <= 0.0 || height <= 0.0) {
            return Err("\"region\" must have a width and a height".into());
        }
        problem.region = self.region;
        problem.is_graphic = self.graphic;
        problem.is_seamless = self.seamless || !problem.looks_across_seams();
        if let Some(blur) = self.blur {
            problem = problem.with_blur(blur)?;
        }
        if !weights.is_empty() {
            problem = problem.with_weights(weights)?;
        }
        for (cell, pin) in pins.into_iter().enumerate() {
            if let Some(shade) = pin {
                problem = problem.with_pin(shape.point(cell), shade)?;
            }
        }
        Ok(problem)
    }

    fn materials(&self) -> Result<Materials, Box<dyn Error>> {
        let rules = Rules::new(self.game.parse()?, self.players)?.with_handicap(self.handicap);
        let layout = match self.layout {
            Some(saved) => Layout::new(saved.boards, saved.spacing, saved.margin)?,
            None => Layout::default(),
        };
        let mut materials = Materials::new(rules, self.palette()?, layout)?;
        if let Some(limits) = &self.limits {
            materials = materials.with_limits(limits)?;
        }
        if let Some(limits) = &self.board_limits {
            materials = materials.with_board_limits(limits)?;
        }
        materials.filled = self.fill.unwrap_or(false);
        Ok(materials)
    }

    fn palette(&self) -> Result<Palette, Box<dyn Error>> {
        let colours = self
            .palette
            .iter()
            .map(|text| Palette::parse_colour(text))
            .collect::<Result<Vec<_>, _>>()?;
        let &board = colours
            .get(usize::from(self.empty))
            .ok_or("\"empty\" is not an index into the palette")?;
        let pieces: Vec<_> = colours.iter().copied().filter(|&colour| colour != board).collect();
        let mut palette = Palette::new(board, &pieces)?;
        if palette.colours() != colours {
            return Err("the palette's colours must all differ, and run from dark to light".into());
        }
        if self.labels.as_ref().is_some_and(|labels| labels.len() != colours.len()) {
            return Err("\"labels\" must have one entry for each of the palette's colours".into());
        }
        for (label, colour) in self.labels.iter().flatten().zip(colours) {
            if let Some(SavedLabel { name, code }) = label {
                palette = palette.with_label(colour, Label::new(name, code));
            }
        }
        Ok(palette)
    }

    fn target(&self) -> Result<Target, Box<dyn Error>> {
        let in_greys = Target::from_rows(&self.target)?;
        let chroma = cells(&self.chroma, &in_greys, "chroma")?;
        if chroma.iter().flatten().any(|value| value.abs() > 1.0) {
            return Err("\"chroma\" must lie between -1 and 1".into());
        }
        Ok(Target { chroma, ..in_greys })
    }
}

/// A value for each cell as rows; `None` where there are none.
fn rows<T: Clone>(cells: &[T], cols: usize) -> Option<Vec<Vec<T>>> {
    (!cells.is_empty()).then(|| cells.chunks(cols).map(<[T]>::to_vec).collect())
}

fn cells<T: Clone>(
    rows: &Option<Vec<Vec<T>>>,
    target: &Target,
    field: &str,
) -> Result<Vec<T>, String> {
    let Some(rows) = rows else { return Ok(Vec::new()) };
    let fitting = flatten(rows).filter(|(shape, _)| *shape == target.shape);
    fitting
        .map(|(_, cells)| cells)
        .ok_or(format!("{field:?} does not have the shape of the target"))
}
