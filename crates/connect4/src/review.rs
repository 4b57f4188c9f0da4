//! Which moves of a game kept its result, and which threw it away.

use std::fmt;

use crate::{
    Limit, Size,
    sized::{Position, Solver},
};

/// Once this many positions in a row are not solved, earlier ones are likely to be harder still.
const HOPELESS_AFTER: usize = 2;
/// That is enough to find a quick win in them.
const HOPELESS_NODES: u64 = 300_000;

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
    pub column: usize,
    /// The best score that the player could have had.
    pub best_score: Option<i32>,
    /// The score that the move gave the player.
    pub score: Option<i32>,
    /// A move with the best score, if this one falls short of it.
    pub better: Option<usize>,
}

impl Solver {
    /// A remark on each move, which comes with the position in which it was played. So one side may
    /// move twice running. The limit applies to each position anew.
    ///
    /// On other boards than the standard one, most openings are out of reach. After two positions
    /// in a row that were, the earlier ones get only a short search.
    pub fn review_turns(&mut self, turns: &[(Position, usize)], whole: &Limit) -> Vec<Remark> {
        let (mut next, mut unsolved) = (None, 0);
        let short = &whole.clone().at_most_nodes(HOPELESS_NODES);
        // From the end backwards, so that each search builds on the last.
        let remark = |&(position, column): &(Position, usize)| {
            let is_hopeless = unsolved >= HOPELESS_AFTER && position.size() != Size::STANDARD;
            let limit = if is_hopeless { short } else { whole };
            let reply_score = position.play(column).ok().and_then(|after| match next {
                Some((solved, score)) if solved == after => score,
                _ => self.score_within(after, limit),
            });
            let score = reply_score.map(|score| -score);
            let best_score = self.score_within(position, limit);
            next = Some((position, best_score));
            unsolved = if best_score.is_none() || is_hopeless { unsolved + 1 } else { 0 };
            let missed = best_score.filter(|&best| score.is_some_and(|score| score < best));
            let better = missed.and_then(|best| {
                let budget = self.begin(position, limit);
                self.move_reaching(position, best, &budget)
            });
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
        Verdict::of(self.best_score, self.score)
    }
}

impl Verdict {
    pub(crate) fn of(best_score: Option<i32>, score: Option<i32>) -> Self {
        match best_score.zip(score) {
            None => Self::Unknown,
            Some((best, got)) if best == got => Self::Best,
            Some((1.., 0)) => Self::WinToDraw,
            Some((1.., ..0)) => Self::WinToLoss,
            Some((0, _)) => Self::DrawToLoss,
            Some(_) => Self::Kept,
        }
    }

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
