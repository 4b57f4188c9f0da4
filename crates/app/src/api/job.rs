//! From a picture to its mosaic, with events along the way.

use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_mosaic::{MAX_PLAYERS, Mosaic, Problem, Progress, Solver};
use boardlens_picture::Picture;
use serde::{Deserialize, Serialize};

use super::{
    about::colour_codes,
    limits::{MOST_PICTURE_PIXELS, check_cells, check_model, check_size},
    request::Failure,
    saved::Opened,
};
use crate::{
    error::{Error, Result},
    options::{DesignOptions, Goal, SearchOptions},
    settings::{Given, Options, Settings},
};

/// The longer side of the copy that the page works from.
const WORKING_SIDE: u32 = 1400;

// Each cell of a board in progress is sent as one hexadecimal digit.
const _: () = assert!(MAX_PLAYERS < 16);

/// Any picture's file, as an upright sRGB PNG that is small enough to send with each request.
pub fn working_copy(file: &[u8]) -> Result<Vec<u8>> {
    let picture = Picture::decode(file)
        .map_err(|error| Error::from(error).during("cannot read that file"))?;
    Ok(picture.shrunk(WORKING_SIDE).to_png()?)
}

/// Asks for a mosaic.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MosaicRequest {
    /// The picture's file, in base64.
    pub picture: String,
    /// The same for a picture that is white where a close match matters most.
    pub mask: Option<String>,
    /// As in [`DesignOptions`] and [`Goal`].
    #[serde(default)]
    pub options: Settings,
}

/// A request for a mosaic whose options have been read, and whose work has yet to be done.
#[derive(Clone, Debug)]
pub struct Job {
    picture: String,
    mask: Option<String>,
    options: JobOptions,
}

#[derive(Clone, Debug)]
struct JobOptions {
    design: DesignOptions,
    goal: Goal,
}

impl Options for JobOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self { design: DesignOptions::take(given)?, goal: Goal::take(given)? })
    }
}

/// What a job has to say.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum JobEvent {
    /// The job has this name, and waits for its turn.
    Queued { job: String },
    /// The search begins. `region` is the left, top, width and height that are used, as shares of
    /// the picture.
    #[non_exhaustive]
    Started {
        cols: usize,
        rows: usize,
        region: [f64; 4],
        game: &'static str,
        palette: Vec<String>,
        empty: u8,
    },
    /// The best board so far, as one hexadecimal digit for each cell's shade.
    #[non_exhaustive]
    Progress { cells: String, error: f64, bound: Option<f64>, gap: Option<f64> },
    /// The job is still running.
    Alive,
    /// The mosaic. A `setback` is a part of the search that failed.
    #[non_exhaustive]
    Done {
        #[serde(flatten)]
        result: Opened,
        setback: Option<String>,
    },
    /// There will be no mosaic.
    Error(Failure),
}

/// The reply to a request to stop a job.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stopped {
    /// Whether there was such a job.
    pub stopped: bool,
}

impl Job {
    /// Reads a request's options, which costs next to nothing.
    pub fn new(request: MosaicRequest) -> Result<Self> {
        Ok(Self {
            options: request.options.resolve()?,
            picture: request.picture,
            mask: request.mask,
        })
    }

    /// The solver for this job. It takes one thread, so that several jobs can run side by side.
    pub fn solver(&self) -> Solver {
        let goal = self.options.goal.clone();
        SearchOptions { goal, threads: Some(1), ..SearchOptions::default() }.solver()
    }

    /// Makes the problem, and the event that announces its search.
    pub fn start(self) -> Result<(Problem, JobEvent)> {
        let mask = self.mask.as_deref().map(|mask| decode(mask, "the mask")).transpose()?;
        let picture = decode(&self.picture, "the picture")?;
        let design = self.options.design.design(&picture, mask)?;
        let [cols, rows] = design.board_size(&picture)?;
        check_cells(cols * rows)?;
        let problem = design.problem(&picture)?;
        check_size(&problem)?;
        if self.solver().may_build_large_model() {
            check_model(&problem)?;
        }
        let started = JobEvent::Started {
            cols,
            rows,
            region: design.shown_part(&picture)?,
            game: problem.rules().game().name(),
            palette: colour_codes(problem.palette()),
            empty: problem.palette().empty(),
        };
        Ok((problem, started))
    }
}

fn decode(base64: &str, what: &str) -> Result<Picture> {
    let unreadable =
        |cause: &dyn std::fmt::Display| Error::new(format!("cannot read {what}: {cause}"));
    let bytes = BASE64_STANDARD.decode(base64).map_err(|error| unreadable(&error))?;
    Picture::decode_at_most(&bytes, MOST_PICTURE_PIXELS).map_err(|error| unreadable(&error))
}

impl JobEvent {
    /// The event for a better board or bound.
    pub fn progress(progress: &Progress) -> Self {
        let digit = |&shade: &u8| char::from_digit(shade.into(), 16);
        Self::Progress {
            cells: progress.shades.iter().filter_map(digit).collect(),
            error: progress.error,
            bound: progress.bound,
            gap: progress.gap(),
        }
    }

    /// The last event of a job that has made its mosaic.
    pub fn done(mosaic: &Mosaic) -> Self {
        Self::Done {
            result: Opened::new(mosaic),
            setback: mosaic.setback().map(ToString::to_string),
        }
    }
}
