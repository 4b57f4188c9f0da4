//! A position that is handed to an engine, which may think on another thread while the game goes on.

use boardlens_connect4::{Advice, Game, Limit};

use crate::coach::Coach;

/// A position of a session, to be thought about.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The position.
    pub game: Game,
    /// The version of the board that it belongs to.
    pub version: u64,
}

/// An engine's answer, for [`Session::hear`](super::Session::hear).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Thought {
    /// What was asked.
    pub question: Question,
    /// The best move that was found.
    pub advice: Option<Advice>,
    /// Whether its caller stopped the search.
    pub was_stopped: bool,
}

impl Thought {
    /// The answer of a search that ran elsewhere, and was not stopped.
    pub fn new(question: Question, advice: Option<Advice>) -> Self {
        Self { question, advice, was_stopped: false }
    }

    /// Half a thought is no move to be held to.
    pub(crate) fn firm_advice(&self) -> Option<Advice> {
        self.advice.filter(|_| !self.was_stopped)
    }
}

impl Question {
    /// A question again, after it was sent elsewhere in parts.
    pub fn new(game: Game, version: u64) -> Self {
        Self { game, version }
    }

    /// Thinks, without holding on to the session.
    pub fn think(self, coach: &mut Coach, limit: &Limit) -> Thought {
        let advice = coach.advise(&self.game, limit);
        Thought { question: self, advice, was_stopped: limit.is_stopped() }
    }
}
