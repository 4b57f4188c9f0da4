//! An engine and its solver, and the questions that they answer.

use boardlens_connect4::{Advice, Colour, Game, Limit, Notation, Size};

use super::{Analysis, kept};
use crate::{
    coach::{Hint, Review, sized},
    error::Result,
    options::{EngineOptions, SolverOptions, ThinkingTime},
};

/// Thinks about positions. It remembers what it has searched, so keep one for a whole game.
pub struct Coach(sized::Coach);

impl Coach {
    /// A coach that plays as `engine` says, with the means that `solver` gives.
    pub fn new(engine: &EngineOptions, solver: &SolverOptions) -> Result<Self> {
        sized::Coach::new(engine, solver, Size::STANDARD).map(Self)
    }

    /// The opponent of a game, and its limit for each move. A live one thinks by the clock, with
    /// a `fresh_seed`. Without that, as for a recording, it gives the same moves on every run.
    pub fn opponent(
        engine: &EngineOptions,
        solver: &SolverOptions,
        time: ThinkingTime,
        fresh_seed: Option<u64>,
    ) -> Result<(Self, Limit)> {
        let (coach, limit) =
            sized::Coach::opponent(engine, solver, Size::STANDARD, time, fresh_seed)?;
        Ok((Self(coach), limit))
    }

    /// The same coach, for boards of any size.
    pub fn sized(&mut self) -> &mut sized::Coach {
        &mut self.0
    }

    /// The move, or `None` if the game is over.
    pub fn advise(&mut self, game: &Game, limit: &Limit) -> Option<Advice> {
        Some(kept(self.0.advise(&(*game).into(), limit)?.standard()))
    }

    /// The move and the best line, and `with_columns` each column's score. They share the
    /// limit's time, counted from now; a limit on nodes holds for each.
    pub fn analyse(&mut self, game: &Game, with_columns: bool, limit: &Limit) -> Result<Analysis> {
        self.0.analyse(&(*game).into(), with_columns, limit).map(Analysis::of)
    }

    /// What each column leads to; `None` where it is full.
    pub fn hints(&mut self, game: &Game, limit: &Limit) -> Vec<Option<Hint>> {
        self.0.hints(&(*game).into(), limit)
    }

    /// Reviews a game, whether or not its turns were kept. `first` overrules the text on who began.
    /// The limit applies to each position anew.
    pub fn review(
        &mut self,
        notation: &Notation,
        first: Option<Colour>,
        limit: &Limit,
    ) -> Result<Review> {
        self.0.review(notation.sized(), first, limit)
    }
}
