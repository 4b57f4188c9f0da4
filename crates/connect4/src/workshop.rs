//! Internals for the benchmarks, the site's workers, and the programs that make the book and the
//! weights. Nothing here is promised to stay.

use crate::{Colour, Column, Engine, Limit, Position, Solver, bitboard::Standard, learned, sized};
pub use crate::{
    book::{Book, Entry, Openings},
    classic::{Choice, Classic},
    learned::{FEATURE_NAMES, UNIT},
};

/// The paper's engine, with settings that are only of use for comparisons.
pub const fn engine(classic: Classic) -> Engine {
    Engine::from_classic(classic)
}

/// The paper's points for the side to move.
pub fn points(position: Position) -> i32 {
    crate::points::points(Standard, position.discs())
}

/// What the learned weights count, for the side to move and for the other.
pub fn features(position: Position) -> [[i32; FEATURE_NAMES.len()]; 2] {
    learned::features(Standard, position.discs())
}

/// How far the game has come, from 0 to [`UNIT`].
pub fn stage(position: Position) -> i32 {
    learned::stage(Standard, position.discs())
}

/// The perfect engine's score and move, if it gets both within the limit.
pub fn decide(solver: &mut Solver, position: Position, limit: &Limit) -> Option<Entry> {
    let budget = solver.0.begin(position.into(), limit);
    let decision = solver.0.decide(position.into(), &budget);
    let entry = Entry { score: decision.score?, column: Column::from_number(decision.column?)? };
    (!budget.is_spent(solver.nodes())).then_some(entry)
}

/// Whether the side to move loses, draws or wins: -1, 0 or 1.
pub fn result(solver: &mut Solver, position: Position) -> i32 {
    let limit = Limit::none();
    let budget = solver.0.begin(position.into(), &limit);
    let reaches = |goal| solver.0.reaches(position.into(), goal, &budget) == Some(true);
    if reaches(1) { 1 } else { i32::from(reaches(0)) - 1 }
}

/// Scores the positions, a thread to each, and hands the scores over as they come.
pub fn score_each<E>(
    solver: &mut Solver,
    positions: &[Position],
    mut take: impl FnMut(Position, i32) -> Result<(), E>,
) -> Result<(), E> {
    let sized: Vec<_> = positions.iter().map(|&position| position.into()).collect();
    solver.0.score_each(&sized, |index, score| take(positions[index], score))
}

/// A game again, from its own grid and sides. Nothing is checked.
pub fn game(grid: &sized::Grid, to_move: Colour, other: Colour) -> sized::Game {
    sized::Game::as_it_stands(grid, to_move, other)
}

/// The part of some advice that is not public.
pub const fn guess(advice: &sized::Advice) -> i32 {
    advice.guess
}

/// Advice again, from its parts.
pub const fn advice(column: usize, score: Option<i32>, guess: i32) -> sized::Advice {
    sized::Advice { column, score, guess }
}
