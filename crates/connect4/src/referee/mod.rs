//! Follows a game on a real board, where people do not always keep to the rules.

mod correction;
mod event;
mod order;
mod record;
mod seats;

use self::seats::Seats;
pub use self::{event::Event, record::Record, seats::Humans};
use crate::{Cell, Colour, Column, Game, Grid, IllegalGrid};

/// With more discs gone than this, and others come, it is no take-back.
const MOST_TAKEN_BACK: usize = 2;

/// Turns sightings of a board into [`Event`]s. The real board is always right: the referee says
/// what it saw and carries on from there. It knows neither cameras nor engines.
///
/// ```
/// use boardlens_connect4::{Grid, referee::{Humans, Referee}};
///
/// let mut referee = Referee::new(Humans::One, None);
/// referee.observe(&Grid::EMPTY)?;
/// let events = referee.observe(&"......./......./......./......./......./...R...".parse()?)?;
/// assert_eq!(events[0].to_string(), "Red played column 4.");
/// assert!(referee.awaits_suggestion());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    seats: Seats,
    first: Option<Colour>,
    /// `None` until the board has been seen.
    record: Option<Record>,
    /// Whether the order of the discs says who moved last.
    knows_turn: bool,
    /// Whose turn a person has said it is, against what the discs say.
    turn: Option<Colour>,
    /// The record and `knows_turn` before the corrections that have been made since the last move.
    as_seen: Option<(Record, bool)>,
    is_clearing: bool,
    suggestion: Option<Column>,
}

impl Referee {
    /// `first` says who begins. Without it the human is expected to, but either colour may.
    pub fn new(humans: Humans, first: Option<Colour>) -> Self {
        Self {
            seats: Seats::new(humans, first),
            first,
            record: None,
            knows_turn: false,
            turn: None,
            as_seen: None,
            is_clearing: false,
            suggestion: None,
        }
    }

    /// Takes in the board as it has settled. An error leaves the referee as it was.
    pub fn observe(&mut self, grid: &Grid) -> Result<Vec<Event>, IllegalGrid> {
        grid.check_physics()?;
        let known = self.record.as_ref().map(|record| record.grid);
        if known == Some(*grid) {
            return Ok(Vec::new());
        }
        let mut events = Vec::new();
        match known {
            None => self.join(grid, Event::Board(*grid), &mut events),
            Some(known) => self.follow(&known, grid, &mut events),
        }
        if let Some(record) = self.record.as_mut().filter(|record| record.moves().is_none()) {
            record.guess_again(self.first);
        }
        (self.suggestion, self.turn, self.as_seen) = (None, None, None);
        Ok(events)
    }

    /// Takes a person's word for the board. Discs that it lacks were a mistake, and do not mean
    /// that the board is being cleared.
    pub fn correct(&mut self, grid: &Grid) -> Result<Vec<Event>, IllegalGrid> {
        let was_clearing = self.is_clearing;
        let events = self.observe(grid)?;
        self.is_clearing &= was_clearing;
        Ok(events)
    }

    /// Takes in a board that may be of another game, such as the next of some photos. It continues
    /// this game only if orderly play leads to it.
    pub fn observe_any_game(&mut self, grid: &Grid) -> Result<Vec<Event>, IllegalGrid> {
        let before = self.clone();
        let mut events = self.observe(grid)?;
        let is_disorderly = |event: &Event| matches!(event, Event::Move { in_turn: false, .. });
        if self.is_clearing || events.iter().any(is_disorderly) {
            (*self, events) =
                (Self { suggestion: None, turn: None, as_seen: None, ..before }, Vec::new());
            self.join(grid, Event::Rearranged(*grid), &mut events);
        }
        Ok(events)
    }

    /// The game so far, once the board has been seen.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The position in which play goes on, unless the game is over or has not been seen. After a
    /// move out of turn, its counts are not those of a legal game.
    pub fn game(&self) -> Option<Game> {
        let record = self.record.as_ref()?;
        let to_move = self.to_move();
        record
            .outcome()
            .is_none()
            .then(|| Game::as_it_stands(&record.grid, to_move, self.seats.other(to_move)))
    }

    /// Whether the computer is to move, and has not yet said where.
    pub fn awaits_suggestion(&self) -> bool {
        self.suggestion.is_none() && self.is_computers_turn()
    }

    /// Whether the computer is to move. While the board is being cleared, nobody is.
    pub fn is_computers_turn(&self) -> bool {
        !self.is_clearing && self.game().is_some_and(|game| self.is_computer(game.to_move()))
    }

    /// Whether discs have been taken from a finished game, or many from any, and none has landed since.
    pub fn is_clearing(&self) -> bool {
        self.is_clearing
    }

    /// Takes a person's word that the board is being cleared, however few discs it has.
    pub fn begin_clearing(&mut self) {
        self.is_clearing = self.record.as_ref().is_some_and(|record| !record.discs.is_empty());
    }

    /// Notes the computer's move, to compare it with the disc that lands next.
    pub fn suggest(&mut self, column: Column) {
        self.suggestion = Some(column);
    }

    /// The computer's move in this position, once it has been noted.
    pub fn suggestion(&self) -> Option<Column> {
        self.suggestion
    }

    /// The human's colour and the computer's. Until both have been seen, they are a guess.
    pub fn colours(&self) -> [Colour; 2] {
        self.seats.colours
    }

    fn is_computer(&self, colour: Colour) -> bool {
        self.seats.is_computer(colour)
    }

    /// The board on which a human is to move again: without the last disc, and without the one
    /// before if the last was the computer's.
    pub fn undone(&self) -> Option<Grid> {
        let record = self.record.as_ref()?;
        let was_human =
            |&disc: &Cell| record.grid[disc].is_some_and(|colour| !self.is_computer(colour));
        Some(record.grid_without(1 + record.discs.iter().rev().position(was_human)?))
    }

    fn to_move(&self) -> Colour {
        let last = self.record.as_ref().and_then(Record::last).filter(|_| self.knows_turn);
        // The lowest discs of a joined game can show who began.
        let beginner = self.first.filter(|first| self.seats.colours.contains(first));
        let beginner = beginner.or(self.record.as_ref().and_then(Record::first));
        self.turn
            .or(last.map(|last| self.seats.other(last)))
            .or(self.behind())
            .or(beginner)
            .unwrap_or(self.seats.colours[0])
    }

    /// The colour with fewer discs.
    fn behind(&self) -> Option<Colour> {
        let count = |colour| self.record.as_ref().map_or(0, |record| record.grid.count(colour));
        self.seats
            .colours
            .into_iter()
            .find(|&colour| count(colour) < count(self.seats.other(colour)))
    }

    fn is_in_turn(&self, colour: Colour) -> bool {
        let is_open = !self.knows_turn && self.first.or(self.turn).or(self.behind()).is_none();
        // After a missed turn, people either carry on or make up for it.
        is_open || colour == self.to_move() || Some(colour) == self.behind()
    }

    /// Starts from a board whose history is unknown.
    fn join(&mut self, grid: &Grid, event: Event, events: &mut Vec<Event>) {
        self.seats.learn(grid);
        let discs =
            order::likeliest(&Grid::EMPTY, grid, self.first.unwrap_or(self.seats.colours[0]));
        self.record = Some(Record { grid: *grid, guessed: discs.len(), discs, unseen: Vec::new() });
        (self.knows_turn, self.is_clearing) = (false, false);
        events.push(event);
        events.extend(self.ending());
    }

    fn follow(&mut self, known: &Grid, grid: &Grid, events: &mut Vec<Event>) {
        let gone: Vec<Cell> = Cell::all()
            .filter(|&cell| known[cell].is_some() && known[cell] != grid[cell])
            .collect();
        let discs = Cell::all().filter(|&cell| grid[cell].is_some()).count();
        let was_over = self.game().is_none();
        let saw_start = self.record.as_ref().is_some_and(|record| record.guessed == 0);
        let is_undone = saw_start && !self.is_clearing && gone.len() <= MOST_TAKEN_BACK;
        let changed = Cell::all().filter(|&cell| known[cell] != grid[cell]).count();
        if discs == 0 && !is_undone || gone.len() > MOST_TAKEN_BACK && discs <= 2 && was_over {
            self.join(&Grid::EMPTY, Event::NewGame, events);
        } else if changed == 1 && gone.iter().any(|&cell| grid[cell].is_some()) {
            return self.recolour(grid, events);
        } else if gone.iter().any(|&cell| grid[cell].is_some())
            || gone.len() > MOST_TAKEN_BACK
                && Cell::all().any(|cell| known[cell].is_none() && grid[cell].is_some())
        {
            return self.join(grid, Event::Rearranged(*grid), events);
        } else if !gone.is_empty() {
            self.is_clearing |= gone.len() > MOST_TAKEN_BACK || was_over;
            self.take_back(&gone, events);
        }
        self.add_discs(grid, events);
    }

    /// One disc was misread or mistaken, which says nothing against the order of the moves.
    fn recolour(&mut self, grid: &Grid, events: &mut Vec<Event>) {
        self.seats.learn(grid);
        self.record.get_or_insert_default().grid = *grid;
        events.push(Event::Corrected(*grid));
        events.extend(self.ending());
    }

    fn take_back(&mut self, gone: &[Cell], events: &mut Vec<Event>) {
        let Some(record) = &mut self.record else { return };
        let were_last = record.discs.iter().rev().take(gone.len()).all(|disc| gone.contains(disc));
        for &cell in record.discs.iter().rev().filter(|disc| gone.contains(disc)) {
            events.extend(
                record.grid[cell]
                    .take()
                    .map(|colour| Event::TakeBack { colour, column: cell.column() }),
            );
        }
        record.guessed -=
            record.discs[..record.guessed].iter().filter(|disc| gone.contains(disc)).count();
        record.discs.retain(|disc| !gone.contains(disc));
        record.unseen.retain(|disc| !gone.contains(disc));
        self.knows_turn &= were_last && record.discs.len() > record.guessed;
        (self.suggestion, self.turn) = (None, None);
    }

    fn add_discs(&mut self, grid: &Grid, events: &mut Vec<Event>) {
        self.seats.learn(grid);
        let known = self.record.as_ref().map_or(Grid::EMPTY, |record| record.grid);
        let discs = order::likeliest(&known, grid, self.to_move());
        if discs.len() > 1 {
            events.push(Event::SeveralDiscs(discs.len()));
            self.record.get_or_insert_default().unseen.extend(&discs);
        }
        for (cell, colour) in discs.into_iter().filter_map(|cell| Some((cell, grid[cell]?))) {
            let (column, was_on) = (cell.column(), self.game().is_some());
            let in_turn = was_on && self.is_in_turn(colour);
            events.push(Event::Move { colour, column, in_turn });
            events.extend((was_on && !in_turn).then_some(Event::OutOfTurn(colour)));
            let suggested = self
                .suggestion
                .take()
                .filter(|&suggested| suggested != column && colour == self.to_move());
            events.extend(
                suggested.map(|suggested| Event::OtherColumn { suggested, played: column }),
            );

            let record = self.record.get_or_insert_default();
            record.grid[cell] = Some(colour);
            record.discs.push(cell);
            (self.knows_turn, self.is_clearing, self.turn) = (true, false, None);
            events.extend(self.ending().filter(|_| was_on));
        }
    }

    fn ending(&self) -> Option<Event> {
        let record = self.record.as_ref()?;
        Some(Event::GameOver { winner: record.outcome()?.winner(), discs: record.winning_discs() })
    }
}
