//! Following one board through the frames of a video.

mod settle;
mod trouble;

use std::time::Duration;

use boardlens_connect4::{Cell, Grid};
use boardlens_picture::Picture;

use self::{settle::Settling, trouble::Trouble};
use crate::{
    Method, Reader, Reading, Refusal,
    appearance::Appearance,
    auto::{self, Memory},
    mapping::Mapping,
    markers,
    notes::Notes,
    photo::Photo,
};

/// The least time between two reads. It is a little short, since frames come unevenly.
const READ_EVERY: Duration = Duration::from_millis(900 / Tracker::FRAMES_PER_SECOND as u64);
/// The same between two searches of the whole frame.
const SEARCH_EVERY: Duration = Duration::from_millis(290);
/// A board that looks this much like it did at the last read is not read again for a while.
const SAME_LOOK: f32 = 0.08;
const SAME_LOOK_LASTS: Duration = Duration::from_secs(2);
/// A look that lasts this long is no passing hand.
const NEW_LOOK_LASTS: Duration = Duration::from_millis(290);
const PUZZLE_LASTS: Duration = Duration::from_secs(3);
const SURE: f32 = 0.995;
/// With the marker method, a frame this far from its usual hue has something in front of it.
const ODD_FRAME: f32 = 0.9;

/// Watches a board, and reports it each time that it has settled into a new state. Hands, falling
/// discs and changes of light are waited out.
///
/// It keeps no frames, and its answers depend only on the frames and times that it is given.
#[derive(Clone, Debug)]
pub struct Tracker {
    reader: Reader,
    memory: Memory,
    settling: Settling,
    /// A reading of the known board. Its look is remembered once it has lasted.
    unchanged: Option<(Reading, Appearance)>,
    place: Option<Mapping>,
    size: [u32; 2],
    /// When the board was last read, and how it looked if it was found.
    last_read: Option<(Duration, Option<Appearance>)>,
    last_search: Option<Duration>,
    puzzled_since: Option<Duration>,
    refusal: Option<Refusal>,
    trouble: Trouble,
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
            place: None,
            size: [0; 2],
            last_read: None,
            last_search: None,
            puzzled_since: None,
            refusal: None,
            trouble: Trouble::default(),
        }
    }

    /// Takes the frame that was shot at `time`, from any start. Returns the board if it has just
    /// settled into a new state. If discs came too fast to settle one by one, the states between
    /// come first.
    pub fn see(&mut self, frame: &Picture, time: Duration) -> Vec<Grid> {
        let settled = self.settled(frame, time);
        self.trouble.note(self.refusal.as_ref(), time);
        settled.map_or(Vec::new(), |(reading, look)| {
            let known = self.memory.board.as_ref().map(|board| board.0);
            let steps = known
                .map_or(vec![reading.grid], |known| self.settling.steps(&known, &reading.grid));
            self.accept(&reading, look).map_or(Vec::new(), |_| steps)
        })
    }

    /// Takes a photo of a board that has already settled. Returns the board if it has changed.
    pub fn see_still(&mut self, still: &Picture) -> Option<Grid> {
        let photo = self.photo(still);
        // No later frame will clear a doubt up, so it counts as having lasted.
        self.puzzled_since = Some(Duration::ZERO);
        let (reading, look) = self.read(&photo, PUZZLE_LASTS, true)?;
        self.accept(&reading, look)
    }

    /// Whether a frame of this time would be looked at. If not, it need not be decoded.
    pub fn wants_frame(&self, time: Duration) -> bool {
        self.last_read.as_ref().is_none_or(|(last, _)| time.abs_diff(*last) >= READ_EVERY)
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
        let is_found = self.last_read.as_ref().is_some_and(|(_, look)| look.is_some());
        self.place.filter(|_| is_found).map(|place| place.hole(cell).into())
    }

    /// Takes a person's word for what the board holds. It stands for each cell until that cell's
    /// look changes. Before any board has been found there is no look, and only its colours are kept.
    pub fn correct(&mut self, grid: &Grid) {
        let look = self.last_read.as_ref().and_then(|(_, look)| look.clone());
        self.memory.board =
            look.or(self.memory.board.take().map(|board| board.1)).map(|look| (*grid, look));
        self.learn_names(grid);
        self.unchanged = None;
        self.settling.interrupt();
    }

    /// The frame's reading, if it is the known board or one that has settled.
    fn settled(&mut self, frame: &Picture, time: Duration) -> Option<(Reading, Appearance)> {
        let photo = self.wants_frame(time).then(|| self.photo(frame))?;
        if self.looks_the_same(&photo, time) {
            let has_lasted = self
                .last_read
                .as_ref()
                .is_some_and(|(read_at, _)| time.abs_diff(*read_at) >= NEW_LOOK_LASTS);
            return self.unchanged.take_if(|_| has_lasted);
        }
        self.unchanged = None;
        let may_search = self.last_search.is_none_or(|last| time.abs_diff(last) >= SEARCH_EVERY);
        let (reading, look) = self.read(&photo, time, may_search)?;
        let known = self.memory.board.as_ref().map(|(grid, look)| (grid, look));
        if known.is_some_and(|(grid, _)| *grid == reading.grid) {
            self.settling.interrupt();
            self.unchanged = Some((reading, look));
            return None;
        }
        self.settling.has_settled(&reading, &look, known, time).then_some((reading, look))
    }

    fn photo<'a>(&mut self, frame: &'a Picture) -> Photo<'a> {
        if std::mem::replace(&mut self.size, [frame.width(), frame.height()]) != self.size {
            self.place = None;
        }
        Photo::new(frame)
    }

    fn looks_the_same(&self, photo: &Photo, time: Duration) -> bool {
        let (Some(place), Some((read_at, Some(look))), false) =
            (&self.place, &self.last_read, self.settling.is_waiting())
        else {
            return false;
        };
        time.abs_diff(*read_at) < SAME_LOOK_LASTS
            && Appearance::new(photo, place).distance(look) < SAME_LOOK
    }

    fn read(
        &mut self,
        photo: &Photo,
        time: Duration,
        may_search: bool,
    ) -> Option<(Reading, Appearance)> {
        let mut notes = Notes::default();
        let result = match self.reader.method {
            Method::Auto => self.read_by_holes(photo, &mut notes, time, may_search),
            Method::Markers => {
                Some(markers::read(photo, &mut notes).and_then(|reading| uncovered(photo, reading)))
            }
        };
        let found = notes.guess.as_ref().map(|guess| guess.mapping);
        if found.is_none() && may_search {
            self.last_search = Some(time);
        }
        // A lattice that is mostly covered may be something else, so the old place is kept.
        let is_trusted = !matches!(result, Some(Err(Refusal::Covered { .. })));
        self.place = found.filter(|_| is_trusted).or(self.place);
        let look = notes.guess.as_ref().zip(self.place).map(|(guess, place)| {
            let mut look = Appearance::new(photo, &place);
            look.seemed_filled = guess.seemed_filled;
            look
        });
        self.last_read = Some((time, look.clone()));
        self.refusal =
            result.as_ref().map_or(self.refusal.clone(), |result| result.as_ref().err().cloned());
        // A moment of doubt does not undo a wait, but anything in the way does.
        match (&result, &notes.guess) {
            (Some(Ok(_) | Err(Refusal::Unsure(_))), Some(guess)) => {
                self.settling.glimpse(guess, time);
                if let Some((look, (_, before))) = look.as_ref().zip(self.memory.board.as_ref()) {
                    self.settling.note_changes(look.hole_changes(before), time);
                }
            }
            _ => self.settling.interrupt(),
        }
        result?.ok().zip(look)
    }

    fn read_by_holes(
        &mut self,
        photo: &Photo,
        notes: &mut Notes,
        time: Duration,
        may_search: bool,
    ) -> Option<Result<Reading, Refusal>> {
        let view = (self.place, may_search);
        let result = auto::follow(photo, &self.reader, notes, Some(&self.memory), view);
        let is_puzzled = matches!(result, Some(Err(Refusal::Unsure(_) | Refusal::InFlight(_))));
        self.puzzled_since = is_puzzled.then(|| self.puzzled_since.unwrap_or(time));
        // What is remembered may be the mistake, so in the end a fresh look is allowed to overrule it.
        if self.puzzled_since.is_some_and(|since| time.abs_diff(since) >= PUZZLE_LASTS) {
            let mut fresh_notes = Notes::default();
            // The discs keep their names, or the referee would take them for others.
            let colours = self.reader.colours.or(self.memory.names[..].try_into().ok());
            let reader = Reader { colours, ..self.reader.clone() };
            if let fresh @ Some(Ok(_)) = auto::follow(photo, &reader, &mut fresh_notes, None, view)
            {
                *notes = fresh_notes;
                return fresh;
            }
        }
        result
    }

    fn accept(&mut self, reading: &Reading, appearance: Appearance) -> Option<Grid> {
        self.settling.interrupt();
        let is_new = self.memory.board.as_ref().is_none_or(|(grid, _)| *grid != reading.grid);
        let look = match &self.memory.board {
            // A hole that is in doubt keeps its old look, so that a faint disc is not forgotten.
            Some((known, before)) => appearance.keeping(before, |cell| {
                known[cell] == reading.grid[cell] && reading.confidence(cell) < SURE
            }),
            None => appearance,
        };
        self.memory.board = Some((reading.grid, look));
        self.learn_names(&reading.grid);
        is_new.then_some(reading.grid)
    }

    fn learn_names(&mut self, grid: &Grid) {
        let colours = grid.colours();
        if colours.len() >= self.memory.names.len() {
            self.memory.names = colours;
        }
    }
}

/// The marker method takes skin for red, so a board whose frame is partly hidden is refused.
fn uncovered(photo: &Photo, reading: Reading) -> Result<Reading, Refusal> {
    let appearance = Appearance::new(photo, &reading.mapping);
    match Cell::all().filter(|&cell| appearance.frame_oddness(cell) > ODD_FRAME).count() {
        0 => Ok(reading),
        holes => Err(Refusal::Covered { holes }),
    }
}
