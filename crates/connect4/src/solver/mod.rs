//! Exact scores, by a series of null-window searches over one transposition table, as in MTD(f).
//!
//! Each search asks whether the score reaches a *goal*, and its answer narrows the score's bounds.

mod choice;
mod follow_up;
mod memory;
mod node;
mod ordering;
mod search;
mod table;
mod team;

use std::{sync::atomic::Ordering::Relaxed, thread};

use self::{
    node::Node,
    search::{ENDGAME_TABLE_BYTES, Search},
    table::Table,
    team::Team,
};
use crate::{
    COLUMNS, Column, Limit, Position,
    book::Book,
    limit::Budget,
    score::{Bounds, Prospect, win_leaving},
};

/// Helper threads join a search only once it has outlasted this many nodes.
const SOLO_NODES: u64 = 2000;
/// The node limits of the rounds in which all columns are scored.
const COLUMN_ROUNDS: [u64; 3] = [1 << 16, 1 << 20, u64::MAX];
/// The first goals ask for a win within so many plies, unless it would score less than `LEAST_QUICK_WIN`.
const QUICK_WIN_PLIES: [i32; 2] = [6, 10];
const LEAST_QUICK_WIN: i32 = 3;

/// How a [`Solver`] is set up.
#[derive(Clone, Copy, Debug)]
pub struct SolverSettings {
    table_megabytes: usize,
    threads: usize,
    book: bool,
}

/// The memory for a solver's table could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no memory for a table of {0} MB; choose a smaller one")]
pub struct TableTooLarge(usize);

impl SolverSettings {
    /// The size of the table, unless told otherwise.
    pub const DEFAULT_TABLE_MEGABYTES: usize = 64;

    /// The size of the table of positions already searched. It changes speed, never a score.
    #[must_use]
    pub const fn table_megabytes(self, table_megabytes: usize) -> Self {
        Self { table_megabytes, ..self }
    }

    /// Searches on this many threads; one by default. With more, the choice between equally good
    /// moves can differ from run to run.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Whether to look positions up in the opening book, as by default.
    #[must_use]
    pub const fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Allocates the solver's tables.
    pub fn build(self) -> Result<Solver, TableTooLarge> {
        let too_large = |_| TableTooLarge(self.table_megabytes);
        let endgames = (0..self.threads).map(|_| Table::new(ENDGAME_TABLE_BYTES));
        Ok(Solver {
            team: Team::new(self.table_megabytes.saturating_mul(1 << 20)).map_err(too_large)?,
            endgames: endgames.collect::<Result<_, _>>().map_err(too_large)?,
            book: if self.book { Book::embedded() } else { Book::EMPTY },
        })
    }
}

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
pub struct Solver {
    team: Team,
    /// One for each thread.
    endgames: Vec<Table>,
    book: Book<'static>,
}

impl Solver {
    /// The default settings, from which to [`build`](SolverSettings::build) a solver.
    pub const fn settings() -> SolverSettings {
        let table_megabytes = SolverSettings::DEFAULT_TABLE_MEGABYTES;
        SolverSettings { table_megabytes, threads: 1, book: true }
    }

    /// The score, however long it takes.
    pub fn score(&mut self, position: Position) -> i32 {
        self.bounds(position, &self.budget(&Limit::none())).lower
    }

    /// The score, unless the limit is reached first.
    pub fn score_within(&mut self, position: Position, limit: &Limit) -> Option<i32> {
        self.bounds(position, &self.budget(limit)).exact()
    }

    /// What the side to move scores by playing each column, from the left. `None` stands for a
    /// column that cannot be played, or that was not solved within the limit.
    pub fn column_scores(&mut self, position: Position, limit: &Limit) -> [Option<i32>; COLUMNS] {
        self.for_each_column(position, limit, Bounds::exact)
    }

    /// Whether the side to move wins, draws or loses, unless the limit is reached first. This is a
    /// *weak* solution: it does not say how soon, and so takes less time than a score.
    pub fn prospect(&mut self, position: Position, limit: &Limit) -> Option<Prospect> {
        self.bounds_until(position, &self.budget(limit), Bounds::prospect).prospect()
    }

    /// The same after each column, as in [`column_scores`](Self::column_scores).
    pub fn column_prospects(
        &mut self,
        position: Position,
        limit: &Limit,
    ) -> [Option<Prospect>; COLUMNS] {
        self.for_each_column(position, limit, Bounds::prospect)
    }

    /// A move that scores at least `score`, unless none does or the limit is reached first.
    pub fn move_scoring(
        &mut self,
        position: Position,
        score: i32,
        limit: &Limit,
    ) -> Option<Column> {
        let budget = self.budget(limit);
        self.reaches(position, score, &budget).filter(|&is_reached| is_reached)?;
        Some(self.move_reaching(position, score, &budget)?.0)
    }

    /// Best play for both sides: the quickest win against the longest defence. The line reaches
    /// the end of the game unless the limit cuts it short.
    pub fn best_line(&mut self, mut position: Position, limit: &Limit) -> Vec<Column> {
        let budget = self.budget(limit);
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
        self.team.nodes.load(Relaxed)
    }

    /// Forgets what has been searched.
    pub fn clear(&mut self) {
        self.endgames.iter_mut().chain([&mut self.team.table]).for_each(Table::clear);
    }

    pub(crate) fn budget<'a>(&self, limit: &'a Limit) -> Budget<'a> {
        limit.start(self.nodes())
    }

    fn for_each_column<T: Copy>(
        &self,
        position: Position,
        limit: &Limit,
        answer: fn(Bounds) -> Option<T>,
    ) -> [Option<T>; COLUMNS] {
        let budget = self.budget(limit);
        let mut answers = [None; COLUMNS];
        // Easy columns go first, so that one hard column cannot use up the limit for all.
        for nodes in COLUMN_ROUNDS {
            for (column, after) in position.successors() {
                answers[column.index()] = answers[column.index()].or_else(|| {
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
        let node = Node::new(position);
        let mut bounds = self.known(&node);
        while answer(bounds).is_none() {
            let goal = next_goal(bounds, node.empty);
            let Some(found) = self.search(&node, goal, budget) else { break };
            bounds = bounds.narrowed(goal, found);
        }
        bounds
    }

    /// Whether the score is at least `goal`.
    pub(crate) fn reaches(&self, position: Position, goal: i32, budget: &Budget) -> Option<bool> {
        let node = Node::new(position);
        let found = self.known(&node).deciding(goal).or_else(|| self.search(&node, goal, budget));
        Some(found? >= goal)
    }

    /// What the rules, the book and the table say without a search.
    fn known(&self, node: &Node) -> Bounds {
        let wins = (node.winning_moves() != 0).then(|| win_leaving(node.empty - 1));
        let in_book = || Some(self.book.get(node.position)?.score);
        if let Some(score) = node.position.final_score().or(wins).or_else(in_book) {
            return Bounds::exactly(score);
        }
        let stored = self.team.table.bucket(node.key()).get(node.key());
        Bounds {
            lower: stored.lower.max(-win_leaving(node.empty - 2)),
            upper: stored.upper.min(win_leaving(node.empty - 3)),
        }
    }

    fn search(&self, node: &Node, goal: i32, budget: &Budget) -> Option<i32> {
        let found = self.search_on_all_threads(node, goal, budget);
        budget.report(self.nodes());
        found
    }

    fn search_on_all_threads(&self, node: &Node, goal: i32, budget: &Budget) -> Option<i32> {
        let run = |endgames, budget, is_parallel| {
            Search::new(&self.team, endgames, budget, is_parallel).run(node, goal)
        };
        let (own, others) = self.endgames.split_first()?;
        if others.is_empty() {
            return run(own, budget, false);
        }
        let solo = budget.at_most(self.nodes() + SOLO_NODES);
        if let Some(found) = run(own, &solo, false) {
            return Some(found);
        }
        let unreported = &budget.unreported();
        let join_in = |endgames, budget| {
            let found = run(endgames, budget, true);
            self.team.done.store(true, Relaxed);
            found
        };
        let found = thread::scope(|scope| {
            // A helper that the system refuses to start is not needed for the answer.
            let start = |table| {
                thread::Builder::new().spawn_scoped(scope, move || join_in(table, unreported)).ok()
            };
            let helpers: Vec<_> = others.iter().filter_map(start).collect();
            let mut found = join_in(own, budget);
            for helper in helpers {
                found = found.or(helper.join().ok().flatten());
            }
            found
        });
        self.team.done.store(false, Relaxed);
        found
    }
}

/// The next question to ask about a score that lies within `bounds`.
///
/// Asking whether somebody wins soon is cheap, so that comes first. After that, steps outward from
/// a draw suit close games, which are the costly ones.
fn next_goal(Bounds { lower, upper }: Bounds, empty: i32) -> i32 {
    for plies_ahead in QUICK_WIN_PLIES {
        let soon = (empty - plies_ahead) / 2;
        if soon < LEAST_QUICK_WIN {
            break;
        } else if lower >= soon {
            return upper;
        } else if upper <= -soon {
            return lower + 1;
        } else if upper >= soon {
            return soon;
        } else if lower <= -soon {
            return 1 - soon;
        }
    }
    match (lower, upper) {
        (0.., _) => lower + 1,
        (_, ..=0) => upper,
        // First ask whether the player who began wins.
        _ => 1 - empty % 2,
    }
}
