//! The requests of a game of Connect Four, and their replies.

use std::time::Duration;

use boardlens_connect4::{Cell, Colour, Column, Limit, sized};
use boardlens_picture::{Decoder, Picture};
use serde::{Deserialize, Serialize};

use super::limits::{MOST_FRAME_PIXELS, TABLE_MEGABYTES, THINKING_TIME};
use crate::{
    coach::{Answer, Coach, Hint, Placement, words},
    error::{Error, Result},
    options::{EngineOptions, SolverOptions},
    session::{Change, Disc, Event, Question, Session, State, Thought, Update},
    settings::Settings,
};

/// Starts a game.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewGame {
    /// As in [`SessionOptions`](crate::options::SessionOptions).
    #[serde(default, deserialize_with = "super::request::options")]
    pub options: Settings,
    /// The discs to start from. Without them, it starts from the first board that it is shown.
    pub discs: Option<Vec<Disc>>,
    /// How many of the first discs are in a guessed order.
    #[serde(default)]
    pub guessed: usize,
    /// Whether the discs are listed from the other side of the board.
    #[serde(default)]
    pub turned: bool,
    /// The numbers, from 1, of the later discs whose place in the order is a guess.
    #[serde(default)]
    pub unseen: Vec<usize>,
    /// The human's colour and the computer's, as letters or names.
    pub colours: Option<[String; 2]>,
    /// Whose turn it is. By default the discs say.
    pub to_move: Option<String>,
}

impl NewGame {
    /// The session that it asks for.
    pub fn session(&self) -> Result<Session> {
        let mut session = Session::new(&self.options.resolve()?)?;
        if let Some(colours) = self.seats()? {
            session.seat(colours);
        }
        if let Some(discs) = &self.discs {
            let moves: Vec<_> = discs.iter().map(Disc::change).collect::<Result<_>>()?;
            session.resume(&moves, self.guessed, self.turned)?;
        }
        session.recall(&self.unseen, self.to_move.as_deref().map(str::parse).transpose()?);
        Ok(session)
    }

    /// The human's colour and the computer's, if they are given.
    pub(super) fn seats(&self) -> Result<Option<[Colour; 2]>> {
        let Some([human, computer]) = &self.colours else { return Ok(None) };
        match [human.parse()?, computer.parse()?] {
            [one, other] if one == other => {
                Err(Error::new("both sides have one colour; choose two"))
            }
            colours => Ok(Some(colours)),
        }
    }

    /// Puts this game in the place of a session's own, without making its camera start afresh.
    pub fn restore(&self, session: &mut Session) -> Result<State> {
        session.adopt(self.session()?);
        Ok(session.state())
    }
}

/// The reply to [`NewGame`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Created {
    /// The name by which later requests know the game.
    pub game: String,
    /// How it stands.
    #[serde(flatten)]
    pub state: State,
}

impl Created {
    /// The reply for a game of this name.
    pub fn new(game: String, state: State) -> Self {
        Self { game, state }
    }
}

/// A reply with nothing to say.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Nothing {}

/// Says what the whole board holds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SetBoard {
    /// Six rows, joined by `/`.
    pub grid: String,
}

impl SetBoard {
    /// The change that it asks for.
    pub fn change(&self) -> Result<Change> {
        Ok(Change::Set(self.grid.parse()?))
    }
}

/// Says that a robot has let go of a disc.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dropped {
    /// From 1.
    pub column: usize,
    /// The board before that disc, as for [`Session::dropped`].
    pub grid: Option<String>,
}

impl Dropped {
    /// A drop in this column, on this board.
    pub fn new(column: usize, grid: Option<String>) -> Self {
        Self { column, grid }
    }

    /// Tells a session.
    pub fn tell(&self, session: &mut Session) -> Result<State> {
        let column = Column::from_number(self.column)
            .ok_or_else(|| Error::new("a column is from 1 to 7"))?;
        let events = session.dropped(column, self.grid.as_deref().map(str::parse).transpose()?)?;
        Ok(State { events, ..session.state() })
    }
}

/// Corrects one cell.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tap {
    /// Counted row by row from 0 at the top left.
    pub cell: usize,
}

impl Tap {
    /// The change that it asks for.
    pub fn change(&self) -> Result<Change> {
        let cell = Cell::all().nth(self.cell);
        cell.map(Change::Tap).ok_or_else(|| Error::new("a cell is from 0 to 41"))
    }
}

/// Makes a change, unless it is meant for another `version` of the board. So a request whose
/// reply was lost can be sent again.
pub fn change(
    session: &mut Session,
    version: Option<u64>,
    change: impl FnOnce() -> Result<Change>,
) -> Result<State> {
    let before = session.state();
    if version.is_some_and(|version| version != before.version) {
        return Ok(before);
    }
    let update = session.change(change()?)?;
    let events = session.for_robots(update).events;
    Ok(State { events, ..session.state() })
}

/// A camera's frame, decoded.
#[derive(Clone, Debug)]
pub struct Frame(Picture);

impl Frame {
    /// Decodes a frame's file, which needs no session.
    pub fn decode(file: &[u8]) -> Result<Self> {
        Self::decode_with(Decoder::ALL, file)
    }

    /// The same, for a file in the formats of this decoder.
    pub fn decode_with(decoder: Decoder, file: &[u8]) -> Result<Self> {
        let decoded = decoder.at_most(MOST_FRAME_PIXELS).decode(file);
        decoded.map(Self).map_err(|error| Error::from(error).during("cannot read the frame"))
    }

    /// Shows it to a session, as shot at `time`.
    pub fn show(&self, session: &mut Session, time: Duration) -> Sighted {
        let update = session.see_frame(&self.0, time);
        Sighted::new(session, update, &self.0)
    }
}

/// A photo of a settled board, decoded.
#[derive(Clone, Debug)]
pub struct Photo(Picture);

impl Photo {
    /// Decodes a photo's file, which needs no session.
    pub fn decode(file: &[u8]) -> Result<Self> {
        Self::decode_with(Decoder::ALL, file)
    }

    /// The same, for a file in the formats of this decoder.
    pub fn decode_with(decoder: Decoder, file: &[u8]) -> Result<Self> {
        let decoded = decoder.decode(file);
        decoded.map(Self).map_err(|error| Error::from(error).during("cannot read that file"))
    }

    /// Shows it to a session.
    pub fn show(&self, session: &mut Session) -> Sighted {
        let update = session.see_photo(&self.0);
        Sighted::new(session, update, &self.0)
    }
}

/// The reply to a frame or a photo.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sighted {
    /// How the game stands now.
    #[serde(flatten)]
    pub state: State,
    /// The centre of each hole, in the order of the grid, as shares of the picture's sides.
    pub holes: Option<Vec<[f64; 2]>>,
    /// The same in pixels, with the columns' mouths.
    pub pixels: Option<Placement>,
}

impl Sighted {
    fn new(session: &mut Session, update: Update, picture: &Picture) -> Self {
        let update = session.for_robots(update);
        let share = |pixel: f32, side: u32| (f64::from(pixel / side as f32) * 1e4).round() / 1e4;
        let place = |&[x, y]: &[f32; 2]| [share(x, picture.width()), share(y, picture.height())];
        Self {
            state: State {
                events: update.events,
                refusal: session.trouble().cloned(),
                ..session.state()
            },
            holes: session.holes().map(|holes| holes.iter().map(place).collect()),
            pixels: session.placement().cloned(),
        }
    }
}

/// Asks for a move, for hints or for a review.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thinking {
    /// For a move, as in [`EngineOptions`].
    #[serde(default, deserialize_with = "super::request::options")]
    pub options: Settings,
}

impl Thinking {
    /// How long the page waits for a move, for all hints together, or for a position of a review.
    pub fn limit() -> Limit {
        Limit::none().time(THINKING_TIME)
    }

    /// The coach for hints and reviews.
    pub fn perfect_coach() -> Result<Coach> {
        coach(&EngineOptions::default())
    }

    /// The coach for a move. `fresh_seed` serves if the request gives none.
    pub fn opponent(&self, fresh_seed: u64) -> Result<Coach> {
        coach(&self.options.resolve::<EngineOptions>()?.or_seed(fresh_seed))
    }
}

fn coach(engine: &EngineOptions) -> Result<Coach> {
    Coach::new(engine, &SolverOptions { table: TABLE_MEGABYTES, ..SolverOptions::default() })
}

/// The reply to a request for a move. If the board has changed meanwhile, it has only the state.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advised {
    /// How the game stands now.
    #[serde(flatten)]
    pub state: State,
    /// What the engine thought.
    pub advice: Option<Answer>,
    /// What to play. The computer's move stands, whatever a second request is told.
    pub instruction: Option<Instruction>,
}

/// A move to make.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Instruction {
    /// From 1.
    pub column: usize,
    /// The same in words.
    pub text: String,
}

impl Advised {
    /// Lets the session hear a thought, and says what came of it.
    pub fn new(session: &mut Session, thought: &Thought) -> Self {
        let event = session.hear(thought);
        let Question { game, version } = thought.question;
        let advice = thought.firm_advice().filter(|_| version == session.state().version);
        Self::of(session.state(), event, &game.into(), advice.map(Into::into))
    }

    /// `advice` is for `game`, and is left out if the board has changed.
    pub(super) fn of(
        state: State,
        event: Option<Event>,
        game: &sized::Game,
        advice: Option<sized::Advice>,
    ) -> Self {
        let instruction = advice.map(|advice| {
            let column = state.suggestion.unwrap_or(advice.column);
            Instruction { column, text: words::instruction(game, column) }
        });
        Self {
            state: State { events: event.into_iter().collect(), ..state },
            advice: advice.map(|advice| Answer::new(game, Some(advice))),
            instruction,
        }
    }
}

/// The reply to a request for hints.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hints {
    /// The version of the board that they are for.
    pub version: u64,
    /// What each column leads to; none where it is full.
    pub columns: Vec<Option<Hint>>,
}

impl Hints {
    /// Scores each column of a session's position.
    pub fn new(question: Question, coach: &mut Coach, limit: &Limit) -> Self {
        Self { version: question.version, columns: coach.hints(&question.game, limit) }
    }
}
