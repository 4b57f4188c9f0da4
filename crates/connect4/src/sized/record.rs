//! A game as it is saved.

use std::fmt;

use super::{Game, Grid, MoveList, Notation, order};
use crate::{
    Colour, IllegalGrid, IllegalMove, Size,
    notation::{DISCS_LABEL, GUESSED_LABEL, PLAYER_LABELS, SIZE_LABEL, UNSEEN_LABEL},
};

/// The discs of a game in the order that they landed, which need not have been in turn. As text it
/// is a file that [`Notation`] reads: the move list, or the grid if turns were not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) grid: Grid,
    pub(crate) discs: Vec<[usize; 2]>,
    pub(crate) guessed: usize,
    /// The numbers, from 1, of the later discs whose place in the order is a guess.
    pub(crate) unseen: Vec<usize>,
}

impl Record {
    /// No discs yet.
    pub const fn new(size: Size) -> Self {
        Self { grid: Grid::empty(size), discs: Vec::new(), guessed: 0, unseen: Vec::new() }
    }

    /// The game that a text describes, as in [`Notation::game`]. The order of a grid's discs is guessed.
    pub fn of(notation: &Notation, first: Option<Colour>) -> Result<Self, IllegalGrid> {
        let game = notation.game(first)?;
        let empty = Self::new(notation.size());
        let Some(turns) = notation.turns(first) else {
            let discs = order::likeliest(&empty.grid, &game.grid(), game.players()[0]);
            return Ok(Self { grid: game.grid(), guessed: discs.len(), discs, ..empty });
        };
        let landing = |(game, column): (Game, usize)| game.grid().landing(column);
        let discs: Vec<_> = turns.into_iter().filter_map(landing).collect();
        let guessed = notation.guessed().min(discs.len());
        Ok(Self { grid: game.grid(), discs, guessed, unseen: notation.unseen().to_vec() })
    }

    /// The board now.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The places of the discs, in the order that they landed.
    pub fn discs(&self) -> &[[usize; 2]] {
        &self.discs
    }

    /// How many of the first discs are in a guessed order. A lone one leaves nothing to guess.
    pub const fn guessed(&self) -> usize {
        if self.guessed > 1 { self.guessed } else { 0 }
    }

    /// The numbers, from 1, of the later discs whose place in the order is a guess.
    pub fn unseen(&self) -> &[usize] {
        &self.unseen
    }

    /// The position with these two colours, whatever their counts.
    pub fn game(&self, to_move: Colour, other: Colour) -> Game {
        Game::as_it_stands(&self.grid, to_move, other)
    }

    /// Drops a disc, in turn or not.
    pub fn push(&mut self, colour: Colour, column: usize) -> Result<(), IllegalMove> {
        if self.grid.winner().is_some() {
            return Err(IllegalMove::AlreadyWon);
        }
        let place = self.grid.landing(column).ok_or(IllegalMove::of(column, self.grid.size()))?;
        self.grid.set(place, Some(colour));
        self.discs.push(place);
        Ok(())
    }

    /// Takes the last disc back, and gives its colour and its column.
    pub fn pop(&mut self) -> Option<(Colour, usize)> {
        let place = self.discs.pop()?;
        let colour = self.grid.get(place);
        self.grid.set(place, None);
        self.guessed = self.guessed.min(self.discs.len());
        self.unseen.retain(|&number| number <= self.discs.len());
        Some((colour?, place[0]))
    }

    /// The moves up to the end of the game, unless one was out of turn.
    pub fn moves(&self) -> Option<MoveList> {
        let (mut moves, mut last) = (MoveList::new(self.grid.size()), None);
        for &disc in &self.discs {
            if moves.position().is_over() {
                break;
            }
            moves.push(disc[0]).ok().filter(|()| self.grid.get(disc) != last)?;
            last = self.grid.get(disc);
        }
        Some(moves)
    }

    /// The game as a review takes it.
    pub fn as_played(&self) -> Notation {
        let (notation, players) = match self.moves() {
            Some(moves) => (moves.into(), self.players()),
            None => (Notation::of_discs(self.grid, self.discs.clone()), [None; 2]),
        };
        notation.seen(players, self.guessed(), self.unseen.clone())
    }

    /// Who began and who came second, as far as their discs have been seen.
    pub fn players(&self) -> [Option<Colour>; 2] {
        let first = self.discs.first().and_then(|&disc| self.grid.get(disc));
        [first, self.grid.colours().into_iter().find(|&colour| Some(colour) != first)]
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.grid.size() != Size::STANDARD {
            writeln!(f, "# {SIZE_LABEL}: {}", self.grid.size())?;
        }
        for (label, colour) in PLAYER_LABELS.into_iter().zip(self.players()) {
            colour.map_or(Ok(()), |colour| writeln!(f, "# {label}: {colour}"))?;
        }
        if self.guessed() > 0 {
            writeln!(
                f,
                "# {GUESSED_LABEL}: {} discs were there before the first sight",
                self.guessed
            )?;
        }
        let unseen: Vec<_> = self.unseen.iter().map(usize::to_string).collect();
        if !unseen.is_empty() {
            writeln!(f, "# {UNSEEN_LABEL}: moves {} are in a guessed order", unseen.join(" "))?;
        }
        if let Some(moves) = self.moves() {
            return writeln!(f, "{moves}");
        }
        write!(f, "# Turns were not kept, so this is the last board. {DISCS_LABEL}")?;
        for &disc in &self.discs {
            write!(f, " {}{}", self.grid.get(disc).map_or('.', Colour::letter), disc[0])?;
        }
        writeln!(f, "\n{}", self.grid)
    }
}
