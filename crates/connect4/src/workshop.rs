//! Internals for the benchmarks, and for the programs that make the book and the weights. Nothing
//! here is promised to stay.

use crate::{Engine, Limit, Position, Solver};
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
