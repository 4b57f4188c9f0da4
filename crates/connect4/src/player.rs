//! One way to ask any engine for a move.

use crate::{
    Column, Level, Limit, Outlook, Size,
    classic::{self, Classic},
    learned,
    limit::Budget,
    lookahead::{deepest_values, proven_score},
    sized::{Game, Position, Solver},
};

/// Of the limit on a board without a book, this share goes to a proof, and the rest to a good guess.
const PROOF_SHARE: f64 = 0.7;
/// Nobody should wait out a time limit there for a move that is forced.
const FORCED_MOVE_NODES: u64 = 300_000;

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
    pub column: usize,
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
    /// 30 on, or on any board once 13 cells are left, it looks to the end of the game.
    pub fn classic(depth: usize) -> Self {
        Self::from_classic(Classic::new().depth(depth))
    }

    pub(crate) const fn from_classic(engine: Classic) -> Self {
        Self(Kind::Classic(engine))
    }
}

impl Solver {
    /// The engine's move, or `None` if the game is over. See [`Engine::advise`].
    pub fn advise(&mut self, engine: &Engine, position: Position, limit: &Limit) -> Option<Advice> {
        if position.is_over() {
            return None;
        }
        match engine.0 {
            Kind::Level { level: Level::Perfect, .. } => self.perfect(position, limit),
            Kind::Varied { seed } => self.varied(position, seed, limit),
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
                let after = position.play(choice.column).ok()?;
                let guess = -learned::value(after.shape(), after.discs);
                Some(Advice { column: choice.column, score: choice.score, guess })
            }
        }
    }

    fn varied(&mut self, position: Position, seed: u64, limit: &Limit) -> Option<Advice> {
        let budget = self.begin(position, limit);
        let advice = self.perfect(position, limit)?;
        let Some(score) = advice.score else { return Some(advice) };
        let mut rng = position.seeded(seed);
        let mut columns: Vec<_> = (1..=position.size().columns()).collect();
        columns.sort_by_cached_key(|_| rng.u64(..));
        let column = self.first_equal(position, (advice.column, score), columns, &budget);
        Some(Advice { column, ..advice })
    }

    fn perfect(&mut self, position: Position, limit: &Limit) -> Option<Advice> {
        let mut budget = self.begin(position, limit);
        let is_standard = position.size() == Size::STANDARD;
        let has_choice = position.successors().filter(|(_, after)| !after.can_win()).count() > 1;
        if !is_standard && !has_choice && limit.has_time() {
            budget = budget.at_most(self.nodes() + FORCED_MOVE_NODES);
        }
        let share = if is_standard { 1.0 } else { PROOF_SHARE };
        let decision = self.decide(position, &budget.share(share, self.nodes()));
        if let (Some(column), Some(_)) = (decision.column, decision.score) {
            return Some(Advice { column, score: decision.score, guess: 0 });
        }
        if let Some(score) = self.quick_score(position, &budget) {
            let (column, _) = self.move_reaching(position, score, &budget.unlimited())?;
            return Some(Advice { column, score: Some(score), guess: 0 });
        }
        let mut moves = match is_standard {
            true => Level::Perfect.rank_moves(position, 0, limit),
            false => self.deepest_ranking(position, &budget),
        };
        let after = |column| position.play(column).unwrap_or(position);
        moves.sort_by_key(|&(column, _)| {
            (decision.column != Some(column), self.knows_win(after(column)))
        });
        let holds = |&&(column, _): &&(usize, i32)| !self.wins_soon(after(column), &budget);
        let &(column, guess) = moves.iter().find(holds).or(moves.first())?;
        Some(Advice { column, score: None, guess })
    }

    /// The moves with their values, the best first, from as far ahead as the budget lets it look.
    fn deepest_ranking(&self, position: Position, budget: &Budget) -> Vec<(usize, i32)> {
        let (mut moves, nodes) =
            deepest_values(position, &|nodes| budget.is_spent(self.nodes() + nodes));
        self.count_nodes(nodes);
        moves.sort_by_key(|&(_, value)| -value);
        moves
    }
}

impl Advice {
    /// How the game that this advice is for stands.
    pub fn outlook(&self, game: &Game) -> Outlook {
        match (self.score, self.guess / learned::UNIT) {
            (Some(score), _) => game.outlook(score),
            (None, 1..) => Outlook::Favours(game.to_move()),
            (None, 0) => Outlook::Open,
            (None, ..0) => Outlook::Favours(game.last_mover()),
        }
    }

    /// The same as the standard board's type, if that board has its column.
    pub fn standard(self) -> Option<crate::Advice> {
        let Self { column, score, guess } = self;
        Some(crate::Advice { column: Column::from_number(column)?, score, guess })
    }
}
