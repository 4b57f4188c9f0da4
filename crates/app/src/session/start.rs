//! Games that go on from a board that was not played here.

use boardlens_connect4::{
    Colour, Grid, Notation,
    referee::{self, Humans, Referee},
    sized,
};

use super::{change::Change, event::Event, game::Session, update::Update};
use crate::{
    coach::{self, game_of},
    error::{Error, Result},
    options::{First, SessionOptions},
};

impl SessionOptions {
    /// The same for a game that goes on from this board, or a refusal if no play leads to it. A lone
    /// human whose colour was not chosen takes the side to move.
    pub fn starting_from(&self, board: &Notation) -> Result<Self> {
        self.starting_from_sized(board.sized())
    }

    /// The same for a board of any size.
    pub fn starting_from_sized(&self, board: &sized::Notation) -> Result<Self> {
        let game = coach::sized::game_of(board, self.seating.first_colour())?;
        if game.outcome().is_some() {
            return Err(Error::refusal(
                "that game is over; start from a board on which it goes on",
            ));
        }
        let mut options = Self { size: Some(board.size()), ..self.clone() };
        let plies = game.position().plies();
        if plies > 0 {
            options.seating.first = Some(First::Colour(game.players()[0]));
            if options.seating.human == Humans::One {
                options.seating.human = Humans::OneAs(game.to_move());
            }
        }
        Ok(options)
    }
}

impl Session {
    /// Sets up a board, with its moves if it has them. The session must be new, or its board empty.
    pub fn start_from(&mut self, board: &Notation) -> Result<Update> {
        let grid = game_of(board, self.first)?.grid();
        match board.turns(self.first) {
            Some(turns) => {
                let drops =
                    turns.iter().map(|(game, column)| Change::Drop(*column, Some(game.to_move())));
                self.resume(&drops.collect::<Vec<_>>(), board.guessed(), false)?;
            }
            None => drop(self.change(Change::Set(grid))?),
        }
        let events = vec![Event::of(&referee::Event::Board(grid))];
        Ok(Update { events, has_changed: true, ..Update::default() })
    }

    /// Says what the human's colour is, and the computer's.
    pub(crate) fn seat(&mut self, colours: [Colour; 2]) {
        self.referee.seat(colours);
    }

    /// Says what the discs of a resumed game cannot: which came unseen, and whose turn it is.
    pub(crate) fn recall(&mut self, unseen: &[usize], to_move: Option<Colour>) {
        self.referee.doubt_order(unseen);
        if let Some(colour) = to_move {
            self.referee.give_turn(colour);
        }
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
            self.judge(&if is_turned { grid.mirrored() } else { grid }, Referee::observe, None)?;
        }
        Ok(())
    }
}
