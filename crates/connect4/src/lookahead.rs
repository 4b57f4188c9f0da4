//! Negamax to a fixed depth with alpha-beta pruning, for the engines that judge a position instead
//! of solving it.

use crate::{Column, Position, bitboard};

/// What one unit of exact score is worth. No evaluation reaches it.
const WIN: i32 = 100_000;
const NODES_BETWEEN_POLLS: u64 = 4096;

/// The exact score that a value proves: any, if the search reached the end of every line, and else
/// only a win or a loss. Every line was followed equally far, so that is the quickest there is.
pub(crate) fn proven_score(value: i32, reached_the_end: bool) -> Option<i32> {
    (reached_the_end || value.abs() >= WIN).then_some(value / WIN)
}

pub(crate) struct Lookahead<'a> {
    pub evaluate: fn(Position) -> i32,
    pub pruning: bool,
    pub nodes: u64,
    /// Whether to give up, given the nodes so far.
    pub stop: &'a dyn Fn(u64) -> bool,
}

impl Lookahead<'_> {
    /// The value for the side to move and the move that reaches it, or `None` once stopped.
    pub fn negamax(
        &mut self,
        position: Position,
        depth: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<Column>)> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)(self.nodes) {
            return None;
        }
        if let Some(score) = position.final_score() {
            return Some((WIN * score, None));
        }
        if depth == 0 {
            return Some(((self.evaluate)(position), None));
        }
        let mut best = (-i32::MAX, None);
        for column in Column::CENTRE_FIRST {
            let landing = position.landings() & bitboard::column(column);
            if landing == 0 {
                continue;
            }
            let value = -self.negamax(position.with_disc(landing), depth - 1, -beta, -alpha)?.0;
            if value > best.0 {
                best = (value, Some(column));
                alpha = alpha.max(value);
            }
            if self.pruning && alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}
