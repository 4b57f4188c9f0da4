//! From scores to a move.

use std::cmp::Reverse;

use super::Solver;
use crate::{Size, book::Book, limit::Budget, score::win_leaving, sized::Position};

/// A win with at most this many more discs comes *soon*. Asking about those is always quick.
const fn soon(size: Size) -> i32 {
    if size.columns() <= Size::STANDARD.columns() { 6 } else { 4 }
}

/// A move is tried as an equal of the best for this many nodes. One that takes longer to prove would
/// also leave later moves too hard to prove in time.
const EQUAL_MOVE_NODES: u64 = 1_000_000;

/// What the solver has proven about a position that is not over.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decision {
    pub score: Option<i32>,
    /// With a score, the move to play. Without one, a move that is proven not to lose.
    pub column: Option<usize>,
}

impl Solver {
    /// The quickest win, or else a draw, or else the loss that is hardest to carry through.
    pub(crate) fn decide(&mut self, position: Position, budget: &Budget) -> Decision {
        if let Some((column, score)) = self.booked_move(position) {
            return Decision { score: Some(score), column: Some(column) };
        }
        let bounds = self.bounds(position, budget);
        let reaching = |goal| Some(self.move_reaching(position, goal, budget)?.0);
        let column = match bounds.exact() {
            Some(score @ ..0) => self.trickiest(position, budget).or_else(|| reaching(score)),
            _ if bounds.lower >= 0 => reaching(bounds.lower),
            _ => None,
        };
        Decision { score: bounds.exact().filter(|_| column.is_some()), column }
    }

    /// The first of these columns that is `chosen`, or is quickly proven to have the position's `score`.
    pub(crate) fn first_equal(
        &self,
        position: Position,
        (chosen, score): (usize, i32),
        columns: Vec<usize>,
        budget: &Budget,
    ) -> usize {
        let has_score = |after| {
            let share = budget.at_most(self.nodes() + EQUAL_MOVE_NODES);
            self.reaches(after, 1 - score, &share) == Some(false)
        };
        let is_equal =
            |&column: &usize| column == chosen || position.play(column).is_ok_and(has_score);
        columns.into_iter().find(is_equal).unwrap_or(chosen)
    }

    /// The score if either side wins soon. That is quick to find, so the budget does not limit it.
    pub(crate) fn quick_score(&self, position: Position, budget: &Budget) -> Option<i32> {
        let loses_soon = || position.successors().all(|(_, after)| self.wins_soon(after, budget));
        (self.wins_soon(position, budget) || loses_soon())
            .then(|| self.bounds(position, &budget.unlimited()).lower)
    }

    /// Whether the side to move wins soon. The budget does not limit this either.
    pub(crate) fn wins_soon(&self, position: Position, budget: &Budget) -> bool {
        let goal = win_leaving((position.empty_cells() + 1 - 2 * soon(position.size())).max(0));
        self.reaches(position, goal, &budget.unlimited()) == Some(true)
    }

    /// Whether earlier searches have shown that the side to move wins.
    pub(crate) fn knows_win(&self, position: Position) -> bool {
        self.known(position).lower > 0
    }

    /// A move that scores at least `goal`, which some move must.
    pub(crate) fn move_reaching(
        &self,
        position: Position,
        goal: i32,
        budget: &Budget,
    ) -> Option<(usize, Position)> {
        let after_move = |&(_, after): &(usize, Position)| -self.known(after);
        let mut moves = self.ordered_moves(position);
        moves.retain(|option| after_move(option).upper >= goal);
        let in_book = self.booked_move(position).filter(|&(_, score)| score >= goal.max(0));
        let booked =
            moves.iter().find(|option| in_book.is_some_and(|(column, _)| column == option.0));
        if let Some(&known) =
            booked.or(moves.iter().find(|option| after_move(option).lower >= goal))
        {
            return Some(known);
        }
        let (&last, others) = moves.split_last()?;
        for &(column, after) in others {
            if !self.reaches(after, 1 - goal, budget)? {
                return Some((column, after));
            }
        }
        Some(last)
    }

    /// In a lost position, the move after which the most replies let the win slip.
    ///
    /// A move that loses at once, or soon, is played only if all do. Among equals, a quiet move goes before
    /// one whose only good reply is an obvious block, and then the longer defence.
    fn trickiest(&self, position: Position, budget: &Budget) -> Option<usize> {
        let mut moves = self.ordered_moves(position);
        moves.retain(|&(_, after)| !after.can_win());
        let lasting: Vec<_> =
            moves.iter().copied().filter(|&(_, after)| !self.wins_soon(after, budget)).collect();
        if !lasting.is_empty() {
            moves = lasting;
        }
        if moves.len() <= 1 {
            // Blocking one of two threats at least makes the winner find the other.
            let block = position.passed().winning_columns().first().copied();
            return moves.first().map(|only| only.0).or(block);
        }
        let mut best = (0, false);
        let mut leaders = Vec::new();
        for (column, after) in moves {
            let is_quiet = !after.passed().can_win();
            let merit = (self.blunders(after, best.0, budget)?, is_quiet);
            if merit > best {
                best = merit;
                leaders.clear();
            }
            if merit == best {
                leaders.push((column, after));
            }
        }
        if let [(only, _)] = leaders[..] {
            return Some(only);
        }
        let winners_score = |&(column, after): &_| (self.bounds(after, budget).upper, column);
        Some(leaders.iter().map(winners_score).min_by_key(|option| option.0)?.1)
    }

    /// How many moves throw away this won position, or some smaller number if fewer than `enough` do.
    fn blunders(&self, position: Position, enough: usize, budget: &Budget) -> Option<usize> {
        let replies = self.ordered_moves(position);
        let mut blunders = replies.len();
        for (_, after) in replies {
            if blunders >= enough && !self.reaches(after, 0, budget)? {
                blunders -= 1;
            }
        }
        Some(blunders)
    }

    /// The book's move and score.
    fn booked_move(&self, position: Position) -> Option<(usize, i32)> {
        let entry = Book::embedded().get(self.booked(position)?)?;
        Some((entry.column.number(), entry.score))
    }

    /// The legal moves and where they lead, in the order that the search would try them.
    fn ordered_moves(&self, position: Position) -> Vec<(usize, Position)> {
        let mut moves: Vec<_> = position.successors().collect();
        moves.sort_by_cached_key(|(_, after)| {
            Reverse(self.prover.priority(position, after.discs.occupied ^ position.discs.occupied))
        });
        moves
    }
}
