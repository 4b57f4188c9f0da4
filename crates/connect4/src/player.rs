//! One way to ask any engine for a move.

use crate::{
    Column, Game, Level, Limit, Outlook, Position, Solver,
    classic::{self, Classic},
    learned,
    lookahead::proven_score,
};

/// Who chooses the move.
#[derive(Clone, Copy, Debug)]
pub struct Engine(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Level { level: Level, seed: u64 },
    Varied { seed: u64 },
    Classic(Classic),
}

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
    /// The engine that never errs.
    pub const PERFECT: Self = Self::level(Level::Perfect, 0);

    /// How many plies the paper's engine looks ahead.
    pub const CLASSIC_DEPTH: usize = classic::DEFAULT_DEPTH;

    /// Plays at a level. One seed always gives one move for a position.
    pub const fn level(level: Level, seed: u64) -> Self {
        Self(Kind::Level { level, seed })
    }

    /// Plays perfectly, and lets the seed choose among moves with the best score.
    pub const fn varied(seed: u64) -> Self {
        Self(Kind::Varied { seed })
    }

    /// Plays as the paper's engine does, looking this many plies ahead, and at least one. From move
    /// 30 on, it looks to the end of the game.
    pub fn classic(depth: usize) -> Self {
        Self::from_classic(Classic::new().depth(depth))
    }

    pub(crate) const fn from_classic(engine: Classic) -> Self {
        Self(Kind::Classic(engine))
    }

    /// The move, or `None` if the game is over.
    ///
    /// The perfect engine takes the quickest win, or else keeps the draw. In a lost position it
    /// leaves the other side the most ways to go wrong. Past the limit it gives the best move that
    /// it has found, without a score.
    ///
    /// Only the perfect engine searches with `solver`, so one with the smallest table will do for the
    /// others. The lower levels do little, fixed work, which no limit cuts short,
    /// though its watcher is called.
    pub fn advise(&self, position: Position, solver: &mut Solver, limit: &Limit) -> Option<Advice> {
        match self.0 {
            Kind::Level { level: Level::Perfect, .. } => perfect(position, solver, limit),
            Kind::Varied { seed } => varied(position, seed, solver, limit),
            Kind::Level { level, seed } => {
                let moves = level.rank_moves(position, seed, limit);
                let best = moves.iter().map(|&(_, value)| value).max()?;
                let score = proven_score(best, false);
                Some(Advice { column: moves[0].0, score, guess: moves[0].1 })
            }
            Kind::Classic(engine) => {
                let budget = limit.start(0);
                let choice = engine.choose_until(position, |nodes| budget.is_spent(nodes))?;
                budget.report(choice.nodes);
                let guess = -learned::value(position.play(choice.column).ok()?);
                Some(Advice { column: choice.column, score: choice.score, guess })
            }
        }
    }
}

impl Advice {
    /// How the game that this advice is for stands.
    pub fn outlook(&self, game: &Game) -> Outlook {
        match (self.score, self.guess / learned::UNIT) {
            (Some(score), _) => Outlook::proven(game, score),
            (None, 1..) => Outlook::Favours(game.to_move()),
            (None, 0) => Outlook::Open,
            (None, ..0) => Outlook::Favours(game.last_mover()),
        }
    }
}

fn varied(position: Position, seed: u64, solver: &mut Solver, limit: &Limit) -> Option<Advice> {
    let budget = solver.budget(limit);
    let advice = perfect(position, solver, limit)?;
    let Some(score) = advice.score else { return Some(advice) };
    let mut rng = position.seeded(seed);
    let mut columns = Column::ALL;
    columns.sort_by_cached_key(|_| rng.u64(..));
    let column = solver.first_equal(position, (advice.column, score), columns, &budget);
    Some(Advice { column, ..advice })
}

fn perfect(position: Position, solver: &mut Solver, limit: &Limit) -> Option<Advice> {
    if position.is_over() {
        return None;
    }
    let budget = solver.budget(limit);
    let decision = solver.decide(position, &budget);
    if let (Some(column), Some(_)) = (decision.column, decision.score) {
        return Some(Advice { column, score: decision.score, guess: 0 });
    }
    if let Some(score) = solver.quick_score(position, &budget) {
        let (column, _) = solver.move_reaching(position, score, &budget.unlimited())?;
        return Some(Advice { column, score: Some(score), guess: 0 });
    }
    let mut moves = Level::Perfect.rank_moves(position, 0, limit);
    let after = |column| position.play(column).unwrap_or(position);
    moves.sort_by_key(|&(column, _)| {
        (decision.column != Some(column), solver.knows_win(after(column)))
    });
    let holds = |&&(column, _): &&(Column, i32)| !solver.wins_soon(after(column), &budget);
    let &(column, guess) = moves.iter().find(holds).or(moves.first())?;
    Some(Advice { column, score: None, guess })
}
