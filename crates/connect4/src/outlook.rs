//! How a game stands or has ended.

use std::fmt;

use crate::{Colour, Game, sized};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour has four in a row.
    Won(Colour),
    /// The board is full.
    Drawn,
}

impl Outcome {
    /// `None` for a draw.
    pub const fn winner(self) -> Option<Colour> {
        if let Self::Won(winner) = self { Some(winner) } else { None }
    }
}

/// How a game stands. The first two are proven, and the others are guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// With best play, this colour wins by dropping this many more discs.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the variant says it all")]
    Wins { winner: Colour, moves: usize },
    /// With best play, nobody wins.
    Draw,
    /// This colour seems to stand better.
    Favours(Colour),
    /// Neither side seems to stand better.
    Open,
}

impl Outlook {
    /// What an exact score for the side to move means.
    pub fn proven(game: &Game, score: i32) -> Self {
        sized::Game::from(*game).outlook(score)
    }
}

/// A clause in lower case, such as "yellow wins in 7 moves".
impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Wins { winner, moves: 0 } => write!(f, "{winner} has won"),
            Self::Wins { winner, moves: 1 } => write!(f, "{winner} wins with the next disc"),
            Self::Wins { winner, moves } => write!(f, "{winner} wins in {moves} moves"),
            Self::Draw => write!(f, "a draw with best play"),
            Self::Favours(colour) => write!(f, "{colour} looks better, but that is not proven"),
            Self::Open => write!(f, "the game looks open, but that is not proven"),
        }
    }
}
