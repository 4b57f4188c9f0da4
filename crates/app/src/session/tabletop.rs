//! A game on a board of any size, whose discs are dropped on a person's word.

use boardlens_connect4::{
    Colour, Outcome,
    referee::Humans,
    sized::{Advice, Game, Notation, Record},
};

use super::{
    event::{Event, EventKind},
    state::{Disc, State},
};
use crate::{
    coach::words,
    error::{Error, Result},
    options::SessionOptions,
};

/// One sitting at a board that no camera watches. It gives the same [`State`] and [`Event`]s as a
/// [`Session`](super::Session). Columns count from 1.
#[derive(Clone, Debug)]
pub struct Tabletop {
    record: Record,
    humans: Humans,
    /// The human's colour, then the computer's.
    colours: [Colour; 2],
    first: Option<Colour>,
    /// Whose turn a person has said it is, against what the discs say.
    turn: Option<Colour>,
    suggestion: Option<usize>,
    pub(crate) version: u64,
}

impl Tabletop {
    /// An empty board.
    pub fn new(options: &SessionOptions) -> Self {
        Self {
            record: Record::new(options.size.unwrap_or_default()),
            humans: options.seating.human,
            colours: options.seating.referee().colours(),
            first: options.seating.beginner(),
            turn: None,
            suggestion: None,
            version: 1,
        }
    }

    /// Sets up a board, with its moves if it has them.
    pub fn start_from(&mut self, board: &Notation) -> Result<Event> {
        let game = board.game(self.first)?;
        self.record = Record::of(board, self.first)?;
        if game.position().plies() > 0 {
            let (mover, other) = (game.to_move(), game.last_mover());
            self.colours = if other == self.colours[0] { [other, mover] } else { [mover, other] };
        }
        self.note_change();
        self.give_turn(Some(game.to_move()).filter(|_| self.record.guessed() > 0));
        Ok(self.greeting())
    }

    /// The first event of a game.
    pub fn greeting(&self) -> Event {
        let is_empty = self.record.discs().is_empty();
        let text = if is_empty { "The board is empty." } else { "Joining a game in progress." };
        Event::new(EventKind::Board { grid: self.record.grid().to_string() }, text)
    }

    /// Drops a disc, which is by default that of the side to move. An error changes nothing.
    pub fn drop_disc(&mut self, column: usize, colour: Option<Colour>) -> Result<Vec<Event>> {
        let to_move = self.position()?.to_move();
        let colour = colour.unwrap_or(to_move);
        if !self.colours.contains(&colour) {
            let [own, other] = self.colours;
            return Err(Error::new(format!(
                "this game's discs are {own} and {other}; drop one of those"
            )));
        }
        self.record.push(colour, column)?;
        self.note_change();
        let kind = EventKind::Move { colour: colour.letter(), column, in_turn: colour == to_move };
        let text = format!("{} played column {column}.", words::capitalised(colour));
        Ok([Some(Event::new(kind, text)), self.ending()].into_iter().flatten().collect())
    }

    /// Takes back the human's last move, and any answer to it.
    pub fn undo(&mut self) -> Result<Vec<Event>> {
        let count = self.undoable().ok_or_else(|| Error::new("there is no move to take back"))?;
        let taken_back = |(colour, column): (Colour, usize)| {
            let name = words::capitalised(colour);
            let text = format!("{name} took a disc back from column {column}.");
            Event::new(EventKind::TakeBack { colour: colour.letter(), column }, text)
        };
        let discs: Vec<_> = (0..count).map_while(|_| self.record.pop()).collect();
        self.note_change();
        self.give_turn(discs.last().map(|&(colour, _)| colour));
        Ok(discs.into_iter().map(taken_back).collect())
    }

    /// Empties the board for a new game.
    pub fn clear(&mut self) -> Event {
        self.record = Record::new(self.record.grid().size());
        self.note_change();
        Event::new(EventKind::NewGame, "The board was emptied for a new game.")
    }

    /// The position, whoever is to move, or why there is none.
    pub fn position(&self) -> Result<Game> {
        let game = self.game();
        game.outcome().map_or(Ok(game), |_| Err(Error::new("the game is over")))
    }

    /// The same, if the computer has yet to give its move in it.
    pub fn question(&self) -> Option<Game> {
        let game = self.position().ok().filter(|_| self.suggestion.is_none())?;
        self.is_computer(game.to_move()).then_some(game)
    }

    /// Takes an answer to the open question as the computer's move. Any other is mere advice.
    pub fn hear(&mut self, game: &Game, advice: &Advice) -> Option<Event> {
        self.question().filter(|open| open == game)?;
        self.suggestion = Some(advice.column);
        Some(Event::suggestion(game, advice))
    }

    /// The game so far.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The last event of a sitting.
    pub fn farewell(&self) -> Event {
        Event::end(Some(&self.record))
    }

    /// All that a page needs to draw the game.
    pub fn state(&self) -> State {
        let (game, grid) = (self.game(), self.record.grid());
        let (outcome, size) = (game.outcome(), grid.size());
        let to_move = outcome.is_none().then(|| game.to_move());
        let disc = |&place: &[usize; 2]| Disc {
            colour: grid.get(place).map(|colour| colour.letter().to_string()),
            column: place[0],
        };
        State {
            version: self.version,
            size: [size.columns(), size.rows()],
            grid: Some(grid.to_string()),
            discs: self.record.discs().iter().map(disc).collect(),
            guessed: self.record.guessed(),
            unseen: self.record.unseen().to_vec(),
            landings: (1..=size.columns())
                .map(|column| grid.index(grid.landing(column)?))
                .collect(),
            colours: self.colours.map(Colour::letter),
            to_move: to_move.map(Colour::letter),
            computer_to_move: to_move.is_some_and(|colour| self.is_computer(colour)),
            clearing: false,
            can_undo: self.undoable().is_some(),
            suggestion: self.suggestion,
            winner: outcome.and_then(Outcome::winner).map(Colour::letter),
            result: outcome.map(|outcome| words::result(outcome.winner())),
            winning_discs: game.winning_discs(),
            settled: false,
            events: Vec::new(),
            refusal: None,
        }
    }

    /// Says what the human's colour is, and the computer's, before any disc is dropped.
    pub(crate) fn seat(&mut self, colours: [Colour; 2]) {
        self.colours = colours;
    }

    /// Says whose turn it is, until the next change.
    pub(crate) fn give_turn(&mut self, colour: Option<Colour>) {
        self.turn = colour.filter(|colour| self.colours.contains(colour));
    }

    fn game(&self) -> Game {
        let other = |colour| self.colours[usize::from(colour == self.colours[0])];
        let last = self.record.discs().last().and_then(|&disc| self.record.grid().get(disc));
        let first = self.first.filter(|first| self.colours.contains(first));
        let to_move = self.turn.or(last.map(other)).or(first).unwrap_or(self.colours[0]);
        self.record.game(to_move, other(to_move))
    }

    fn is_computer(&self, colour: Colour) -> bool {
        self.humans == Humans::None || self.humans != Humans::Two && colour == self.colours[1]
    }

    /// How many discs an undo takes back.
    fn undoable(&self) -> Option<usize> {
        let colours = self.record.discs().iter().filter_map(|&disc| self.record.grid().get(disc));
        Some(1 + colours.rev().position(|colour| !self.is_computer(colour))?)
    }

    fn note_change(&mut self) {
        (self.turn, self.suggestion) = (None, None);
        self.version += 1;
    }

    fn ending(&self) -> Option<Event> {
        let game = self.game();
        let (winner, discs) = (game.outcome()?.winner(), game.winning_discs());
        let places: Vec<_> = discs.iter().map(|[column, row]| format!("{column}/{row}")).collect();
        let text = match winner.map(words::capitalised) {
            Some(name) => {
                format!("{name} wins, with the discs at column/row {}.", places.join(", "))
            }
            None => "The board is full: it is a draw.".to_owned(),
        };
        let kind = EventKind::GameOver { winner: winner.map(Colour::letter), discs };
        Some(Event { brief: Some(words::result(winner)), ..Event::new(kind, text) })
    }
}
