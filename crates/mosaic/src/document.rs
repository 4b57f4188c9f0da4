//! A mosaic as a JSON file.

use std::{error::Error, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    Board, Effort, Fault, Faults, Mosaic, Problem, Rules, Status, Target, check,
    mosaic::{gap, tolerance},
};

const FORMAT: &str = "boardlens-mosaic";
const VERSION: u32 = 1;

/// Why a file gives no mosaic.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LoadError {
    #[error("it is not a saved mosaic ({0}); `boardlens mosaic PICTURE -o FILE.json` writes one")]
    NotAMosaic(String),
    #[error(
        "it is a version {0} mosaic, and this boardlens reads up to version {VERSION}; upgrade boardlens"
    )]
    Newer(u32),
    #[error("the saved mosaic is damaged: {0}")]
    Damaged(String),
    #[error("the mosaic does not pass the checker: {0}")]
    Illegal(Faults),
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
    error: f64,
    bound: Option<f64>,
    #[serde(flatten, skip_deserializing)]
    summary: Summary,
    seconds: Option<f64>,
    nodes: Option<u64>,
    palette: Vec<String>,
    empty: u8,
    board: Vec<Vec<u8>>,
    target: Vec<Vec<f64>>,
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
        let (problem, cols) = (self.problem(), self.board().cols());
        let rules = problem.rules;
        let document = Document {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: rules.game().to_string(),
            players: rules.players(),
            handicap: rules.handicap(),
            objective: problem.objective.to_string(),
            status: self.status().to_string(),
            error: self.error(),
            bound: self.bound,
            summary: Summary {
                gap: self.gap(),
                average_error: self.average_error(),
                stones: self.stones(),
                h_max: rules.handicap().is_none().then(|| self.spread()),
            },
            seconds: self.effort.map(|effort| effort.time.as_millis() as f64 / 1e3),
            nodes: self.effort.map(|effort| effort.nodes),
            palette: self
                .palette
                .iter()
                .map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"))
                .collect(),
            empty: rules.empty(),
            board: self.board().shades.chunks(cols).map(<[u8]>::to_vec).collect(),
            target: problem.target.greys.chunks(cols).map(<[f64]>::to_vec).collect(),
        };
        serde_json::to_string(&document).expect("numbers and strings always serialise")
    }

    /// Reads the saved form, and checks the board and every claim that can be recomputed.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        let header: Header =
            serde_json::from_str(text).map_err(|error| LoadError::NotAMosaic(error.to_string()))?;
        if header.format != FORMAT {
            return Err(LoadError::NotAMosaic(format!("its format is {:?}", header.format)));
        }
        if header.version > VERSION {
            return Err(LoadError::Newer(header.version));
        }
        let claims = Claims::parse(text).map_err(|error| LoadError::Damaged(error.to_string()))?;
        claims.check().map_err(LoadError::Illegal)
    }
}

/// What a well-formed file says, before the checker has seen it.
struct Claims {
    problem: Problem,
    board: Board,
    palette: Vec<[u8; 3]>,
    status: Status,
    error: f64,
    bound: Option<f64>,
    effort: Option<Effort>,
}

impl Claims {
    fn parse(text: &str) -> Result<Self, Box<dyn Error>> {
        let document: Document = serde_json::from_str(text)?;
        let rules =
            Rules::new(document.game.parse()?, document.players)?.with_handicap(document.handicap);
        if document.palette.len() != rules.shades() || document.empty != rules.empty() {
            let (players, shades, empty) = (rules.players(), rules.shades(), rules.empty());
            return Err(format!(
                "{players} players need a palette of {shades} colours, with \"empty\" {empty}"
            )
            .into());
        }
        let time = document.seconds.map(Duration::try_from_secs_f64).transpose()?;
        Ok(Self {
            problem: Problem::new(
                Target::from_rows(&document.target)?,
                rules,
                document.objective.parse()?,
            ),
            board: Board::from_rows(&document.board)
                .ok_or("the board's rows must all have the same length")?,
            palette: document.palette.iter().map(|text| colour(text)).collect::<Result<_, _>>()?,
            status: document.status.parse()?,
            error: document.error,
            bound: document.bound,
            effort: time.zip(document.nodes).map(|(time, nodes)| Effort { time, nodes }),
        })
    }

    fn check(self) -> Result<Mosaic, Faults> {
        Faults::none_of(check::misfits(&self.problem, &self.board))?;
        let mut faults = check::broken_rules(&self.problem, &self.board);
        let error = self.problem.error(&self.board.shades);
        if (self.error - error).abs() > tolerance(error) {
            faults.push(Fault::Error { stated: self.error, actual: error });
        }
        if let Some(bound) = self.bound.filter(|&bound| bound > error + tolerance(error)) {
            faults.push(Fault::Bound { bound, error });
        }
        if self.status == Status::Optimal && self.bound.is_none_or(|bound| gap(error, bound) > 0.0)
        {
            faults.push(Fault::Unproven);
        }
        Faults::none_of(faults)?;
        let mut mosaic = Mosaic::new(self.problem, self.board)?;
        (mosaic.palette, mosaic.bound, mosaic.effort) = (self.palette, self.bound, self.effort);
        Ok(mosaic)
    }
}

fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits =
        text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
    let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, red, green, blue] =
        value.ok_or(format!("{text:?} is not a colour such as \"#808080\""))?.to_be_bytes();
    Ok([red, green, blue])
}
