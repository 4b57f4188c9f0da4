//! Fail-soft negamax with a null window: does a position's score reach a goal?
//!
//! Before it searches any move, a node tries what is cheap: mate-distance pruning, the static bounds
//! of [`follow_up`], and enhanced transposition cutoffs, which look every child up in the table.

use std::sync::atomic::Ordering::Relaxed;

use pulp::{Simd, WithSimd};

use super::{
    follow_up, memory,
    node::{Node, canonical_key, is_mirrored},
    ordering::priority,
    table::{Bucket, Table},
    team::Team,
};
use crate::{
    COLUMNS, ROWS,
    bitboard::{self, FIRST_COLUMN, column_index, singles},
    limit::Budget,
    score::{Bounds, win_leaving},
};

/// Positions with at most this many empty cells go in a thread's own table, which fits its cache:
/// searching them again is quicker than a trip to main memory.
const ENDGAME_CELLS: i32 = 12;
pub const ENDGAME_TABLE_BYTES: usize = 256 << 10;
/// Threads divide the work only from this many empty cells up, where it is worth their traffic.
const PARALLEL_FROM: i32 = 18;
const NODES_BETWEEN_POLLS: u64 = 128;
// Once a poll has abandoned a path, the search still runs down to one leaf before it backs up.
// Another poll on that way would overwrite `abandon_below`.
const _: () = assert!(NODES_BETWEEN_POLLS > (COLUMNS * ROWS) as u64);
/// A wrong update is passed down to all later nodes, so a debug build need only check a sample.
const NODES_BETWEEN_CHECKS: u64 = 8;
/// One lane for each column, and a spare that makes up two 256-bit vectors.
const LANES: usize = 8;

/// One thread's search.
pub struct Search<'a> {
    team: &'a Team,
    endgames: &'a Table,
    budget: &'a Budget<'a>,
    is_parallel: bool,
    nodes: u64,
    /// By empty cells, the key and goal of each position on the current path, or a zero key.
    path: [(u64, i32); COLUMNS * ROWS + 1],
    /// Positions with fewer empty cells than this are no longer needed. What they return is ignored.
    abandon_below: i32,
    /// The bound that another thread found for the position with `abandon_below` empty cells.
    settled_bound: i32,
}

/// The moves of one position, by column. A lane without a move holds nothing of use.
struct Moves {
    landings: [u64; LANES],
    threats: [u64; LANES],
    keys: [u64; LANES],
}

impl<'a> Search<'a> {
    pub fn new(team: &'a Team, endgames: &'a Table, budget: &'a Budget, is_parallel: bool) -> Self {
        let path = [(0, 0); _];
        Self {
            team,
            endgames,
            budget,
            is_parallel,
            nodes: 0,
            path,
            abandon_below: 0,
            settled_bound: 0,
        }
    }

    /// A lower bound on the score that is at least `goal`, or else an upper bound below it. `None`
    /// if the search was stopped. The mover must have no winning move.
    pub fn run(mut self, node: &Node, goal: i32) -> Option<i32> {
        let found = pulp::Arch::new().dispatch(Call { search: &mut self, node, goal, known: None });
        self.team.nodes.fetch_add(self.nodes % NODES_BETWEEN_POLLS, Relaxed);
        (self.abandon_below == 0).then_some(found)
    }

    #[inline(always)]
    fn bucket(&self, key: u64, empty: i32) -> &'a Bucket {
        if empty <= ENDGAME_CELLS { self.endgames } else { &self.team.table }.bucket(key)
    }

    /// `known` is the table's entry, if the caller has looked it up.
    #[inline(always)]
    fn visit(&mut self, simd: impl Simd, node: &Node, goal: i32, known: Option<Bounds>) -> i32 {
        let safe = node.safe_moves();
        let empty = node.empty;
        if empty == 0 {
            return 0;
        } else if safe == 0 {
            return -win_leaving(empty - 2);
        } else if empty <= 2 {
            return 0;
        }
        // Mate-distance pruning: neither side can win with its next disc.
        let soonest = Bounds { lower: -win_leaving(empty - 4), upper: win_leaving(empty - 3) };
        if let Some(bound) = soonest.deciding(goal) {
            return bound;
        }
        if !bitboard::has_several(safe) {
            // A forced move needs no table entry of its own.
            let child = node.child(safe, node.threats_after(safe));
            let (position, threats) = (child.position, child.threats[1]);
            if follow_up::may_apply(position, threats, empty - 1, goal)
                && let Some(score) = follow_up::guarantee(position, threats, empty - 1, goal)
            {
                return score;
            }
            return -simd.vectorize(Call {
                search: self,
                node: &child,
                goal: 1 - goal,
                known: None,
            });
        }

        let key = node.key();
        let bucket = self.bucket(key, empty);
        let known = known.unwrap_or_else(
            #[inline(always)]
            || bucket.get(key),
        );
        if let Some(bound) = known.deciding(goal) {
            return bound;
        }
        if cfg!(debug_assertions) && self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            node.assert_consistent();
        }
        let first_node = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll();
        }
        self.path[empty as usize] = (key, goal);
        let found = self.branch(simd, node, safe, goal);
        self.path[empty as usize].0 = 0;
        if empty == self.abandon_below {
            self.abandon_below = 0;
            return self.settled_bound;
        } else if empty > self.abandon_below {
            bucket.put(key, known.narrowed(goal, found), self.nodes - first_node);
        }
        found
    }

    /// Tries what is cheap on every move, before searching any.
    #[inline(always)]
    fn branch(&mut self, simd: impl Simd, node: &Node, safe: u64, goal: i32) -> i32 {
        let moves = Moves::new(node, safe);
        let left = node.empty - 1;
        if left > ENDGAME_CELLS {
            for landing in singles(safe) {
                memory::prefetch(self.bucket(moves.keys[lane(landing)], left));
            }
        }
        let (mut wins_next_turn, mut may_follow_up) = (0, 0);
        for (&landing, &threats) in moves.landings.iter().zip(&moves.threats) {
            let after = node.position.with_disc(landing);
            let if_so = |test: bool| if test { landing } else { 0 };
            wins_next_turn |= if_so(bitboard::safe_landings(after.occupied, threats) == 0);
            may_follow_up |= if_so(follow_up::may_apply(after, threats, left, goal));
        }
        if wins_next_turn != 0 {
            return win_leaving(node.empty - 3);
        } else if win_leaving(node.empty - 5) < goal {
            return win_leaving(node.empty - 5);
        }
        for landing in singles(may_follow_up) {
            let (after, threats) = (node.position.with_disc(landing), moves.threats[lane(landing)]);
            if let Some(score) = follow_up::guarantee(after, threats, left, goal) {
                return score;
            }
        }

        // A rank is a priority with the lane in its low bits, or `i32::MIN` for no move to search.
        let mut ranks = [i32::MIN; LANES];
        let mut known = [Bounds::UNKNOWN; LANES];
        // Ranking comes first, so that it overlaps the wait for the prefetched table entries.
        for landing in singles(safe) {
            let lane = lane(landing);
            ranks[lane] = priority(node, landing, moves.threats[lane]) * LANES as i32 + lane as i32;
        }
        let mut best = Bounds::UNKNOWN.lower;
        for landing in singles(safe) {
            let lane = lane(landing);
            let key = moves.keys[lane];
            known[lane] = self.bucket(key, left).get(key);
            match (-known[lane]).deciding(goal) {
                Some(bound) if bound >= goal => return bound,
                Some(bound) => {
                    best = best.max(bound);
                    ranks[lane] = i32::MIN;
                }
                None => {}
            }
        }
        self.search_moves(simd, node, goal, &moves, ranks, &known).max(best)
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        simd: impl Simd,
        node: &Node,
        goal: i32,
        moves: &Moves,
        mut ranks: [i32; LANES],
        known: &[Bounds; LANES],
    ) -> i32 {
        /// Taken off the rank of a move that another thread is searching. It is far more than any
        /// priority, and a multiple of `LANES`.
        const DEFERRED: i32 = 1 << 24;
        let is_divided = self.is_parallel && node.empty >= PARALLEL_FROM;
        let mut best = Bounds::UNKNOWN.lower;
        loop {
            let rank = ranks.into_iter().fold(i32::MIN, i32::max);
            if rank == i32::MIN {
                return best;
            }
            let lane = rank as usize % LANES;
            let is_first = best == Bounds::UNKNOWN.lower;
            if is_divided
                && !is_first
                && rank > -DEFERRED / 2
                && self.team.is_busy_with(moves.keys[lane])
            {
                ranks[lane] -= DEFERRED;
                continue;
            }
            ranks = ranks.map(
                #[inline(always)]
                |other| if other == rank { i32::MIN } else { other },
            );

            let child = node.child(moves.landings[lane], moves.threats[lane]);
            debug_assert_eq!(moves.keys[lane], child.key());
            // Another thread may have settled the child since it was looked up.
            let known = (!is_divided).then_some(known[lane]);
            if is_divided {
                self.team.mark(moves.keys[lane], true);
            }
            best = best.max(-simd.vectorize(Call {
                search: self,
                node: &child,
                goal: 1 - goal,
                known,
            }));
            if is_divided {
                self.team.mark(moves.keys[lane], false);
            }
            if best >= goal || node.empty <= self.abandon_below {
                return best;
            }
        }
    }

    /// Checks the budget, and whether another thread has settled a position on this one's path.
    #[cold]
    fn poll(&mut self) {
        let nodes = self.team.nodes.fetch_add(NODES_BETWEEN_POLLS, Relaxed) + NODES_BETWEEN_POLLS;
        if self.team.done.load(Relaxed) || self.budget.is_spent(nodes) {
            self.abandon_below = i32::MAX;
        } else if self.is_parallel {
            let settled = (PARALLEL_FROM..self.path.len() as i32).rev().find_map(|empty| {
                let (key, goal) = self.path[empty as usize];
                if key == 0 {
                    return None;
                }
                Some((empty, self.team.table.bucket(key).get(key).deciding(goal)?))
            });
            (self.abandon_below, self.settled_bound) = settled.unwrap_or_default();
        }
    }
}

impl Moves {
    /// Written lane by lane without branches, so that it compiles to vector instructions.
    #[inline(always)]
    fn new(node: &Node, safe: u64) -> Self {
        let mut moves = Self { landings: [0; _], threats: [0; _], keys: [0; _] };
        for lane in 0..LANES {
            let landing = safe & FIRST_COLUMN << (lane as u32 * bitboard::STRIDE);
            moves.landings[lane] = landing;
            moves.threats[lane] = node.threats_after(landing);
            moves.keys[lane] = node.position.with_disc(landing).key();
        }
        if is_mirrored(node.empty - 1) {
            moves.keys = moves.keys.map(canonical_key);
        }
        moves
    }
}

#[inline(always)]
fn lane(landing: u64) -> usize {
    column_index(landing) % LANES
}

/// A call of [`Search::visit`], compiled for the best instructions that the processor has.
struct Call<'a, 'b> {
    search: &'a mut Search<'b>,
    node: &'a Node,
    goal: i32,
    known: Option<Bounds>,
}

impl WithSimd for Call<'_, '_> {
    type Output = i32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> i32 {
        self.search.visit(simd, self.node, self.goal, self.known)
    }
}
