//! A robot's word that it has dropped a disc, and whether the camera bears it out.

use std::time::Duration;

use boardlens_connect4::{Column, Game, Grid};

use super::update::Sight;

/// A disc that has not shown while the board has been settled for this long is not coming.
const MISSED_AFTER: Duration = Duration::from_secs(3);

/// A disc that is awaited, and what has landed since.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    /// The position in which it was asked for, unless the game was over.
    pub game: Option<Game>,
    pub column: Column,
    /// The column in which it has landed.
    pub landing: Option<Column>,
    /// Whether the other side has moved after that.
    pub is_answered: bool,
}

impl Order {
    pub fn new(game: Option<Game>, column: Column) -> Self {
        Self { game, column, landing: None, is_answered: false }
    }

    /// Takes note of a disc with this colour's letter.
    pub fn note_move(&mut self, colour: char, column: Column) {
        // The mover's colour is a guess until its first disc is seen, and on the empty board so is the other's.
        let is_opponents = self
            .game
            .is_some_and(|game| game.grid() != Grid::EMPTY && game.last_mover().letter() == colour);
        match self.landing {
            None => self.landing = Some(column).filter(|_| !is_opponents),
            Some(_) => self.is_answered = true,
        }
    }
}

/// A drop that has yet to be answered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub order: Order,
    /// Since when every frame after the claim has shown a settled board.
    settled_since: Option<Duration>,
}

impl Claim {
    pub fn new(order: Order) -> Self {
        Self { order, settled_since: None }
    }

    /// Takes note of a picture without the disc, and says whether to give it up.
    pub fn is_missed(&mut self, sight: Sight, is_settled: bool) -> bool {
        match sight {
            _ if !is_settled => {
                self.settled_since = None;
                false
            }
            Sight::None => false,
            Sight::Still => true,
            Sight::Frame(time) => {
                time.saturating_sub(*self.settled_since.get_or_insert(time)) >= MISSED_AFTER
            }
        }
    }
}
