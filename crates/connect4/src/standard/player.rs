//! An engine's move on the standard board.

use super::kept;
use crate::{Column, Engine, Game, Limit, Outlook, Position, Solver, sized};

/// An engine's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The column to play.
    pub column: Column,
    /// The position's exact score, if the engine proved it. See [`Solver`].
    pub score: Option<i32>,
    /// The engine's guess at the mover's prospects, in the learned weights' points.
    pub(crate) guess: i32,
}

impl Engine {
    /// The move, or `None` if the game is over.
    ///
    /// The perfect engine takes the quickest win, or else keeps the draw. In a lost position it
    /// leaves the other side the most ways to go wrong. Past the limit it gives the best move that
    /// it has found, without a score.
    ///
    /// Only the perfect engine searches with `solver`, so one with the smallest table will do for the
    /// others. The lower levels do fixed work, which no limit cuts short, though its watcher is
    /// called. It takes milliseconds on this board, and at most some tenths of a second on the largest.
    pub fn advise(&self, position: Position, solver: &mut Solver, limit: &Limit) -> Option<Advice> {
        Some(kept(solver.0.advise(self, position.into(), limit)?.standard()))
    }
}

impl Advice {
    /// How the game that this advice is for stands.
    pub fn outlook(&self, game: &Game) -> Outlook {
        sized::Advice::from(*self).outlook(&(*game).into())
    }
}

impl From<Advice> for sized::Advice {
    fn from(Advice { column, score, guess }: Advice) -> Self {
        Self { column: column.number(), score, guess }
    }
}
