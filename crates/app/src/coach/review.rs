//! Which moves of a game kept its result, and which threw it away.

use std::fmt;

use boardlens_connect4::{Colour, Limit, sized::Notation};
use serde::Serialize;

use super::{
    remark::ReviewedMove,
    sized::Coach,
    summary::{self, PlayerSummary},
};
use crate::error::{Error, Result};

/// A word on each move of a game. As text, it is a table and then the summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The moves that were seen, in order.
    pub moves: Vec<ReviewedMove>,
    /// How many of the first moves are left out, because their order is a guess.
    pub guessed: usize,
    /// How each player did.
    pub summary: Vec<PlayerSummary>,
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
    /// Reviews a game, whether or not its turns were kept. `first` overrules the text on who began. The limit applies to each
    /// position anew.
    pub fn review(
        &mut self,
        notation: &Notation,
        first: Option<Colour>,
        limit: &Limit,
    ) -> Result<Review> {
        let turns = notation.turns(first).ok_or_else(|| {
            Error::new("a review needs the order of the moves; give a move list, such as 4453")
        })?;
        let guessed = notation.guessed();
        let seen = turns.iter().skip(guessed).map(|(game, column)| (game.position(), *column));
        let remarks = self.solver.review_turns(&seen.collect::<Vec<_>>(), limit);
        let mut moves = Vec::new();
        for (index, remark) in (guessed..).zip(&remarks) {
            let last_player = (index > guessed).then(|| turns[index - 1].0.to_move());
            moves.push(ReviewedMove::new(remark, &turns[index].0, last_player, notation));
        }
        // An outlook takes the other side to move next, which may have been the wrong guess.
        for index in 1..moves.len() {
            if moves[index - 1].colour == moves[index].colour && moves[index].in_turn {
                moves[index - 1].outlook = None;
            }
        }
        mark_turning_point(&mut moves);
        let end = turns.last().and_then(|(game, column)| game.play(*column).ok());
        let summary = summary::of_players(&moves, end.and_then(|end| end.outcome()));
        Ok(Review { moves, guessed, summary })
    }
}

/// It is the last move that changed who wins, unless a later one was not solved and so may have.
fn mark_turning_point(moves: &mut [ReviewedMove]) {
    for index in (0..moves.len()).rev() {
        let Some(score) = moves[index].score.filter(|_| moves[index].best_score.is_some()) else {
            return;
        };
        // A second move in a row can change the result without being a mistake.
        let before = match index.checked_sub(1).map(|last| &moves[last]) {
            Some(last) if last.colour == moves[index].colour => last.score,
            _ => moves[index].best_score,
        };
        let Some(before) = before else { return };
        if before.signum() != score.signum() {
            moves[index].turning_point = true;
            return;
        }
    }
}

/// A line of `review --json`. Every line is a move, so the last one carries the summary.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    reviewed: &'a ReviewedMove,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<&'a [PlayerSummary]>,
}

impl Review {
    /// The lines of `review --json`.
    pub fn lines(&self) -> impl Iterator<Item = impl Serialize> {
        (1..).zip(&self.moves).map(|(count, reviewed)| Line {
            reviewed,
            summary: (count == self.moves.len()).then_some(&self.summary),
        })
    }

    /// Why it has fewer moves than one might expect, if it has.
    pub fn caveat(&self) -> Option<String> {
        match self.guessed {
            0 if self.moves.is_empty() => Some("There are no moves to review.".to_owned()),
            _ if self.moves.is_empty() => {
                Some("There are no moves to review, since nobody saw their order.".to_owned())
            }
            0 => None,
            guessed => Some(format!(
                "The first {guessed} moves are left out, since nobody saw their order."
            )),
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|reviewed| writeln!(f, "{reviewed}"))?;
        self.summary.iter().try_for_each(|player| write!(f, "\n{}", player.text))
    }
}
