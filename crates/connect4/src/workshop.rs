//! Internals for the benchmarks, the site's workers, and the programs that make the book and the
//! weights. Nothing here is promised to stay.

use crate::{Advice, Colour, Column, Engine, Game, Grid, Limit, Position, Solver};
pub use crate::{
    book::{Book, Entry},
    classic::{Choice, Classic, points},
    learned::{FEATURE_NAMES, UNIT, features, stage},
};

/// The paper's engine, with settings that are only of use for comparisons.
pub const fn engine(classic: Classic) -> Engine {
    Engine::from_classic(classic)
}

/// The perfect engine's score and move, if it gets both within the limit.
pub fn decide(solver: &mut Solver, position: Position, limit: &Limit) -> Option<Entry> {
    let budget = solver.budget(limit);
    let decision = solver.decide(position, &budget);
    let entry = Entry { score: decision.score?, column: decision.column? };
    (!budget.is_spent(solver.nodes())).then_some(entry)
}

/// Whether the side to move loses, draws or wins: -1, 0 or 1.
pub fn result(solver: &Solver, position: Position) -> i32 {
    let limit = Limit::none();
    let reaches = |goal| solver.reaches(position, goal, &solver.budget(&limit)) == Some(true);
    if reaches(1) { 1 } else { i32::from(reaches(0)) - 1 }
}

/// A game again, from its own grid and sides. Nothing is checked.
pub fn game(grid: &Grid, to_move: Colour, other: Colour) -> Game {
    Game::as_it_stands(grid, to_move, other)
}

/// The part of some advice that is not public.
pub const fn guess(advice: &Advice) -> i32 {
    advice.guess
}

/// Advice again, from its parts.
pub const fn advice(column: Column, score: Option<i32>, guess: i32) -> Advice {
    Advice { column, score, guess }
}
