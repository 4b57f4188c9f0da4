//! How a game stands, in words.

use std::fmt;

use crate::{Colour, Game, score::winners_discs};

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
        let plies = game.position().plies();
        let (winner, played) = if score > 0 {
            (game.to_move(), plies / 2)
        } else {
            (game.last_mover(), plies.div_ceil(2))
        };
        match score {
            0 => Self::Draw,
            _ => Self::Wins { winner, moves: winners_discs(score).saturating_sub(played) },
        }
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
