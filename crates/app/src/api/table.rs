//! One game of the page's, on a board of any size.

use boardlens_connect4::{
    Limit, Size,
    sized::{Advice, Game, Notation, Record},
};

use super::game::{Advised, Hints, NewGame, change};
use crate::{
    coach::Coach,
    error::{Error, Result},
    options::SessionOptions,
    session::{Change, Disc, Event, Question, Session, State, Tabletop, Thought},
};

/// A [`Session`] on the standard board, and a [`Tabletop`] on any other.
pub struct Table(Kind);

enum Kind {
    Standard(Box<Session>),
    Other(Box<Tabletop>),
}

/// A position of a [`Table`], to be thought about while the game goes on.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The position.
    pub game: Game,
    /// The version of the board that it belongs to.
    pub version: u64,
}

impl Table {
    /// The game that a request asks for.
    pub fn new(request: &NewGame) -> Result<Self> {
        let options: SessionOptions = request.options.resolve()?;
        if options.size.unwrap_or_default() == Size::STANDARD {
            return Ok(Self(Kind::Standard(Box::new(request.session()?))));
        }
        let mut tabletop = Tabletop::new(&options);
        if let Some(colours) = request.seats()? {
            tabletop.seat(colours);
        }
        for disc in request.discs.iter().flatten() {
            drop_on(&mut tabletop, disc)?;
        }
        tabletop.give_turn(request.to_move.as_deref().map(str::parse).transpose()?);
        Ok(Self(Kind::Other(Box::new(tabletop))))
    }

    /// Puts that game in the place of this one.
    pub fn restore(&mut self, request: &NewGame) -> Result<State> {
        let version = self.state().version + 1;
        match (&mut self.0, Self::new(request)?.0) {
            (Kind::Standard(session), Kind::Standard(other)) => session.adopt(*other),
            (_, Kind::Standard(mut session)) => {
                session.version = version;
                self.0 = Kind::Standard(session);
            }
            (_, Kind::Other(mut tabletop)) => {
                tabletop.version = version;
                self.0 = Kind::Other(tabletop);
            }
        }
        Ok(self.state())
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        match &self.0 {
            Kind::Standard(session) => session.state(),
            Kind::Other(tabletop) => tabletop.state(),
        }
    }

    /// The session, for all that has to do with a real board. Only the standard size has one.
    pub fn session(&mut self) -> Result<&mut Session> {
        match &mut self.0 {
            Kind::Standard(session) => Ok(session),
            Kind::Other(tabletop) => Err(Error::new(format!(
                "a real board can be read and corrected only at 7x6, and this game's is {}; drop its discs one by one",
                tabletop.record().grid().size()
            ))),
        }
    }

    /// Drops a disc, unless that is meant for another `version` of the board, as in [`change`].
    pub fn drop_disc(&mut self, version: Option<u64>, disc: &Disc) -> Result<State> {
        self.change(version, || disc.change(), |tabletop| drop_on(tabletop, disc))
    }

    /// Takes back the human's last move, likewise.
    pub fn undo(&mut self, version: Option<u64>) -> Result<State> {
        self.change(version, || Ok(Change::Undo), Tabletop::undo)
    }

    /// The position, whoever is to move, or why there is none.
    pub fn turn(&self) -> Result<Turn> {
        let game = match &self.0 {
            Kind::Standard(session) => session.position()?.game.into(),
            Kind::Other(tabletop) => tabletop.position()?,
        };
        Ok(Turn { game, version: self.state().version })
    }

    /// Hears the advice for a turn, and says what came of it.
    pub fn hear(&mut self, turn: Turn, advice: Option<Advice>) -> Advised {
        let advice = advice.filter(|_| turn.version == self.state().version);
        let event = advice.and_then(|advice| match &mut self.0 {
            Kind::Standard(session) => {
                let question = Question::new(turn.game.standard()?, turn.version);
                session.hear(&Thought::new(question, advice.standard()))
            }
            Kind::Other(tabletop) => tabletop.hear(&turn.game, &advice),
        });
        Advised::of(self.state(), event, &turn.game, advice)
    }

    /// The game so far, as it would be saved.
    pub fn record(&self) -> Option<Record> {
        match &self.0 {
            Kind::Standard(session) => session.record().map(|record| record.sized()),
            Kind::Other(tabletop) => Some(tabletop.record().clone()),
        }
    }

    /// The moves so far, as a review takes them.
    pub fn moves(&self) -> Result<Notation> {
        match &self.0 {
            Kind::Standard(session) => Ok(session.moves()?.sized().clone()),
            Kind::Other(tabletop) => Ok(tabletop.record().as_played()),
        }
    }

    fn change(
        &mut self,
        version: Option<u64>,
        on_standard: impl FnOnce() -> Result<Change>,
        on_other: impl FnOnce(&mut Tabletop) -> Result<Vec<Event>>,
    ) -> Result<State> {
        match &mut self.0 {
            Kind::Standard(session) => change(session, version, on_standard),
            Kind::Other(tabletop) if version.is_some_and(|meant| meant != tabletop.version) => {
                Ok(tabletop.state())
            }
            Kind::Other(tabletop) => Ok(State { events: on_other(tabletop)?, ..tabletop.state() }),
        }
    }
}

fn drop_on(tabletop: &mut Tabletop, disc: &Disc) -> Result<Vec<Event>> {
    tabletop.drop_disc(disc.column, disc.colour.as_deref().map(str::parse).transpose()?)
}

impl Turn {
    /// A turn again, after it was sent elsewhere in parts.
    pub fn new(game: Game, version: u64) -> Self {
        Self { game, version }
    }

    /// The coach's move. A search that was stopped gives none, since half a thought is no move to be held to.
    pub fn think(&self, coach: &mut Coach, limit: &Limit) -> Option<Advice> {
        coach.sized().advise(&self.game, limit).filter(|_| !limit.is_stopped())
    }

    /// What each column leads to.
    pub fn hints(&self, coach: &mut Coach, limit: &Limit) -> Hints {
        Hints { version: self.version, columns: coach.sized().hints(&self.game, limit) }
    }
}
