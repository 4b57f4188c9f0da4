//! Negamax to a fixed depth with alpha-beta pruning, for the engines that judge a position instead
//! of solving it.

use crate::{
    Limit, Size,
    bitboard::{Bits, Discs, Shape, Standard},
    learned, points,
    sized::Position,
};

/// What one unit of exact score is worth. No evaluation reaches it.
const WIN: i32 = 100_000;
const NODES_BETWEEN_POLLS: u64 = 4096;
/// So many plies take a few milliseconds on the largest board.
const LEAST_DEPTH: usize = 4;

/// The exact score that a value proves: any, if the search reached the end of every line, and else
/// only a win or a loss. Every line was followed equally far, so that is the quickest there is.
pub(crate) fn proven_score(value: i32, reached_the_end: bool) -> Option<i32> {
    (reached_the_end || value.abs() >= WIN).then_some(value / WIN)
}

/// How a position at the search's horizon is judged.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Evaluation {
    Paper,
    Learned,
}

pub(crate) struct Lookahead<'a> {
    pub evaluation: Evaluation,
    pub pruning: bool,
    pub nodes: u64,
    /// Whether to give up, given the nodes so far.
    pub stop: &'a dyn Fn(u64) -> bool,
}

/// A value for the side to move, and the column that reaches it.
type Best = (i32, Option<usize>);

impl Lookahead<'_> {
    /// The value of each legal move, `depth` plies ahead in all, or `None` once stopped. Central
    /// columns come first.
    pub fn move_values(&mut self, position: Position, depth: usize) -> Option<Vec<(usize, i32)>> {
        let value_of = |(column, after)| Some((column, -self.best(after, depth - 1)?.0));
        position.successors().map(value_of).collect()
    }

    /// `None` once stopped.
    pub fn best(&mut self, position: Position, depth: usize) -> Option<Best> {
        let (discs, window) = (position.discs, [-i32::MAX, i32::MAX]);
        match position.shape().narrow() {
            _ if position.size() == Size::STANDARD => {
                self.negamax(Standard, discs.cast(), depth, window)
            }
            Some(narrow) => self.negamax(narrow, discs.cast(), depth, window),
            None => self.negamax(position.shape(), discs, depth, window),
        }
    }

    fn negamax<S: Shape>(
        &mut self,
        shape: S,
        discs: Discs<S::Bits>,
        depth: usize,
        [mut alpha, beta]: [i32; 2],
    ) -> Option<Best> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)(self.nodes) {
            return None;
        }
        if let Some(score) = discs.final_score(shape) {
            return Some((WIN * score, None));
        }
        if depth == 0 {
            let value = match self.evaluation {
                Evaluation::Paper => points::points(shape, discs),
                Evaluation::Learned => learned::value(shape, discs),
            };
            return Some((value, None));
        }
        let mut best = (-i32::MAX, None);
        for column in shape.size().centre_first() {
            let landing = shape.landings(discs.occupied) & shape.column(column - 1);
            if !landing.any() {
                continue;
            }
            let after = discs.with_disc(landing);
            let value = -self.negamax(shape, after, depth - 1, [-beta, -alpha])?.0;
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

/// The moves' values with the learned weights. The limit hears of the work, but does not cut it short.
pub(crate) fn values_at_depth(
    position: Position,
    depth: usize,
    limit: &Limit,
) -> Vec<(usize, i32)> {
    let budget = limit.start(0).unlimited();
    let stop = |nodes| budget.is_spent(nodes);
    let mut search =
        Lookahead { evaluation: Evaluation::Learned, pruning: true, nodes: 0, stop: &stop };
    let values = search.move_values(position, depth).unwrap_or_default();
    budget.report(search.nodes);
    values
}

/// The same from ever further ahead, until `stop` says so of the nodes so far, which it also returns.
pub(crate) fn deepest_values(
    position: Position,
    stop: &dyn Fn(u64) -> bool,
) -> (Vec<(usize, i32)>, u64) {
    let mut values = values_at_depth(position, LEAST_DEPTH, &Limit::none());
    let mut search = Lookahead { evaluation: Evaluation::Learned, pruning: true, nodes: 0, stop };
    for depth in LEAST_DEPTH + 1..=position.empty_cells() as usize {
        let Some(deeper) = search.move_values(position, depth) else { break };
        values = deeper;
    }
    (values, search.nodes)
}
