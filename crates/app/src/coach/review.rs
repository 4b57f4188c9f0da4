//! Which moves of a game kept its result, and which threw it away.

use std::fmt;

use boardlens_connect4::{Colour, Column, Game, Limit, Notation, Outlook, Remark};
use serde::Serialize;

use super::engine::Coach;
use crate::error::{Error, Result};

/// A word on each move of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The moves that were seen, in order.
    pub moves: Vec<ReviewedMove>,
    /// How many of the first moves are left out, because their order is a guess.
    pub guessed: usize,
}

/// One move of a review. As text, it is a row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The letter of the colour that played it.
    pub colour: char,
    /// Its column, from 1.
    pub column: usize,
    /// What it did to the result, as a word for programs.
    pub verdict: &'static str,
    /// Whether it threw away a win or a draw.
    pub mistake: bool,
    /// The verdict, for a person.
    pub text: String,
    /// The score that it gave its player.
    pub score: Option<i32>,
    /// The best score that its player could have had.
    pub best_score: Option<i32>,
    /// A column with that score, if this one falls short of it.
    pub better: Option<usize>,
    /// Whether it landed out of sight with others, so that its place in the game is a guess.
    pub unseen: bool,
    #[serde(skip)]
    player: Colour,
    #[serde(skip)]
    outlook: Option<Outlook>,
}

/// What takes the place of a review, for moves that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refused {
    /// Why they cannot.
    pub refusal: String,
}

impl Refused {
    /// No review, for this reason.
    pub fn new(refusal: String) -> Self {
        Self { refusal }
    }
}

impl Coach {
    /// Reviews a move list. `first` overrules the text on who began. The limit applies to each
    /// position anew.
    pub fn review(
        &mut self,
        notation: &Notation,
        first: Option<Colour>,
        limit: &Limit,
    ) -> Result<Review> {
        let moves = notation.moves().ok_or_else(|| {
            Error::new("a review needs the order of the moves; give a move list, such as 4453")
        })?;
        let remarks = self.solver.review(moves, notation.guessed(), limit);
        let reviewed = |remark: &Remark| {
            ReviewedMove::new(
                remark,
                &notation.with_players(remark.position, first),
                notation.unseen(),
            )
        };
        Ok(Review { moves: remarks.iter().map(reviewed).collect(), guessed: notation.guessed() })
    }
}

impl Review {
    /// Why it has fewer moves than one might expect, if it has.
    pub fn caveat(&self) -> Option<String> {
        match self.guessed {
            0 if self.moves.is_empty() => Some("There are no moves to review.".to_owned()),
            0 => None,
            guessed => Some(format!(
                "The first {guessed} moves are left out, since nobody saw their order."
            )),
        }
    }
}

impl ReviewedMove {
    fn new(remark: &Remark, game: &Game, unseen: &[usize]) -> Self {
        let verdict = remark.verdict();
        let after = game.play(remark.column).ok();
        Self {
            number: remark.position.plies() + 1,
            colour: game.to_move().letter(),
            column: remark.column.number(),
            verdict: verdict.code(),
            mistake: verdict.is_mistake(),
            text: verdict.to_string(),
            score: remark.score,
            best_score: remark.best_score,
            better: remark.better.map(Column::number),
            unseen: unseen.contains(&(remark.position.plies() + 1)),
            player: game.to_move(),
            outlook: after.zip(remark.score).map(|(after, score)| Outlook::proven(&after, -score)),
        }
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, player, column, text, .. } = self;
        let mark = if self.mistake { '?' } else { ' ' };
        let better = self.better.map_or(String::new(), |column| format!("best was {column}"));
        let outlook = self.outlook.map_or(String::new(), |outlook| outlook.to_string());
        let row = format!("{number:2}. {player:6} {column}{mark} {text:24} {better:11} {outlook}");
        f.write_str(row.trim_end())?;
        f.write_str(if self.unseen { " (if the guessed order is right)" } else { "" })
    }
}
