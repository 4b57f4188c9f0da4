//! What a referee has to say.

use std::fmt;

use crate::{Cell, Colour, Column, Grid};

/// Something that happened on the board. As text it is a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The first sight of the board.
    Board(Grid),
    /// This many discs landed since the last sight. Their moves follow, in the likeliest order.
    SeveralDiscs(usize),
    /// A disc landed.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the names say it all")]
    Move { colour: Colour, column: Column, in_turn: bool },
    /// The last disc was of this colour, whose turn it was not.
    OutOfTurn(Colour),
    /// The last disc did not go where it was suggested.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the names say it all")]
    OtherColumn { suggested: Column, played: Column },
    /// The top disc of a column was taken out.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the names say it all")]
    TakeBack { colour: Colour, column: Column },
    /// The board was emptied.
    NewGame,
    /// The board changed in a way that no moves explain, and play goes on from this one.
    Rearranged(Grid),
    /// One disc has changed colour, or a person has corrected a cell, and the game goes on with this board.
    Corrected(Grid),
    /// The game has ended.
    #[non_exhaustive]
    GameOver {
        /// `None` for a draw.
        winner: Option<Colour>,
        /// The discs that won.
        discs: Vec<Cell>,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Board(Grid::EMPTY) => "the board is empty".to_owned(),
            Self::Board(_) => "joining a game in progress".to_owned(),
            Self::SeveralDiscs(count) => format!("{count} discs landed unseen"),
            Self::Move { colour, column, .. } => format!("{colour} played column {column}"),
            Self::OutOfTurn(colour) => format!("it was not {colour}'s turn; play goes on"),
            Self::OtherColumn { suggested, played } => {
                format!("the suggestion was column {suggested}; play goes on from column {played}")
            }
            Self::TakeBack { colour, column } => {
                format!("{colour} took a disc back from column {column}")
            }
            Self::NewGame => "the board was emptied for a new game".to_owned(),
            Self::Rearranged(_) => "the discs were rearranged; play goes on from here".to_owned(),
            Self::Corrected(_) => "the board was corrected; play goes on".to_owned(),
            Self::GameOver { winner: None, .. } => "the board is full: it is a draw".to_owned(),
            Self::GameOver { winner: Some(winner), discs } => {
                let places =
                    discs.iter().map(|disc| format!("{}/{}", disc.column(), disc.row() + 1));
                format!(
                    "{winner} wins, with the discs at column/row {}",
                    places.collect::<Vec<_>>().join(", ")
                )
            }
        };
        let (initial, rest) = sentence.split_at(1);
        write!(f, "{}{rest}.", initial.to_uppercase())
    }
}
