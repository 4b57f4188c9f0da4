//! Exact scores, by a series of null-window searches over one transposition table, as in MTD(f).
//!
//! Each search asks whether the score reaches a *goal*, and its answer narrows the score's bounds.

mod batch;
mod choice;
mod follow_up;
mod goals;
mod memory;
mod node;
mod ordering;
mod prover;
mod search;
mod settings;
mod table;
mod team;

use std::{iter::successors, sync::atomic::Ordering::Relaxed};

pub use self::settings::{SolverSettings, TableTooLarge};
use self::{goals::next_goal, prover::Prover};
use crate::{
    Limit, Size, book,
    limit::Budget,
    score::{Bounds, Prospect, win_leaving},
    sized::Position,
};

/// The node limits of the rounds in which all columns are scored.
const COLUMN_ROUNDS: [u64; 3] = [1 << 16, 1 << 20, u64::MAX];

/// Finds exact scores on a board of any size. It remembers what it has searched until the size
/// changes, so keep one for a whole game. [`SolverSettings::build_for`] makes one.
///
/// A score is for the side to move: 0 for a draw; for a win, 1 and half of the cells that the
/// winning disc leaves empty, rounded down; and the negative for a loss.
pub struct Solver {
    settings: SolverSettings,
    prover: Box<dyn Prover>,
}

impl Solver {
    /// The score, however long it takes. On a large board that may be longer than anyone can wait.
    pub fn score(&mut self, position: Position) -> i32 {
        let limit = Limit::none();
        let budget = self.begin(position, &limit);
        self.bounds(position, &budget).lower
    }

    /// The score, unless the limit is reached first.
    pub fn score_within(&mut self, position: Position, limit: &Limit) -> Option<i32> {
        let budget = self.begin(position, limit);
        self.bounds(position, &budget).exact()
    }

    /// What the side to move scores by playing each column, from the left. `None` stands for a
    /// column that cannot be played, or that was not solved within the limit.
    pub fn column_scores(&mut self, position: Position, limit: &Limit) -> Vec<Option<i32>> {
        self.for_each_column(position, limit, Bounds::exact)
    }

    /// Whether the side to move wins, draws or loses, unless the limit is reached first. This is a
    /// *weak* solution: it does not say how soon, and so takes less time than a score.
    pub fn prospect(&mut self, position: Position, limit: &Limit) -> Option<Prospect> {
        let budget = self.begin(position, limit);
        self.bounds_until(position, &budget, Bounds::prospect).prospect()
    }

    /// The same after each column, as in [`column_scores`](Self::column_scores).
    pub fn column_prospects(&mut self, position: Position, limit: &Limit) -> Vec<Option<Prospect>> {
        self.for_each_column(position, limit, Bounds::prospect)
    }

    /// A move that scores at least `score`, unless none does or the limit is reached first.
    pub fn move_scoring(&mut self, position: Position, score: i32, limit: &Limit) -> Option<usize> {
        let budget = self.begin(position, limit);
        self.reaches(position, score, &budget).filter(|&is_reached| is_reached)?;
        Some(self.move_reaching(position, score, &budget)?.0)
    }

    /// Best play for both sides: the quickest win against the longest defence. The line reaches
    /// the end of the game unless the limit cuts it short.
    pub fn best_line(&mut self, mut position: Position, limit: &Limit) -> Vec<usize> {
        let budget = self.begin(position, limit);
        let mut line = Vec::new();
        let Some(mut score) = self.bounds(position, &budget).exact() else { return line };
        while let Some((column, after)) = self.move_reaching(position, score, &budget) {
            line.push(column);
            position = after;
            score = -score;
        }
        line
    }

    /// How many positions with a choice of moves have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes().load(Relaxed)
    }

    /// Forgets what has been searched.
    pub fn clear(&mut self) {
        self.prover.clear();
    }

    /// Counts the nodes of another kind of search as its own, so that limits stay in step.
    pub(crate) fn count_nodes(&self, nodes: u64) {
        self.prover.nodes().fetch_add(nodes, Relaxed);
    }

    /// Makes ready for this position's size, and starts the limit's clock.
    pub(crate) fn begin<'a>(&mut self, position: Position, limit: &'a Limit) -> Budget<'a> {
        let budget = limit.start(self.nodes());
        if self.prover.size() != position.size() {
            self.resize(position.size());
        }
        budget
    }

    /// The smallest table comes first, so that the old one is freed before its like is allocated.
    /// If that memory has gone meanwhile, a smaller one serves.
    fn resize(&mut self, size: Size) {
        let (nodes, settings) = (self.nodes(), self.settings);
        let of = |megabytes| settings.table_megabytes(megabytes).prover(size).ok();
        self.prover = of(0).expect("the smallest table is no more than any allocation");
        let mut halvings =
            successors(Some(settings.table_megabytes), |&mb| (mb > 1).then_some(mb / 2));
        if let Some(prover) = halvings.find_map(of) {
            self.prover = prover;
        }
        self.prover.nodes().store(nodes, Relaxed);
    }

    fn for_each_column<T: Copy>(
        &mut self,
        position: Position,
        limit: &Limit,
        answer: fn(Bounds) -> Option<T>,
    ) -> Vec<Option<T>> {
        let budget = self.begin(position, limit);
        let mut answers = vec![None; position.size().columns()];
        // Easy columns go first, so that one hard column cannot use up the limit for all.
        for nodes in COLUMN_ROUNDS {
            for (column, after) in position.successors() {
                answers[column - 1] = answers[column - 1].or_else(|| {
                    let share = budget.at_most(self.nodes().saturating_add(nodes));
                    answer(-self.bounds_until(after, &share, answer))
                });
            }
        }
        answers
    }

    /// Closes in on the score, as far as the budget allows.
    fn bounds(&self, position: Position, budget: &Budget) -> Bounds {
        self.bounds_until(position, budget, Bounds::exact)
    }

    /// The same, but only until the bounds give an `answer`.
    fn bounds_until<T>(
        &self,
        position: Position,
        budget: &Budget,
        answer: fn(Bounds) -> Option<T>,
    ) -> Bounds {
        self.close_in(position, answer, |goal| self.search(position, goal, budget))
    }

    fn close_in<T>(
        &self,
        position: Position,
        answer: fn(Bounds) -> Option<T>,
        search: impl Fn(i32) -> Option<i32>,
    ) -> Bounds {
        let mut bounds = self.known(position);
        while answer(bounds).is_none() {
            let goal = next_goal(bounds, position.empty_cells());
            let Some(found) = search(goal) else { break };
            bounds = bounds.narrowed(goal, found);
        }
        bounds
    }

    /// Whether the score is at least `goal`.
    pub(crate) fn reaches(&self, position: Position, goal: i32, budget: &Budget) -> Option<bool> {
        let known = self.known(position).deciding(goal);
        Some(known.or_else(|| self.search(position, goal, budget))? >= goal)
    }

    /// What the rules, the book and the table say without a search.
    fn known(&self, position: Position) -> Bounds {
        let empty = position.empty_cells();
        let wins = || position.can_win().then(|| win_leaving(empty - 1));
        let in_book = || book::score(self.booked(position)?);
        if let Some(score) = position.final_score().or_else(wins).or_else(in_book) {
            return Bounds::exactly(score);
        }
        let stored = self.prover.stored(position);
        Bounds {
            lower: stored.lower.max(-win_leaving(empty - 2)),
            upper: stored.upper.min(win_leaving(empty - 3)),
        }
    }

    /// The position as the book takes it, if the book is to be asked.
    fn booked(&self, position: Position) -> Option<crate::Position> {
        position.standard().filter(|_| self.settings.book)
    }

    fn search(&self, position: Position, goal: i32, budget: &Budget) -> Option<i32> {
        let found = self.prover.search(position, goal, budget);
        budget.report(self.nodes());
        found
    }
}
