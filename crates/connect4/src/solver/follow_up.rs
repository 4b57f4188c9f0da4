//! Static bounds from the rules of Allis's thesis: what the side that just moved gets by only
//! ever answering.
//!
//! That side, the *follower*, answers each disc by playing on top of it, and so claims the top cell
//! of each column and every second one below (*claimeven*). These are the shape's *even rows*,
//! whatever the board's height. Where a column's lowest empty cell is such a cell, it is *loose*,
//! as the whole bottom row of a board of odd height is at first. Loose cells are paired, and the
//! follower answers one with the other (*baseinverse*). The *leader* gets the remaining cells, up to
//! the first claimed cell in each column that wins for the follower.
//!
//! A column has a loose cell just when its empty cells are odd in number. So with an odd number
//! on the whole board, one loose cell would lack a partner. The follower then needs a threat in an
//! odd row, and in that column claims the odd rows instead, which leaves its top cell out of play.

use crate::{
    Size,
    bitboard::{Bits, Discs, Shape},
    score::win_leaving,
};

/// A position from the follower's side.
#[derive(Clone, Copy)]
pub struct FollowUp<S: Shape> {
    pub shape: S,
    /// With the leader to move.
    pub discs: Discs<S::Bits>,
    /// The follower's.
    pub threats: S::Bits,
    pub empty: i32,
}

/// How following up shares out the empty cells.
struct Shares<B> {
    claimed: B,
    loose: B,
    leader: B,
    /// Cells above a claimed threat, which the game never reaches.
    unreached: B,
}

impl<B: Bits, S: Shape<Bits = B>> FollowUp<S> {
    /// A quick test without branches, which most positions fail. It may fail a few where
    /// [`guarantee`](Self::guarantee) would succeed, which costs only time.
    #[inline(always)]
    pub fn may_apply(self, goal: i32) -> bool {
        if self.empty % 2 == 1 {
            self.odd_threats().any()
        } else {
            let leader = self.shares(self.shape.even_rows()).leader;
            (goal < 0) | !self.shape.has_four(self.discs.mover | leader)
        }
    }

    /// A score of at least `goal` that the follower is sure of.
    #[inline(always)]
    pub fn guarantee(self, goal: i32) -> Option<i32> {
        let Self { shape, discs, empty, .. } = self;
        let mut rows = shape.even_rows();
        if empty % 2 == 1 {
            let odd = self.odd_threats();
            if !odd.any() {
                return None;
            }
            let low = odd & shape.lowest_rows(shape.rows() - 3);
            rows =
                rows ^ shape.with_support(shape.above(if low.any() { low } else { odd }.lowest()));
        }
        let shares = self.shares(rows);
        let mut score = self.if_the_leader_fails(&shares);
        let mut pairs = Pairs::new();
        for step in shape.directions() {
            let starts = (discs.mover | shares.leader | shares.loose).four_starts(step);
            for line in starts.singles().map(|start| start.lines_by(step)) {
                if score < goal {
                    return None;
                }
                if !pairs.split(line & shares.loose) {
                    // The leader may get this line, but only after building up to it. One move of the
                    // leader's can fill two loose cells.
                    let needed = shape.with_support(line & !discs.occupied);
                    let moves = (needed & shares.leader).count()
                        + ((needed & shares.loose).count() + 1) / 2;
                    score = score.min(-win_leaving(empty + 1 - 2 * moves));
                }
            }
        }
        (score >= goal).then_some(score)
    }

    /// The threats in whose columns the follower could claim the odd rows.
    #[inline(always)]
    fn odd_threats(self) -> B {
        self.threats & self.shape.odd_rows() & !self.shape.landings(self.discs.occupied)
    }

    #[inline(always)]
    fn shares(self, rows: B) -> Shares<B> {
        let loose = self.shape.landings(self.discs.occupied) & rows;
        let unreached = self.shape.above(self.threats & rows & !loose);
        let reached = self.shape.board() & !self.discs.occupied & !unreached;
        Shares { claimed: reached & rows & !loose, loose, leader: reached & !rows, unreached }
    }

    /// The follower's score if the leader completes no line, and holds out as long as possible.
    #[inline(always)]
    fn if_the_leader_fails(self, shares: &Shares<B>) -> i32 {
        let (shape, own) = (self.shape, self.discs.opponent());
        let columns = (self.threats & shares.claimed).count();
        if columns > 0 {
            // The leader gives way under one threat; every other stays empty, as does the cell below.
            return win_leaving(shares.unreached.count() + 2 * (columns - 1));
        }
        // A line that needs none of the top `spare` rows leaves that many empty over its last disc.
        let (mut score, mut spare) = (0, 0);
        while spare < shape.rows()
            && shape.has_four(own | shares.claimed & shape.lowest_rows(shape.rows() - spare))
        {
            score = win_leaving(spare as i32);
            spare += 2;
        }
        score
    }
}

/// Disjoint pairs of loose cells. The leader gets only one cell of each.
struct Pairs<B> {
    pairs: [B; Size::MOST_SIDE / 2],
    count: usize,
    used: B,
}

impl<B: Bits> Pairs<B> {
    #[inline(always)]
    fn new() -> Self {
        Self { pairs: [B::NONE; _], count: 0, used: B::NONE }
    }

    /// Tries to make sure that the follower gets one of these `cells`.
    #[inline(always)]
    fn split(&mut self, cells: B) -> bool {
        if self.pairs[..self.count].iter().any(|&pair| !(pair & !cells).any()) {
            return true;
        }
        let free = cells & !self.used;
        if free.has_several() {
            let pair = free.lowest() | (free ^ free.lowest()).lowest();
            self.pairs[self.count] = pair;
            self.count += 1;
            self.used |= pair;
        }
        free.has_several()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::sized::Position;

    fn minimax(position: Position, seen: &mut HashMap<Position, i32>) -> i32 {
        if let Some(score) = position.final_score().or_else(|| seen.get(&position).copied()) {
            return score;
        } else if position.can_win() {
            return win_leaving(position.empty_cells() - 1);
        }
        let score = position.successors().map(|(_, after)| -minimax(after, seen)).max().unwrap();
        seen.insert(position, score);
        score
    }

    /// Random discs without a four or a win at once, under so many empty cells in a few columns.
    fn endgame(rng: &mut fastrand::Rng, size: Size, empty: i32) -> Position {
        let shape = Position::new(size).shape();
        loop {
            let mut occupied = shape.board();
            let first = rng.usize(..size.columns());
            while shape.board().count() - occupied.count() < empty {
                let column = occupied & shape.column((first + rng.usize(..5)) % size.columns());
                occupied ^= column & !(column >> 1);
            }
            let colour = |mut sides: [u128; 2], cell: u128| {
                let first = usize::from(rng.bool());
                let side = [first, 1 - first]
                    .into_iter()
                    .find(|&side| !shape.has_four(sides[side] | cell))?;
                sides[side] |= cell;
                Some(sides)
            };
            let Some([mover, _]) = occupied.singles().try_fold([0; 2], colour) else { continue };
            let position = Position { size, discs: Discs { mover, occupied } };
            if !position.can_win() && !position.passed().can_win() {
                return position;
            }
        }
    }

    #[test]
    fn no_guarantee_is_more_than_minimax_gives_on_any_shape() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in Size::all() {
            // How often a draw or a win was promised, with an even and an odd number of empty cells.
            let mut promises = [0, 0];
            for _ in 0..25 {
                let mut seen = HashMap::new();
                minimax(endgame(&mut rng, size, 14), &mut seen);
                for (position, score) in seen {
                    let (shape, discs, empty) =
                        (position.shape(), position.discs, position.empty_cells());
                    let follow_up =
                        FollowUp { shape, discs, threats: position.passed().threats(), empty };
                    let Some(promised) = follow_up.guarantee(-99) else { continue };
                    assert!(promised <= -score, "{promised} for {position:?}");
                    promises[empty as usize % 2] += usize::from(promised >= 0);
                }
            }
            assert!(promises[0] > 0 && promises[1] > 0, "{promises:?} on {size}");
        }
    }
}
