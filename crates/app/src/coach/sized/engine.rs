//! An engine and its solver, and the questions that they answer.

use boardlens_connect4::{
    Clock, Engine, Limit, Size,
    sized::{Advice, Game, Position, Solver},
};

use super::analysis::Analysis;
use crate::{
    coach::Hint,
    error::Result,
    options::{EngineOptions, SolverOptions, ThinkingTime},
};

/// The best line may cost this many nodes, and as many again as the move did.
const LINE_NODES: u64 = 400_000;

/// Thinks about positions. It remembers what it has searched, so keep one for a whole game.
pub struct Coach {
    engine: Engine,
    is_perfect: bool,
    pub(crate) solver: Solver,
}

impl Coach {
    /// A coach that plays as `engine` says, with the means that `solver` gives. It takes any
    /// size, and is ready for this one.
    pub fn new(engine: &EngineOptions, solver: &SolverOptions, size: Size) -> Result<Self> {
        Ok(Self {
            engine: engine.engine()?,
            is_perfect: engine.is_perfect(),
            solver: solver.solver_for(size)?,
        })
    }

    /// The opponent of a game, and its limit for each move. A live one thinks by the clock, with
    /// a `fresh_seed`. Without that, as for a recording, it gives the same moves on every run.
    pub fn opponent(
        engine: &EngineOptions,
        solver: &SolverOptions,
        size: Size,
        time: ThinkingTime,
        fresh_seed: Option<u64>,
    ) -> Result<(Self, Limit)> {
        Ok(match fresh_seed {
            Some(seed) => (Self::new(&engine.or_seed(seed), solver, size)?, time.limit()),
            None => (Self::new(engine, solver, size)?, time.limit().clock(Clock::NONE)),
        })
    }

    /// The move, or `None` if the game is over.
    pub fn advise(&mut self, game: &Game, limit: &Limit) -> Option<Advice> {
        self.solver.advise(&self.engine, game.position(), limit)
    }

    /// The move and the best line, and `with_columns` each column's score. They share the
    /// limit's time, counted from now; a limit on nodes holds for each.
    pub fn analyse(&mut self, game: &Game, with_columns: bool, limit: &Limit) -> Result<Analysis> {
        let limit = limit.clone().shared();
        let nodes_before = self.solver.nodes();
        let advice = self.advise(game, &limit);
        let columns = with_columns.then(|| self.solver.column_scores(game.position(), &limit));
        let limit = limit.at_most_nodes(LINE_NODES + self.solver.nodes() - nodes_before);
        let line = match advice {
            Some(advice) if self.is_perfect => self.best_line(game.position(), advice, &limit)?,
            _ => Vec::new(),
        };
        Ok(Analysis { game: *game, advice, line, columns })
    }

    fn best_line(
        &mut self,
        position: Position,
        advice: Advice,
        limit: &Limit,
    ) -> Result<Vec<usize>> {
        let Some(score) = advice.score else { return Ok(Vec::new()) };
        let after = position.play(advice.column)?;
        if score < 0 {
            // The move in a lost position need not be the longest defence.
            let longest = self.solver.best_line(position, limit);
            if longest.first() == Some(&advice.column)
                || self.solver.score_within(after, limit) != Some(-score)
            {
                return Ok(longest);
            }
        }
        Ok([vec![advice.column], self.solver.best_line(after, limit)].concat())
    }

    /// What each column leads to; `None` where it is full.
    pub fn hints(&mut self, game: &Game, limit: &Limit) -> Vec<Option<Hint>> {
        let scores = self.solver.column_scores(game.position(), limit);
        let hint = |(column, score)| game.play(column).is_ok().then(|| Hint::new(game, score));
        (1..).zip(scores).map(hint).collect()
    }
}
