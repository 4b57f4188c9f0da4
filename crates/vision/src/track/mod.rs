//! Following one board through the frames of a video, by tracking by detection. The tracker gives
//! the stages its memory as their prior, and debounces what they return.

mod jam;
mod settle;
mod trouble;

use std::time::Duration;

use boardlens_connect4::{Cell, Column, Grid};
use boardlens_perception::{Pyramid, Trace};
use boardlens_picture::Picture;

use self::{jam::Jam, settle::Settling, trouble::Trouble};
use crate::{
    appearance::Appearance,
    auto, markers, observe,
    pose::Pose,
    prior::{Memory, Prior, Snapshot},
    reader::{Method, Reader},
    reading::{Outcome, Reading},
    refusal::Refusal,
};

/// The least time between two reads. It is a little short, since frames come unevenly.
const READ_EVERY: Duration = Duration::from_millis(900 / Tracker::FRAMES_PER_SECOND as u64);
/// The same between two searches of the whole frame.
const SEARCH_EVERY: Duration = Duration::from_millis(290);
/// A board whose appearance has moved by less than this since the last read is not read again,
const STEADY: f32 = 0.08;
/// for at most this long.
const REREAD_AFTER: Duration = Duration::from_secs(2);
/// A new appearance of the known board is remembered once it has lasted longer than a passing hand.
const ADOPT_AFTER: Duration = Duration::from_millis(290);
/// A disc may show, vanish behind the frame and show again, so a clear view must last this long.
const CALM_AFTER: Duration = Duration::from_millis(390);
/// Once memory and the picture have disagreed for this long, a reading without memory may win.
const OVERRULE_AFTER: Duration = Duration::from_secs(3);
/// The confidence from which a hole's new appearance replaces its old one.
const SURE: f32 = 0.995;
/// With the marker method, a frame this far from its usual hue has something in front of it.
const COVERED_HUE_OFFSET: f32 = 0.9;

/// Watches a board, and reports it each time that it has settled into a new state. Hands, falling
/// discs and changes of light are waited out.
///
/// It keeps no frames, and its answers depend only on the frames and times that it is given.
#[derive(Clone, Debug)]
pub struct Tracker {
    reader: Reader,
    memory: Memory,
    settling: Settling,
    /// The latest read, if it showed the known board and is waiting for `ADOPT_AFTER`.
    unchanged: Option<Sighting>,
    /// Where the board last was, in frames of `frame_size`.
    pose: Option<Pose>,
    frame_size: [u32; 2],
    last_read: Option<Duration>,
    /// How the board looked at that read, if it was found.
    last_appearance: Option<Appearance>,
    last_failed_search: Option<Duration>,
    /// Since when every read has been unsure, or has shown a disc in flight.
    in_doubt_since: Option<Duration>,
    refusal: Option<Refusal>,
    trouble: Trouble,
    jam: Jam,
    /// Whether the last read showed the known board, and nothing else.
    is_clear: bool,
    /// When that was last not so, until `CALM_AFTER` has passed or a new board has settled.
    disturbed: Option<Duration>,
}

/// A reading that was not refused, and how the board looked.
#[derive(Clone, Debug)]
struct Sighting {
    reading: Reading,
    appearance: Appearance,
}

impl Tracker {
    /// How many frames it looks at. More are passed over, so there is no need to supply them.
    pub const FRAMES_PER_SECOND: u32 = 10;

    /// Reads with this reader's method and hints.
    pub fn new(reader: Reader) -> Self {
        Self {
            reader,
            memory: Memory::default(),
            settling: Settling::new(),
            unchanged: None,
            pose: None,
            frame_size: [0; 2],
            last_read: None,
            last_appearance: None,
            last_failed_search: None,
            in_doubt_since: None,
            refusal: None,
            trouble: Trouble::default(),
            jam: Jam::default(),
            is_clear: false,
            disturbed: None,
        }
    }

    /// Takes the frame that was shot at `time`, from any start. Returns the board if it has just
    /// settled into a new state. If discs came too fast to settle one by one, the states between
    /// come first.
    pub fn see(&mut self, frame: &Picture, time: Duration) -> Vec<Grid> {
        let settled = self.settled(frame, time);
        self.trouble.note(self.refusal.as_ref(), time);
        self.jam.note_time(time);
        self.disturbed = match self.is_clear {
            true => self.disturbed.filter(|_| !has_passed(CALM_AFTER, self.disturbed, time)),
            false => Some(time),
        };
        let Some(sighting) = settled else { return Vec::new() };
        let known = self.memory.grid();
        match (known, self.accept(sighting)) {
            (_, None) => Vec::new(),
            (None, Some(first)) => vec![first],
            (Some(known), Some(new)) => self.settling.steps(&known, &new),
        }
    }

    /// Takes note that a recording has ended, and returns boards as [`see`](Self::see) does. New
    /// discs that are at rest in the last frame count, though their wait is not over. A falling
    /// disc, a hand and a removal do not.
    pub fn finish(&mut self) -> Vec<Grid> {
        let Some(last) = self.settling.take_last() else { return Vec::new() };
        let grids = match self.memory.grid() {
            Some(known) => self.settling.steps(&known, &last.grid),
            None => vec![last.grid],
        };
        self.learn_names(&last.grid);
        self.memory.settled = Some(last);
        grids
    }

    /// Takes a photo of a board that has already settled. Returns the board if it has changed.
    pub fn see_still(&mut self, still: &Picture) -> Option<Grid> {
        let photo = self.prepare(still);
        // No later frame will clear a doubt up, so it counts as having lasted.
        self.in_doubt_since = Some(Duration::ZERO);
        self.disturbed = None;
        let sighting = self.read(&photo, OVERRULE_AFTER, true)?;
        self.accept(sighting)
    }

    /// Whether a frame of this time would be looked at. If not, it need not be decoded.
    pub fn wants_frame(&self, time: Duration) -> bool {
        has_passed(READ_EVERY, self.last_read, time)
    }

    /// Why the board could not be read when it was last tried, if it could not.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// The same, but only once that has lasted two seconds of video, and so is no passing hand.
    pub fn trouble(&self) -> Option<&Refusal> {
        self.trouble.reason.as_ref()
    }

    /// The pixel at the centre of a cell's hole, while the board is in view.
    pub fn centre(&self, cell: Cell) -> Option<[f32; 2]> {
        Some(self.pose_in_view()?.hole(cell).into())
    }

    /// The same for a column's [mouth](Reading::mouth).
    pub fn mouth(&self, column: Column) -> Option<[f32; 2]> {
        Some(self.pose_in_view()?.mouth(column).into())
    }

    /// Whether the board is in clear view and is just as it was last reported: no hand is before
    /// it, and no disc is falling, stuck or waiting to be believed.
    pub fn is_settled(&self) -> bool {
        self.is_clear && self.disturbed.is_none()
    }

    /// The column in which a disc has hung for over a second without landing, if one has.
    pub fn jam(&self) -> Option<Column> {
        self.jam.column
    }

    /// Takes a person's word for what the board holds. It stands for each cell until that cell's
    /// look changes. Before any board has been found there is no look, and only its colours are kept.
    pub fn correct(&mut self, grid: &Grid) {
        let remembered = self.memory.settled.take().map(|settled| settled.appearance);
        let appearance = self.last_appearance.clone().or(remembered);
        self.memory.settled = appearance.map(|appearance| Snapshot { grid: *grid, appearance });
        self.learn_names(grid);
        self.unchanged = None;
        self.settling.interrupt();
        self.jam = Jam::default();
    }

    fn pose_in_view(&self) -> Option<Pose> {
        self.pose.filter(|_| self.last_appearance.is_some())
    }

    /// What the frame shows, if that is fit to remember: the known board, or one that has settled.
    fn settled(&mut self, frame: &Picture, time: Duration) -> Option<Sighting> {
        if !self.wants_frame(time) {
            return None;
        }
        let photo = self.prepare(frame);
        if self.is_steady(&photo, time) {
            let has_lasted = has_passed(ADOPT_AFTER, self.last_read, time);
            return if has_lasted { self.unchanged.take() } else { None };
        }
        self.unchanged = None;
        let may_search = has_passed(SEARCH_EVERY, self.last_failed_search, time);
        let sighting = self.read(&photo, time, may_search)?;
        if self.memory.grid() == Some(sighting.reading.grid) {
            self.settling.interrupt();
            self.is_clear = sighting.reading.hanging.is_none();
            self.unchanged = Some(sighting);
            return None;
        }
        let known = self.memory.settled.as_ref();
        let Sighting { reading, appearance } = &sighting;
        self.settling.has_settled(reading, appearance, known, time).then_some(sighting)
    }

    /// The frame's pyramid. A frame of another size makes the old pose meaningless.
    fn prepare<'a>(&mut self, frame: &'a Picture) -> Pyramid<'a> {
        let size = [frame.width(), frame.height()];
        if size != self.frame_size {
            self.frame_size = size;
            self.pose = None;
        }
        Pyramid::new(frame)
    }

    /// Whether the board looks so like it did at the last read that another can be skipped.
    fn is_steady(&self, photo: &Pyramid, time: Duration) -> bool {
        let (Some(pose), Some(last)) = (&self.pose, &self.last_appearance) else { return false };
        !self.settling.is_waiting()
            && !has_passed(REREAD_AFTER, self.last_read, time)
            && observe::appearance(photo, pose).largest_change(last) < STEADY
    }

    fn read(&mut self, photo: &Pyramid, time: Duration, may_search: bool) -> Option<Sighting> {
        let outcome = match self.reader.method {
            Method::Auto => self.read_by_holes(photo, time, may_search),
            Method::Markers => Some(read_by_markers(photo)),
        };
        self.last_read = Some(time);
        self.last_appearance = None;
        self.is_clear = false;
        if let Some(outcome) = &outcome {
            self.refusal = outcome.refusal().cloned();
            self.jam.note_read(outcome, time);
        }
        let Some(guess) = outcome.as_ref().and_then(Outcome::guess) else {
            if may_search {
                self.last_failed_search = Some(time);
            }
            self.settling.interrupt();
            return None;
        };

        // A lattice that is mostly covered may be something else, so the old pose is kept.
        if !matches!(self.refusal, Some(Refusal::Covered { .. })) {
            self.pose = Some(guess.pose);
        }
        self.last_appearance = self.pose.map(|pose| Appearance {
            disc_probability: guess.disc_probability,
            ..observe::appearance(photo, &pose)
        });
        // A moment of doubt does not undo a wait, but anything in the way does.
        if matches!(self.refusal, None | Some(Refusal::Unsure(_))) {
            self.settling.note_discs(guess, time);
            if let (Some(now), Some(settled)) = (&self.last_appearance, &self.memory.settled) {
                self.settling.note_changes(now.hole_changes(&settled.appearance), time);
            }
        } else {
            self.settling.interrupt();
        }
        let reading = outcome?.into_result().ok()?;
        Some(Sighting { reading, appearance: self.last_appearance.clone()? })
    }

    fn read_by_holes(
        &mut self,
        photo: &Pyramid,
        time: Duration,
        may_search: bool,
    ) -> Option<Outcome> {
        let prior = Prior { colours: self.reader.colours, memory: Some(&self.memory) };
        let outcome = self.find_and_read(photo, prior, may_search);
        let refusal = outcome.as_ref().and_then(Outcome::refusal);
        if !matches!(refusal, Some(Refusal::Unsure(_) | Refusal::InFlight(_))) {
            self.in_doubt_since = None;
            return outcome;
        }
        // What is remembered may be the mistake, so in the end a fresh look may overrule it.
        let since = *self.in_doubt_since.get_or_insert(time);
        if time.abs_diff(since) >= OVERRULE_AFTER {
            // The discs keep their names, or the referee would take them for others.
            let colours = self.reader.colours.or(self.memory.names[..].try_into().ok());
            let fresh = self.find_and_read(photo, Prior { colours, memory: None }, may_search);
            if matches!(fresh, Some(Outcome::Read(_))) {
                return fresh;
            }
        }
        outcome
    }

    /// The board is first sought where it last was. `None` if it has gone, and no search is due.
    fn find_and_read(&self, photo: &Pyramid, prior: Prior, may_search: bool) -> Option<Outcome> {
        let trace = &mut Trace::off();
        if let Some(pose) = &self.pose
            && let Some(outcome) = auto::follow(photo, pose, prior, trace)
        {
            return Some(outcome);
        }
        may_search.then(|| auto::search(photo, self.reader.corners, prior, trace))
    }

    /// Remembers a sighting, and returns its grid if that is new.
    fn accept(&mut self, Sighting { reading, mut appearance }: Sighting) -> Option<Grid> {
        self.settling.interrupt();
        let grid = reading.grid;
        let is_new = self.memory.grid() != Some(grid);
        if let Some(known) = &self.memory.settled {
            // A hole that is in doubt keeps its old look, so that a faint disc is not forgotten.
            // So do those in the column of a hanging disc, which would else become part of the board.
            appearance = appearance.keeping(&known.appearance, |cell| {
                let is_jammed = reading.hanging.map(Cell::column) == Some(cell.column());
                known.grid[cell] == grid[cell] && (reading.confidence(cell) < SURE || is_jammed)
            });
        }
        self.is_clear = reading.hanging.is_none();
        self.disturbed = self.disturbed.filter(|_| !is_new);
        self.memory.settled = Some(Snapshot { grid, appearance });
        self.learn_names(&grid);
        is_new.then_some(grid)
    }

    fn learn_names(&mut self, grid: &Grid) {
        let colours = grid.colours();
        if colours.len() >= self.memory.names.len() {
            self.memory.names = colours;
        }
    }
}

/// Whether `now` is at least `wait` from the `last` time, if there was one. A video may be rewound,
/// so either direction counts.
fn has_passed(wait: Duration, last: Option<Duration>, now: Duration) -> bool {
    last.is_none_or(|last| now.abs_diff(last) >= wait)
}

/// The marker method takes skin for red, so a board whose frame is partly hidden is refused.
fn read_by_markers(photo: &Pyramid) -> Outcome {
    let outcome = markers::read(photo, &mut Trace::off());
    let Outcome::Read(reading) = outcome else { return outcome };
    let appearance = observe::appearance(photo, &reading.pose);
    let holes =
        Cell::all().filter(|&cell| appearance.frame_hue_offset(cell) > COVERED_HUE_OFFSET).count();
    Outcome::new(reading, (holes > 0).then_some(Refusal::Covered { holes }))
}
