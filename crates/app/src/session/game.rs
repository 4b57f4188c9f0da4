//! The session itself: seeing, judging and thinking, joined in one place.

use std::time::Duration;

use boardlens_connect4::{
    COLUMNS, Cell, Colour, Column, Grid, IllegalGrid, Limit, Notation, ROWS,
    referee::{Event as Ruling, Record, Referee},
};
use boardlens_picture::Picture;
use boardlens_vision::{Reader, Reading, Tracker};

use super::{
    briefing::Briefing,
    change::{self, Change},
    claim::Order,
    event::Event,
    question::{Question, Thought},
    state::{State, Trouble},
    update::{Sight, Update},
};
use crate::{
    coach::{Coach, Placement},
    error::Result,
    message::Message,
    options::{SessionOptions, check_camera},
    settings::Setting,
};

/// One of the referee's ways to take in a board.
type Judge = fn(&mut Referee, &Grid) -> Result<Vec<Ruling>, IllegalGrid>;

/// One sitting at a board, through any number of games. Everything that it takes and gives is from
/// the player's side of the board, except pictures.
pub struct Session {
    reader: Reader,
    tracker: Tracker,
    pub(super) referee: Referee,
    /// The colour that the options say begins.
    pub(super) first: Option<Colour>,
    /// Whether the player sits on the far side from the camera.
    mirror: bool,
    pub(crate) version: u64,
    pub(super) view: View,
    /// How many of the camera's pixels make one of a frame's, each way.
    shrinkage: f32,
    /// The time of the frame that first showed each cell's disc.
    landed: [Option<Duration>; COLUMNS * ROWS],
    pub(super) briefing: Briefing,
}

/// What the last picture showed beside the discs.
#[derive(Default)]
pub(super) struct View {
    time: Option<Duration>,
    holes: Option<Vec<[f32; 2]>>,
    pub placement: Option<Placement>,
    pub trouble: Option<Trouble>,
    pub is_settled: bool,
    pub jam: Option<Column>,
}

impl Session {
    /// A session that begins with the first board that it is shown or told.
    pub fn new(options: &SessionOptions) -> Result<Self> {
        check_camera(options.size)?;
        let reader = options.reader.reader()?;
        Ok(Self {
            tracker: Tracker::new(reader.clone()),
            reader,
            referee: options.seating.referee(),
            first: options.seating.first_colour(),
            mirror: options.seating.mirror,
            version: 0,
            view: View::default(),
            shrinkage: 1.0,
            landed: [None; _],
            briefing: Briefing::default(),
        })
    }

    /// Says that the frames to come are this many times narrower than the camera's own, in whose
    /// pixels a [`Placement`] is then given.
    pub fn set_shrinkage(&mut self, factor: f32) {
        self.shrinkage = factor;
    }

    /// Whether a frame of this time would be looked at. If not, it need not be decoded.
    pub fn wants_frame(&self, time: Duration) -> bool {
        self.tracker.wants_frame(time)
    }

    /// Takes a camera's frame, shot at `time` from any start. A board counts once it has settled.
    pub fn see_frame(&mut self, frame: &Picture, time: Duration) -> Update {
        let settled = self.tracker.see(frame, time);
        self.view = View {
            time: Some(time),
            trouble: self.tracker.trouble().map(Trouble::from),
            jam: self.tracker.jam().map(|column| self.players_column(column)),
            ..self.tracked_view()
        };
        Update { sight: Sight::Frame(time), ..self.sighted(settled, Referee::observe) }
    }

    /// Takes note that a recording has ended, so that discs at rest in its last frame count.
    pub fn finish_recording(&mut self) -> Update {
        let settled = self.tracker.finish();
        self.sighted(settled, Referee::observe)
    }

    /// Takes the next of a series of photos of one board, each of which has settled.
    pub fn see_still(&mut self, still: &Picture) -> Update {
        let settled = self.tracker.see_still(still);
        self.view =
            View { trouble: self.tracker.refusal().map(Trouble::from), ..self.tracked_view() };
        Update { sight: Sight::Still, ..self.sighted(settled, Referee::observe) }
    }

    /// Takes a photo that may be of another set or game, and so reads it without memory of the last.
    pub fn see_photo(&mut self, photo: &Picture) -> Update {
        let read = self.reader.read(photo);
        let reading = read.as_ref().ok();
        self.view = View {
            trouble: read.as_ref().err().map(Trouble::from),
            is_settled: read.is_ok(),
            ..self
                .view_of(|cell| Some(reading?.centre(cell)), |column| Some(reading?.mouth(column)))
        };
        let grid = reading.map(Reading::grid).copied();
        Update { sight: Sight::Still, ..self.sighted(grid, Referee::observe_any_game) }
    }

    /// Takes a person's word for the board, which the camera's tracker takes too. An error leaves
    /// everything as it was.
    pub fn change(&mut self, change: Change) -> Result<Update> {
        let grid = change.grid(&self.referee)?;
        if change == Change::Clear {
            self.referee.begin_clearing();
        }
        let judge = if let Change::Tap(_) = change { Referee::amend } else { Referee::correct };
        let rulings = self.judge(&grid, judge, None)?;
        self.tracker.correct(&self.facing(grid));
        Ok(Update {
            events: rulings.iter().map(Event::of).collect(),
            has_changed: !rulings.is_empty(),
            sight: Sight::None,
        })
    }

    /// Goes on with another session's game. What the camera has learnt of the board is kept, and
    /// takes that game as a correction.
    pub(crate) fn adopt(&mut self, mut other: Self) {
        if let Some(record) = other.record().filter(|_| self.view.time.is_some()) {
            self.tracker.correct(&other.facing(*record.grid()));
            std::mem::swap(&mut self.tracker, &mut other.tracker);
            other.view.time = self.view.time;
        }
        *self = Self { version: self.version + 1, shrinkage: self.shrinkage, ..other };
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
        self.briefing.note_suggestion(Order::new(Some(question.game), advice.column));
        Some(Event::suggestion(&question.game.into(), &advice.into()))
    }

    /// The computer's move in this position, once it has been heard.
    pub fn suggestion(&self) -> Option<Column> {
        self.referee.suggestion()
    }

    /// The game so far, once the board has been seen.
    pub fn record(&self) -> Option<&Record> {
        self.referee.record()
    }

    /// The moves so far, as [`Coach::review`] takes them, with the times of those seen in frames.
    pub fn moves(&self) -> Result<Notation> {
        let record = self.record().cloned().unwrap_or_default();
        let times = record.discs().iter().map(|disc| self.landed[disc.index()]);
        Ok(record.as_played().with_times(times.collect()))
    }

    /// All that a page needs to draw the game.
    pub fn state(&self) -> State {
        State { settled: self.briefing.is_settled, ..State::new(&self.referee, self.version) }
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

    /// The same in whole pixels, with the columns' mouths.
    pub fn placement(&self) -> Option<&Placement> {
        self.view.placement.as_ref()
    }

    /// The last event of a sitting.
    pub fn farewell(&self) -> Event {
        Event::end(self.record().map(Record::sized).as_ref())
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

    /// The same for a column.
    fn players_column(&self, column: Column) -> Column {
        if self.mirror { column.mirrored() } else { column }
    }

    fn tracked_view(&self) -> View {
        let view =
            self.view_of(|cell| self.tracker.centre(cell), |column| self.tracker.mouth(column));
        View { is_settled: self.tracker.is_settled(), ..view }
    }

    fn view_of(
        &self,
        centre: impl Fn(Cell) -> Option<[f32; 2]>,
        mouth: impl Fn(Column) -> Option<[f32; 2]>,
    ) -> View {
        let hole = |cell: Cell| centre(Cell::new(self.players_column(cell.column()), cell.row())?);
        let enlarged = |place: [f32; 2]| place.map(|along| along * self.shrinkage);
        let placement = Placement::new(
            |cell| hole(cell).map(enlarged),
            |column| mouth(self.players_column(column)).map(enlarged),
        );
        View { holes: Cell::all().map(hole).collect(), placement, ..View::default() }
    }

    /// Takes in boards as the camera has seen them.
    fn sighted(&mut self, grids: impl IntoIterator<Item = Grid>, judge: Judge) -> Update {
        let version = self.version;
        let mut events = Vec::new();
        for grid in grids {
            match self.judge(&self.facing(grid), judge, self.view.time) {
                Ok(rulings) => events.extend(rulings.iter().map(Event::of)),
                Err(impossible) => {
                    self.view.is_settled = false;
                    events.push(Event::unreadable("impossible", impossible));
                }
            }
        }
        Update { events, has_changed: self.version != version, sight: Sight::None }
    }

    pub(super) fn judge(
        &mut self,
        grid: &Grid,
        judge: Judge,
        time: Option<Duration>,
    ) -> Result<Vec<Ruling>, IllegalGrid> {
        let before = self.record().map(Record::grid).copied();
        let rulings = judge(&mut self.referee, grid)?;
        if let Some(before) = before {
            for cell in Cell::all().filter(|&cell| before[cell].is_none()) {
                self.landed[cell.index()] = time;
            }
        }
        if !rulings.is_empty() {
            self.version += 1;
        }
        Ok(rulings)
    }
}
