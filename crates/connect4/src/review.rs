//! Which moves of a game kept its result, and which threw it away.

use std::fmt;

use crate::{Column, Limit, MoveList, Position, Solver};

/// What one move did to the result that its player could have had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No move scores better.
    Best,
    /// The result stands, but another move wins sooner or loses later.
    Kept,
    /// A win became a draw.
    WinToDraw,
    /// A win became a loss.
    WinToLoss,
    /// A draw became a loss.
    DrawToLoss,
    /// The limit was reached before the position was solved.
    Unknown,
}

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The position in which the move was played.
    pub position: Position,
    /// The move.
    pub column: Column,
    /// The best score that the player could have had.
    pub best_score: Option<i32>,
    /// The score that the move gave the player.
    pub score: Option<i32>,
    /// A move with the best score, if this one falls short of it.
    pub better: Option<Column>,
}

impl Solver {
    /// A remark on each move but the first `skipped`. The limit applies to each position anew.
    pub fn review(&mut self, moves: &MoveList, skipped: usize, limit: &Limit) -> Vec<Remark> {
        let turns = moves.positions().zip(moves.columns().iter().copied());
        self.review_turns(&turns.skip(skipped).collect::<Vec<_>>(), limit)
    }

    /// The same for any moves, each with the position in which it was played. So one side may move
    /// twice running.
    pub fn review_turns(&mut self, turns: &[(Position, Column)], limit: &Limit) -> Vec<Remark> {
        let mut next = None;
        // From the end backwards, so that each search builds on the last.
        let remark = |&(position, column): &(Position, Column)| {
            let reply_score = position.play(column).ok().and_then(|after| match next {
                Some((solved, score)) if solved == after => score,
                _ => self.score_within(after, limit),
            });
            let score = reply_score.map(|score| -score);
            let best_score = self.score_within(position, limit);
            next = Some((position, best_score));
            let missed = best_score.filter(|&best| score.is_some_and(|score| score < best));
            let better =
                missed.and_then(|best| self.move_reaching(position, best, &self.budget(limit)));
            Remark { position, column, best_score, score, better: better.map(|(column, _)| column) }
        };
        let mut remarks: Vec<_> = turns.iter().rev().map(remark).collect();
        remarks.reverse();
        remarks
    }
}

impl Remark {
    /// What the move did to the result.
    pub fn verdict(&self) -> Verdict {
        match self.best_score.zip(self.score) {
            None => Verdict::Unknown,
            Some((best, got)) if best == got => Verdict::Best,
            Some((1.., 0)) => Verdict::WinToDraw,
            Some((1.., ..0)) => Verdict::WinToLoss,
            Some((0, _)) => Verdict::DrawToLoss,
            Some(_) => Verdict::Kept,
        }
    }
}

impl Verdict {
    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Best => ("best", "best"),
            Self::Kept => ("kept", "keeps the result"),
            Self::WinToDraw => ("win-to-draw", "turns a win into a draw"),
            Self::WinToLoss => ("win-to-loss", "turns a win into a loss"),
            Self::DrawToLoss => ("draw-to-loss", "turns a draw into a loss"),
            Self::Unknown => ("unknown", "not solved in time"),
        }
    }

    /// A short word for programs to act on.
    pub const fn code(self) -> &'static str {
        self.words().0
    }

    /// Whether the move threw away a win or a draw.
    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::WinToDraw | Self::WinToLoss | Self::DrawToLoss)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().1)
    }
}
