//! The solver, for positions of the standard board.

use super::kept;
use crate::{COLUMNS, Column, Limit, MoveList, Position, Prospect, SolverSettings, Verdict, sized};

/// Finds exact scores. It remembers what it has searched, so keep one for a whole game.
///
/// A score is for the side to move: 0 for a draw, 22 less the winner's number of discs for a win,
/// and the negative for a loss.
///
/// ```
/// use boardlens_connect4::Solver;
///
/// let mut solver = Solver::settings().build()?;
/// assert_eq!(solver.score("4455".parse()?), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver(pub(crate) sized::Solver);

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
    /// The default settings, from which to [`build`](SolverSettings::build) a solver.
    pub const fn settings() -> SolverSettings {
        SolverSettings::USUAL
    }

    /// The same solver, for boards of any size.
    pub fn sized(&mut self) -> &mut sized::Solver {
        &mut self.0
    }

    /// The score, however long it takes.
    pub fn score(&mut self, position: Position) -> i32 {
        self.0.score(position.into())
    }

    /// The score, unless the limit is reached first.
    pub fn score_within(&mut self, position: Position, limit: &Limit) -> Option<i32> {
        self.0.score_within(position.into(), limit)
    }

    /// What the side to move scores by playing each column, from the left. `None` stands for a
    /// column that cannot be played, or that was not solved within the limit.
    pub fn column_scores(&mut self, position: Position, limit: &Limit) -> [Option<i32>; COLUMNS] {
        kept(self.0.column_scores(position.into(), limit).try_into().ok())
    }

    /// Whether the side to move wins, draws or loses, unless the limit is reached first. This is a
    /// *weak* solution: it does not say how soon, and so takes less time than a score.
    pub fn prospect(&mut self, position: Position, limit: &Limit) -> Option<Prospect> {
        self.0.prospect(position.into(), limit)
    }

    /// The same after each column, as in [`column_scores`](Self::column_scores).
    pub fn column_prospects(
        &mut self,
        position: Position,
        limit: &Limit,
    ) -> [Option<Prospect>; COLUMNS] {
        kept(self.0.column_prospects(position.into(), limit).try_into().ok())
    }

    /// A move that scores at least `score`, unless none does or the limit is reached first.
    pub fn move_scoring(
        &mut self,
        position: Position,
        score: i32,
        limit: &Limit,
    ) -> Option<Column> {
        self.0.move_scoring(position.into(), score, limit).map(Column::chosen)
    }

    /// Best play for both sides: the quickest win against the longest defence. The line reaches
    /// the end of the game unless the limit cuts it short.
    pub fn best_line(&mut self, position: Position, limit: &Limit) -> Vec<Column> {
        self.0.best_line(position.into(), limit).into_iter().map(Column::chosen).collect()
    }

    /// A remark on each move but the first `skipped`. The limit applies to each position anew.
    pub fn review(&mut self, moves: &MoveList, skipped: usize, limit: &Limit) -> Vec<Remark> {
        let turns = moves.positions().zip(moves.columns().iter().copied());
        self.review_turns(&turns.skip(skipped).collect::<Vec<_>>(), limit)
    }

    /// The same for any moves, each with the position in which it was played. So one side may move
    /// twice running.
    pub fn review_turns(&mut self, turns: &[(Position, Column)], limit: &Limit) -> Vec<Remark> {
        let sized: Vec<_> =
            turns.iter().map(|&(position, column)| (position.into(), column.number())).collect();
        let remark = |(&(position, column), remark): (_, sized::Remark)| {
            let sized::Remark { best_score, score, better, .. } = remark;
            Remark { position, column, best_score, score, better: better.map(Column::chosen) }
        };
        turns.iter().zip(self.0.review_turns(&sized, limit)).map(remark).collect()
    }

    /// How many positions with a choice of moves have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// Forgets what has been searched.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Remark {
    /// What the move did to the result.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.best_score, self.score)
    }
}
