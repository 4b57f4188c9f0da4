//! Static bounds from the rules of Allis's thesis: what the side that just moved gets by only
//! ever answering.
//!
//! That side, the *follower*, answers each disc by playing on top of it, and so claims every
//! second cell of each column: the rows 2, 4 and 6 of Allis's *claimeven*. Where a column's lowest
//! empty cell is such a cell, it is *loose*. Loose cells are paired, and the follower answers one
//! with the other (*baseinverse*). The *leader* gets the remaining cells, up to the first claimed
//! cell in each column that wins for the follower.
//!
//! With an odd number of empty cells one loose cell would lack a partner. The follower then needs
//! a threat in row 3 or 5, and in that column claims the odd rows instead.

use crate::{
    Position,
    bitboard::{
        self, BOARD, DIRECTIONS, EVEN_ROWS, ODD_ROWS, above, has_four, has_several, lowest,
        lowest_rows, singles, with_support,
    },
    score::win_leaving,
};

/// How following up shares out the empty cells.
struct Shares {
    claimed: u64,
    loose: u64,
    leader: u64,
    /// Cells above a claimed threat, which the game never reaches.
    unreached: u64,
}

impl Shares {
    #[inline(always)]
    fn new(position: Position, threats: u64, rows: u64) -> Self {
        let loose = position.landings() & rows;
        let unreached = above(threats & rows & !loose);
        let reached = BOARD & !position.occupied & !unreached;
        Self { claimed: reached & rows & !loose, loose, leader: reached & !rows, unreached }
    }
}

/// The threat whose column the follower claims the odd rows of, when the empty cells are odd in number.
#[inline(always)]
fn odd_threat(position: Position, threats: u64) -> u64 {
    let odd = threats & ODD_ROWS & !position.landings();
    let low = odd & lowest_rows(3);
    lowest(if low == 0 { odd } else { low })
}

/// A quick test without branches, which most positions fail. It may fail a few where
/// [`guarantee`] would succeed, which costs only time.
#[inline(always)]
pub fn may_apply(position: Position, threats: u64, empty: i32, goal: i32) -> bool {
    if empty % 2 == 1 {
        threats & ODD_ROWS & !position.landings() != 0
    } else {
        (goal < 0) | !has_four(position.mover | Shares::new(position, threats, EVEN_ROWS).leader)
    }
}

/// A score of at least `goal` that the follower, who has `threats`, is sure of.
#[inline(always)]
pub fn guarantee(position: Position, threats: u64, empty: i32, goal: i32) -> Option<i32> {
    let mut rows = EVEN_ROWS;
    if empty % 2 == 1 {
        match odd_threat(position, threats) {
            0 => return None,
            threat => rows ^= with_support(above(threat)),
        }
    }
    let shares = Shares::new(position, threats, rows);
    let mut score = if_the_leader_fails(position, threats, &shares);
    let mut pairs = Pairs::default();
    for step in DIRECTIONS {
        let starts = bitboard::four_starts(position.mover | shares.leader | shares.loose, step);
        for line in singles(starts).map(|start| bitboard::lines_from(start, step)) {
            if score < goal {
                return None;
            }
            if !pairs.split(line & shares.loose) {
                // The leader may get this line, but only after building up to it. One move of the
                // leader's can fill two loose cells.
                let needed = with_support(line & !position.occupied);
                let moves = (needed & shares.leader).count_ones()
                    + (needed & shares.loose).count_ones().div_ceil(2);
                score = score.min(-win_leaving(empty + 1 - 2 * moves as i32));
            }
        }
    }
    (score >= goal).then_some(score)
}

/// The follower's score if the leader completes no line, and holds out as long as possible.
#[inline(always)]
fn if_the_leader_fails(position: Position, threats: u64, shares: &Shares) -> i32 {
    let wins_within = |rows| has_four(position.opponent() | shares.claimed & lowest_rows(rows));
    match (threats & shares.claimed).count_ones() as i32 {
        0 if !wins_within(6) => 0,
        0 if !wins_within(4) => win_leaving(0),
        0 if !wins_within(2) => win_leaving(2),
        0 => win_leaving(4),
        // The leader gives way under one threat; every other stays empty, as does the cell below.
        columns => win_leaving(shares.unreached.count_ones() as i32 + 2 * (columns - 1)),
    }
}

/// Disjoint pairs of loose cells. The leader gets only one cell of each.
#[derive(Default)]
struct Pairs {
    pairs: [u64; 3],
    count: usize,
    used: u64,
}

impl Pairs {
    /// Tries to make sure that the follower gets one of these `cells`.
    #[inline(always)]
    fn split(&mut self, cells: u64) -> bool {
        if self.pairs[..self.count].iter().any(|&pair| pair & !cells == 0) {
            return true;
        }
        let free = cells & !self.used;
        if has_several(free) {
            let pair = lowest(free) | lowest(free ^ lowest(free));
            self.pairs[self.count] = pair;
            self.count += 1;
            self.used |= pair;
        }
        has_several(free)
    }
}
