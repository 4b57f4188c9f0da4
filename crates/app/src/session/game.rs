//! The session itself: seeing, judging and thinking, joined in one place.

use std::time::Duration;

use boardlens_connect4::{
    Cell, Column, Grid, IllegalGrid, Limit, Notation,
    referee::{Event as Ruling, Record, Referee},
};
use boardlens_picture::Picture;
use boardlens_vision::{Reader, Reading, Refusal, Tracker};

use super::{
    change::{self, Change},
    event::Event,
    question::{Question, Thought},
    state::{State, Trouble},
    update::Update,
};
use crate::{
    coach::Coach,
    error::{Error, Result},
    message::Message,
    options::SessionOptions,
    settings::Setting,
};

/// One of the referee's ways to take in a board.
type Judge = fn(&mut Referee, &Grid) -> Result<Vec<Ruling>, IllegalGrid>;

/// One sitting at a board, through any number of games. Everything that it takes and gives is from
/// the player's side of the board, except pictures.
pub struct Session {
    reader: Reader,
    tracker: Tracker,
    referee: Referee,
    /// Whether the player sits on the far side from the camera.
    mirror: bool,
    version: u64,
    /// Where the last picture showed each hole, or why it could not be read.
    view: View,
}

#[derive(Default)]
struct View {
    holes: Option<Vec<[f32; 2]>>,
    trouble: Option<Trouble>,
}

impl Session {
    /// A session that begins with the first board that it is shown or told.
    pub fn new(options: &SessionOptions) -> Result<Self> {
        let reader = options.reader.reader()?;
        Ok(Self {
            tracker: Tracker::new(reader.clone()),
            reader,
            referee: options.seating.referee(),
            mirror: options.seating.mirror,
            version: 0,
            view: View::default(),
        })
    }

    /// Whether a frame of this time would be looked at. If not, it need not be decoded.
    pub fn wants_frame(&self, time: Duration) -> bool {
        self.tracker.wants_frame(time)
    }

    /// Takes a camera's frame, shot at `time` from any start. A board counts once it has settled.
    pub fn see_frame(&mut self, frame: &Picture, time: Duration) -> Update {
        let settled = self.tracker.see(frame, time);
        self.view = self.view_of(|cell| self.tracker.centre(cell), self.tracker.trouble());
        self.sighted(settled, Referee::observe)
    }

    /// Takes note that a recording has ended, so that discs at rest in its last frame count.
    pub fn finish_recording(&mut self) -> Update {
        let settled = self.tracker.finish();
        self.sighted(settled, Referee::observe)
    }

    /// Takes the next of a series of photos of one board, each of which has settled.
    pub fn see_still(&mut self, still: &Picture) -> Update {
        let settled = self.tracker.see_still(still);
        self.view = self.view_of(|cell| self.tracker.centre(cell), self.tracker.refusal());
        self.sighted(settled, Referee::observe)
    }

    /// Takes a photo that may be of another set or game, and so reads it without memory of the last.
    pub fn see_photo(&mut self, photo: &Picture) -> Update {
        let read = self.reader.read(photo);
        let reading = read.as_ref().ok();
        self.view = self.view_of(|cell| Some(reading?.centre(cell)), read.as_ref().err());
        self.sighted(reading.map(Reading::grid).copied(), Referee::observe_any_game)
    }

    /// Takes a person's word for the board, which the camera's tracker takes too. An error leaves
    /// everything as it was.
    pub fn change(&mut self, change: Change) -> Result<Update> {
        let grid = change.grid(&self.referee)?;
        if change == Change::Clear {
            self.referee.begin_clearing();
        }
        let rulings = self.judge(&grid, Referee::correct)?;
        self.tracker.correct(&self.facing(grid));
        Ok(Update {
            events: rulings.iter().map(Event::of).collect(),
            has_changed: !rulings.is_empty(),
        })
    }

    /// Sets up a game that was begun elsewhere. The order of its first `guessed` moves is not
    /// known, and with `is_turned` they are given from the other side of the board.
    pub(crate) fn resume(
        &mut self,
        moves: &[Change],
        guessed: usize,
        is_turned: bool,
    ) -> Result<()> {
        let mut rehearsal = self.referee.clone();
        rehearsal.observe(&Grid::EMPTY)?;
        let mut grids = vec![Grid::EMPTY];
        for change in moves {
            let grid = change.grid(&rehearsal)?;
            rehearsal.observe(&grid)?;
            grids.push(grid);
        }
        // The referee first sees the guessed discs all at once, as it did before.
        for &grid in &grids[guessed.min(moves.len())..] {
            self.judge(&if is_turned { grid.mirrored() } else { grid }, Referee::observe)?;
        }
        Ok(())
    }

    /// Thinks here and now, if the computer has yet to give its move.
    pub fn suggest(&mut self, coach: &mut Coach, limit: &Limit) -> Option<Event> {
        let thought = self.question()?.think(coach, limit);
        self.hear(&thought)
    }

    /// The position in which the computer has yet to give its move, if there is one.
    pub fn question(&self) -> Option<Question> {
        self.position().ok().filter(|_| self.referee.awaits_suggestion())
    }

    /// The position, whoever is to move, or why there is none.
    pub fn position(&self) -> Result<Question> {
        Ok(Question { game: change::game(&self.referee)?, version: self.version })
    }

    /// Takes the first answer to the open question as the computer's move. Any other answer is
    /// mere advice, out of date or cut short, and gives no event.
    pub fn hear(&mut self, thought: &Thought) -> Option<Event> {
        let question = self.question().filter(|open| open.version == thought.question.version)?;
        let advice = thought.firm_advice()?;
        self.referee.suggest(advice.column);
        Some(Event::suggestion(&question.game, &advice))
    }

    /// The computer's move in this position, once it has been heard.
    pub fn suggestion(&self) -> Option<Column> {
        self.referee.suggestion()
    }

    /// The game so far, once the board has been seen.
    pub fn record(&self) -> Option<&Record> {
        self.referee.record()
    }

    /// The moves so far, as [`Coach::review`] takes them.
    pub fn moves(&self) -> Result<Notation> {
        self.record().cloned().unwrap_or_default().notation().ok_or_else(|| {
            Error::new("the players did not take turns, so this game cannot be reviewed")
        })
    }

    /// All that a page needs to draw the game.
    pub fn state(&self) -> State {
        State::new(&self.referee, self.version)
    }

    /// Why the last picture cannot be read. For frames it is given only once it has lasted, and
    /// so is no passing hand.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.view.trouble.as_ref()
    }

    /// The pixel at the centre of each hole in the last picture, in the order of [`Cell::all`].
    pub fn holes(&self) -> Option<&[[f32; 2]]> {
        self.view.holes.as_deref()
    }

    /// The last event of a sitting.
    pub fn farewell(&self) -> Event {
        Event::end(self.record())
    }

    /// The position as it must be typed, where its move list alone would get other colours.
    pub fn typed_position(&self) -> Option<Message> {
        let record = self.record()?;
        let moves = record.moves().filter(|moves| !moves.position().is_over())?.to_string();
        let notation: Notation = moves.parse().ok()?;
        let gives_board =
            |first| notation.game(first).is_ok_and(|game| game.grid() == *record.grid());
        if gives_board(None) {
            return None;
        }
        let first = record.first()?;
        let board = if gives_board(Some(first)) { moves } else { record.grid().to_string() };
        Some(message![board, " ", Setting::First.set_to(first)])
    }

    /// Turns a board from the camera's side to the player's, or back.
    fn facing(&self, grid: Grid) -> Grid {
        if self.mirror { grid.mirrored() } else { grid }
    }

    fn view_of(
        &self,
        centre: impl Fn(Cell) -> Option<[f32; 2]>,
        trouble: Option<&Refusal>,
    ) -> View {
        let seen_at = |cell: Cell| {
            let column = if self.mirror { cell.column().mirrored() } else { cell.column() };
            centre(Cell::new(column, cell.row())?)
        };
        View { holes: Cell::all().map(seen_at).collect(), trouble: trouble.map(Trouble::from) }
    }

    /// Takes in boards as the camera has seen them.
    fn sighted(&mut self, grids: impl IntoIterator<Item = Grid>, judge: Judge) -> Update {
        let version = self.version;
        let mut events = Vec::new();
        for grid in grids {
            match self.judge(&self.facing(grid), judge) {
                Ok(rulings) => events.extend(rulings.iter().map(Event::of)),
                Err(impossible) => events.push(Event::unreadable("impossible", impossible)),
            }
        }
        Update { events, has_changed: self.version != version }
    }

    fn judge(&mut self, grid: &Grid, judge: Judge) -> Result<Vec<Ruling>, IllegalGrid> {
        let rulings = judge(&mut self.referee, grid)?;
        if !rulings.is_empty() {
            self.version += 1;
        }
        Ok(rulings)
    }
}
