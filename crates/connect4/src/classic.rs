//! The engine of Cao's "Connect-451": minimax to a fixed depth, with alpha-beta pruning.

use crate::{
    lookahead::{Evaluation, Lookahead, proven_score},
    sized::Position,
};

/// How many plies the engine looks ahead, unless told otherwise.
pub(crate) const DEFAULT_DEPTH: usize = 8;
/// With so few empty cells, as at move 30 on the standard board, the tree is small enough to finish.
const ENDGAME_CELLS: usize = 13;

/// A fixed-depth search over the paper's scoring.
#[derive(Clone, Copy, Debug)]
pub struct Classic {
    depth: usize,
    pruning: bool,
    evaluation: Evaluation,
}

/// The engine's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The column to play, from 1.
    pub column: usize,
    /// The minimax value for the side to move, in points. A win outranks any sum of
    /// points, and a quicker win a slower one.
    pub value: i32,
    /// The exact score, if the search proved it.
    pub score: Option<i32>,
    /// How many plies were searched.
    pub depth: usize,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Default for Classic {
    fn default() -> Self {
        Self::new()
    }
}

impl Classic {
    /// The paper's settings: eight plies, with pruning.
    pub const fn new() -> Self {
        Self { depth: DEFAULT_DEPTH, pruning: true, evaluation: Evaluation::Paper }
    }

    /// Looks this many plies ahead, and at least one. From move 30 on, the search reaches the end
    /// of the game whatever the depth.
    #[must_use]
    pub fn depth(self, plies: usize) -> Self {
        Self { depth: plies.max(1), ..self }
    }

    /// Without pruning the search is plain minimax: the same answer, from many more nodes.
    #[must_use]
    pub const fn pruning(self, pruning: bool) -> Self {
        Self { pruning, ..self }
    }

    /// Scores positions with the weights that were learned from solved ones, not the paper's.
    #[must_use]
    pub const fn learned_weights(self) -> Self {
        Self { evaluation: Evaluation::Learned, ..self }
    }

    /// The best move, or `None` if the game is over.
    pub fn choose(&self, position: Position) -> Option<Choice> {
        self.search(position, self.depth_for(position), &|_| false)
    }

    /// Like [`choose`](Self::choose), but deepens ply by ply, and once `stop` says so of the nodes so
    /// far, answers from the deepest search that finished.
    pub fn choose_until(&self, position: Position, stop: impl Fn(u64) -> bool) -> Option<Choice> {
        let mut best = self.search(position, 1, &|_| false)?;
        for depth in 2..=self.depth_for(position) {
            if best.score.is_some() {
                break;
            }
            let Some(deeper) = self.search(position, depth, &|nodes| stop(best.nodes + nodes))
            else {
                break;
            };
            best = Choice { nodes: best.nodes + deeper.nodes, ..deeper };
        }
        Some(best)
    }

    fn depth_for(&self, position: Position) -> usize {
        let to_the_end = position.empty_cells() as usize;
        if to_the_end <= ENDGAME_CELLS { to_the_end } else { self.depth.min(to_the_end) }
    }

    fn search(
        &self,
        position: Position,
        depth: usize,
        stop: &dyn Fn(u64) -> bool,
    ) -> Option<Choice> {
        let mut search =
            Lookahead { evaluation: self.evaluation, pruning: self.pruning, nodes: 0, stop };
        let (value, column) = search.best(position, depth)?;
        let score = proven_score(value, depth == position.empty_cells() as usize);
        Some(Choice { column: column?, value, score, depth, nodes: search.nodes })
    }
}
