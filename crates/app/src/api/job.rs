//! From a picture to its mosaic, with events along the way.

use std::{fmt::Display, ops::ControlFlow, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_mosaic::{Board, Clock, Ideal, MAX_PLAYERS, Mosaic, Problem, Progress, Solver};
use boardlens_picture::{Decoder, Picture};
use serde::{Deserialize, Serialize};

use super::{
    about::colour_codes,
    limits::{LONGEST_SEARCH, MOST_PICTURE_PIXELS, check_cells, check_model, check_size},
    request::Failure,
    saved::Opened,
    sketch::{Arrangement, Sketch, digits},
    wording::Remark,
};
use crate::{
    error::{Error, Result},
    options::{DesignOptions, Framer, Goal, SearchOptions},
    settings::{Given, Settings, Take},
    studio::{Note, counts_note, framing_notes, problem_notes, search_notes},
};

const BETWEEN_BOARDS: Duration = Duration::from_millis(120);

// Each cell of a board in progress is sent as one hexadecimal digit.
const _: () = assert!(MAX_PLAYERS < 16);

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
    #[serde(default, deserialize_with = "super::request::options")]
    pub options: Settings,
}

/// A mosaic whose options have been read, and whose work has yet to be done.
#[derive(Clone, Debug)]
pub struct Job {
    picture: File,
    mask: Option<File>,
    options: JobOptions,
    decoder: Decoder,
}

/// A picture's file. Decoding base64 is work too, so it waits until the job runs.
#[derive(Clone, Debug)]
pub(super) enum File {
    Bytes(Vec<u8>),
    Base64(String),
}

#[derive(Clone, Debug)]
struct JobOptions {
    design: DesignOptions,
    goal: Goal,
}

impl Take for JobOptions {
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
    #[non_exhaustive]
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
        layout: Arrangement,
    },
    /// The best board so far, as one hexadecimal digit for each cell's shade.
    #[non_exhaustive]
    Progress { cells: String, error: f64, bound: Option<f64>, gap: Option<f64> },
    /// The job is still running.
    Alive,
    /// The mosaic. A `setback` is a part of the search that failed. One that
    /// `placed_nothing_in_time` should not take the place of an earlier mosaic.
    /// `notes` say where the result falls short, and what may help, and `remarks` are the same in parts.
    #[non_exhaustive]
    Done {
        #[serde(flatten)]
        result: Opened,
        setback: Option<String>,
        placed_nothing_in_time: bool,
        notes: Vec<String>,
        remarks: Vec<Remark>,
    },
    /// One of the candidates that were asked for.
    Candidate(Sketch),
    /// There are no more of those.
    Finished,
    /// There will be no mosaic.
    Error(Failure),
}

/// The reply to a request to stop a job.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Stopped {
    /// Whether there was such a job.
    pub stopped: bool,
}

impl Stopped {
    /// The reply, given whether there was such a job.
    pub fn new(stopped: bool) -> Self {
        Self { stopped }
    }
}

impl Job {
    /// Takes the files of a picture and of its mask, and reads the options, which costs next to nothing.
    pub fn new(picture: Vec<u8>, mask: Option<Vec<u8>>, options: &Settings) -> Result<Self> {
        Ok(Self {
            picture: File::Bytes(picture),
            mask: mask.map(File::Bytes),
            options: options.resolve()?,
            decoder: Decoder::ALL,
        })
    }

    /// The same from a request.
    pub fn requested(request: MosaicRequest) -> Result<Self> {
        Self::requested_with(Decoder::ALL, request)
    }

    /// The same, for pictures in the formats of this decoder.
    pub fn requested_with(decoder: Decoder, request: MosaicRequest) -> Result<Self> {
        Ok(Self {
            picture: File::Base64(request.picture),
            mask: request.mask.map(File::Base64),
            options: request.options.resolve()?,
            decoder,
        })
    }

    /// Does the work on this thread, and returns the last event.
    ///
    /// `equip` may add to the solver what only a back end knows, such as how to start HiGHS.
    /// `listen` is called many times a second, with an event when there is one, and may end the
    /// search with its best board. By `clock`, boards are spaced out and a search is ended after
    /// some minutes.
    pub fn run(
        self,
        clock: Clock,
        equip: impl FnOnce(Solver) -> Solver,
        listen: impl FnMut(Option<JobEvent>) -> ControlFlow<()>,
    ) -> JobEvent {
        let solver = equip(self.solver().clock(clock));
        let done = self.search(&solver, clock, listen);
        done.unwrap_or_else(|error| JobEvent::Error(error.message().into()))
    }

    /// The last event of a run that could only be stopped by ending its thread, as in a browser.
    /// `cells` and `bound` are those of its last [`JobEvent::Progress`], and it had run for `time`.
    /// The board is checked again, and the bound is taken on the caller's word.
    pub fn conclude(self, cells: &str, bound: Option<f64>, time: Duration) -> Result<JobEvent> {
        let goal = self.options.goal.clone();
        let (problem, _, mut notes, _) = self.start()?;
        let shade = |digit: char| Some(digit.to_digit(16)? as u8);
        let shades: Vec<u8> = cells.chars().map_while(shade).collect();
        let rows: Vec<_> = shades.chunks(problem.target().cols()).map(<[u8]>::to_vec).collect();
        let mosaic = Board::from_rows(&rows)
            .and_then(|board| Mosaic::new(problem, board).ok())
            .ok_or_else(|| Error::new("those cells are no legal board for this request"))?
            .stopped_at(bound, time);
        notes.extend(search_notes(&mosaic, &goal, true));
        Ok(JobEvent::done(&mosaic, &notes))
    }

    /// It takes one thread, so that several jobs can run side by side.
    fn solver(&self) -> Solver {
        let goal = self.options.goal.clone();
        SearchOptions { goal, threads: Some(1), ..SearchOptions::default() }.solver()
    }

    fn search(
        self,
        solver: &Solver,
        clock: Clock,
        mut listen: impl FnMut(Option<JobEvent>) -> ControlFlow<()>,
    ) -> Result<JobEvent> {
        let began = clock.now();
        let goal = self.options.goal.clone();
        let (problem, ideal, mut notes, started) = self.start()?;
        if listen(Some(started)).is_break() {
            return Err(Error::new("the search was stopped before it began"));
        }
        let mut has_news = false;
        let mut was_stopped = false;
        let mut next_board = Duration::ZERO;
        let mosaic = solver.solve_steering(&problem, |progress| {
            let elapsed = clock.now().zip(began).map(|(now, began)| now.saturating_sub(began));
            has_news |= progress.improved;
            let mut event = None;
            if has_news && elapsed.is_none_or(|elapsed| elapsed >= next_board) {
                has_news = false;
                next_board = elapsed.unwrap_or_default() + BETWEEN_BOARDS;
                event = Some(JobEvent::progress(&progress));
            }
            was_stopped = listen(event).is_break() || elapsed > Some(LONGEST_SEARCH);
            if was_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        notes.extend(search_notes(&mosaic, &goal, was_stopped));
        if let Some(ideal) = ideal.filter(|_| !was_stopped) {
            notes.extend(counts_note(&mosaic, &ideal));
        }
        Ok(JobEvent::done(&mosaic, &notes))
    }

    /// Makes the problem, its ideal, the notes on it, and the event that announces its search.
    fn start(self) -> Result<(Problem, Option<Ideal>, Vec<Note>, JobEvent)> {
        let may_build_large_model = self.solver().may_build_large_model();
        let mask = self.mask.map(|mask| mask.decode(self.decoder, "the mask")).transpose()?;
        let picture = self.picture.decode(self.decoder, "the picture")?;
        let framer = Framer::new(&picture);
        let design = self.options.design.design_with(&framer, mask)?;
        let [cols, rows] = design.board_size(&picture)?;
        check_cells(cols * rows)?;
        let problem = design.problem(&picture)?;
        check_size(&problem)?;
        if may_build_large_model {
            check_model(&problem)?;
        }
        let started = JobEvent::Started {
            cols,
            rows,
            region: design.shown_part(&picture)?,
            game: problem.rules().game().name(),
            palette: colour_codes(problem.palette()),
            empty: problem.palette().empty(),
            layout: problem.layout().into(),
        };
        let mut notes = problem_notes(&problem);
        notes.extend(framing_notes(&self.options.design, &design, &framer)?);
        Ok((problem, design.ideal(&picture)?, notes, started))
    }
}

impl File {
    pub(super) fn decode(self, decoder: Decoder, what: &str) -> Result<Picture> {
        let unreadable = |cause: &dyn Display| Error::new(format!("cannot read {what}: {cause}"));
        let bytes = match self {
            Self::Bytes(bytes) => bytes,
            Self::Base64(text) => {
                BASE64_STANDARD.decode(text).map_err(|error| unreadable(&error))?
            }
        };
        decoder.at_most(MOST_PICTURE_PIXELS).decode(&bytes).map_err(|error| unreadable(&error))
    }
}

impl JobEvent {
    /// The first event of the job with this name.
    pub fn queued(job: String) -> Self {
        Self::Queued { job }
    }

    fn done(mosaic: &Mosaic, notes: &[Note]) -> Self {
        Self::Done {
            result: Opened::new(mosaic),
            setback: mosaic.setback().map(ToString::to_string),
            placed_nothing_in_time: mosaic.placed_nothing_in_time(),
            notes: notes.iter().map(|note| note.message.to_string()).collect(),
            remarks: notes.iter().map(Remark::from).collect(),
        }
    }

    fn progress(progress: &Progress) -> Self {
        Self::Progress {
            cells: digits(progress.shades),
            error: progress.error,
            bound: progress.bound,
            gap: progress.gap(),
        }
    }
}
