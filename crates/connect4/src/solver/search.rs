//! Fail-soft negamax with a null window: does a position's score reach a goal?
//!
//! Before it searches any move, a node tries what is cheap: mate-distance pruning, the static bounds
//! of [`FollowUp`], and enhanced transposition cutoffs, which look every child up in the table.

use std::sync::atomic::Ordering::Relaxed;

use pulp::{Simd, WithSimd};

use super::{
    follow_up::FollowUp,
    memory,
    node::{Node, canonical_key, is_mirrored, table_key},
    ordering::{History, Ordering},
    table::{Bucket, Entry, Table},
    team::Team,
};
use crate::{
    Size,
    bitboard::{Discs, Shape},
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
const _: () = assert!(NODES_BETWEEN_POLLS > Size::MOST_CELLS as u64);
/// A wrong update is passed down to all later nodes, so a debug build need only check a sample.
const NODES_BETWEEN_CHECKS: u64 = 8;
/// A move's *rank* is its priority, with its lane in this many low bits.
const LANE_BITS: u32 = 4;

/// One thread's search. It has a lane for each column, and spare ones that make up whole vectors.
pub struct Search<'a, S: Shape<Bits: Entry>, const LANES: usize> {
    shape: S,
    /// The cells of each lane's column.
    columns: [S::Bits; LANES],
    ordering: &'a Ordering<S::Bits>,
    team: &'a Team<S::Bits>,
    endgames: &'a Table<S::Bits>,
    budget: &'a Budget<'a>,
    is_parallel: bool,
    nodes: u64,
    history: History,
    /// By empty cells, the key and goal of each position on the current path, or a zero key.
    path: [(S::Bits, i32); Size::MOST_CELLS + 1],
    /// Positions with fewer empty cells than this are no longer needed. What they return is ignored.
    abandon_below: i32,
    /// The bound that another thread found for the position with `abandon_below` empty cells.
    settled_bound: i32,
}

/// The moves of one position, by column. A lane without a move holds nothing of use.
struct Moves<B, const LANES: usize> {
    landings: [B; LANES],
    threats: [B; LANES],
    keys: [B; LANES],
}

impl<'a, B: Entry, S: Shape<Bits = B>, const LANES: usize> Search<'a, S, LANES> {
    pub fn new(
        shape: S,
        ordering: &'a Ordering<B>,
        (team, endgames): (&'a Team<B>, &'a Table<B>),
        budget: &'a Budget,
        is_parallel: bool,
    ) -> Self {
        let column =
            |lane| if lane < shape.size().columns() { shape.column(lane) } else { B::NONE };
        Self {
            shape,
            columns: std::array::from_fn(column),
            ordering,
            team,
            endgames,
            budget,
            is_parallel,
            nodes: 0,
            history: History::new(),
            path: [(B::NONE, 0); _],
            abandon_below: 0,
            settled_bound: 0,
        }
    }

    /// A lower bound on the score that is at least `goal`, or else an upper bound below it. `None`
    /// if the search was stopped. The mover must have no winning move.
    pub fn run(mut self, node: &Node<B>, goal: i32) -> Option<i32> {
        let found = pulp::Arch::new().dispatch(Call { search: &mut self, node, goal, known: None });
        self.team.nodes.fetch_add(self.nodes % NODES_BETWEEN_POLLS, Relaxed);
        (self.abandon_below == 0).then_some(found)
    }

    #[inline(always)]
    fn bucket(&self, key: B, empty: i32) -> &'a Bucket<B> {
        if empty <= ENDGAME_CELLS { self.endgames } else { &self.team.table }.bucket(key)
    }

    #[inline(always)]
    fn lane(&self, landing: B) -> usize {
        self.ordering.column_of(landing)
    }

    #[inline(always)]
    fn follow_up(&self, discs: Discs<B>, threats: B, empty: i32) -> FollowUp<S> {
        FollowUp { shape: self.shape, discs, threats, empty }
    }

    /// `known` is the table's entry, if the caller has looked it up.
    #[inline(always)]
    fn visit(&mut self, simd: impl Simd, node: &Node<B>, goal: i32, known: Option<Bounds>) -> i32 {
        let safe = node.safe_moves(self.shape);
        let empty = node.empty;
        if empty == 0 {
            return 0;
        } else if !safe.any() {
            return -win_leaving(empty - 2);
        } else if empty <= 2 {
            return 0;
        }
        // Mate-distance pruning: neither side can win with its next disc.
        let soonest = Bounds { lower: -win_leaving(empty - 4), upper: win_leaving(empty - 3) };
        if let Some(bound) = soonest.deciding(goal) {
            return bound;
        }
        if !safe.has_several() {
            // A forced move needs no table entry of its own.
            let child = node.child(self.ordering, safe, node.threats_after(self.shape, safe));
            let follow_up = self.follow_up(child.discs, child.threats[1], empty - 1);
            if follow_up.may_apply(goal)
                && let Some(score) = follow_up.guarantee(goal)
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

        let key = table_key(self.shape, node.discs, empty);
        let bucket = self.bucket(key, empty);
        let known = known.unwrap_or_else(
            #[inline(always)]
            || bucket.get(key),
        );
        if let Some(bound) = known.deciding(goal) {
            return bound;
        }
        if cfg!(debug_assertions) && self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            node.assert_consistent(self.shape, self.ordering);
        }
        let first_node = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll();
        }
        self.path[empty as usize] = (key, goal);
        let found = self.branch(simd, node, safe, goal);
        self.path[empty as usize].0 = B::NONE;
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
    fn branch(&mut self, simd: impl Simd, node: &Node<B>, safe: B, goal: i32) -> i32 {
        let shape = self.shape;
        let moves = self.moves(node, safe);
        let left = node.empty - 1;
        if left > ENDGAME_CELLS {
            for landing in safe.singles() {
                memory::prefetch(self.bucket(moves.keys[self.lane(landing)], left));
            }
        }
        let (mut wins_next_turn, mut may_follow_up) = (B::NONE, B::NONE);
        for (&landing, &threats) in moves.landings.iter().zip(&moves.threats) {
            let after = node.discs.with_disc(landing);
            let if_so = |test: bool| if test { landing } else { B::NONE };
            wins_next_turn |= if_so(!shape.safe_landings(after.occupied, threats).any());
            may_follow_up |= if_so(self.follow_up(after, threats, left).may_apply(goal));
        }
        if wins_next_turn.any() {
            return win_leaving(node.empty - 3);
        } else if win_leaving(node.empty - 5) < goal {
            return win_leaving(node.empty - 5);
        }
        for landing in may_follow_up.singles() {
            let (after, threats) =
                (node.discs.with_disc(landing), moves.threats[self.lane(landing)]);
            if let Some(score) = self.follow_up(after, threats, left).guarantee(goal) {
                return score;
            }
        }

        // `i32::MIN` stands for no move to search.
        let mut ranks = [i32::MIN; LANES];
        let mut known = [Bounds::UNKNOWN; LANES];
        // Ranking comes first, so that it overlaps the wait for the prefetched table entries.
        for landing in safe.singles() {
            let lane = self.lane(landing);
            let priority = self.ordering.priority(shape, node, landing, moves.threats[lane]);
            let priority = priority + self.history.bonus(node.empty, landing);
            ranks[lane] = priority << LANE_BITS | lane as i32;
        }
        let mut best = Bounds::UNKNOWN.lower;
        for landing in safe.singles() {
            let lane = self.lane(landing);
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

    /// Written lane by lane without branches, so that it compiles to vector instructions.
    #[inline(always)]
    fn moves(&self, node: &Node<B>, safe: B) -> Moves<B, LANES> {
        let mut moves = Moves { landings: [B::NONE; _], threats: [B::NONE; _], keys: [B::NONE; _] };
        for lane in 0..LANES {
            let landing = safe & self.columns[lane];
            moves.landings[lane] = landing;
            moves.threats[lane] = node.threats_after(self.shape, landing);
            moves.keys[lane] = node.discs.with_disc(landing).key(self.shape);
        }
        if is_mirrored(self.shape, node.empty - 1) {
            moves.keys = moves.keys.map(|key| canonical_key(self.shape, key));
        }
        moves
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        simd: impl Simd,
        node: &Node<B>,
        goal: i32,
        moves: &Moves<B, LANES>,
        mut ranks: [i32; LANES],
        known: &[Bounds; LANES],
    ) -> i32 {
        /// Taken off the rank of a move that another thread is searching. It is far more than any
        /// priority, and leaves the lane as it is.
        const DEFERRED: i32 = 1 << 24;
        let is_divided = self.is_parallel && node.empty >= PARALLEL_FROM;
        let mut best = Bounds::UNKNOWN.lower;
        loop {
            let rank = ranks.into_iter().fold(i32::MIN, i32::max);
            if rank == i32::MIN {
                return best;
            }
            let lane = rank as usize % (1 << LANE_BITS);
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

            let child = node.child(self.ordering, moves.landings[lane], moves.threats[lane]);
            debug_assert_eq!(moves.keys[lane], table_key(self.shape, child.discs, child.empty));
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
            if !is_first || best < goal {
                self.history.note(node.empty, moves.landings[lane], best >= goal);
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
            let cells = self.shape.size().cells() as i32;
            let settled = (PARALLEL_FROM..=cells).rev().find_map(|empty| {
                let (key, goal) = self.path[empty as usize];
                if !key.any() {
                    return None;
                }
                Some((empty, self.team.table.bucket(key).get(key).deciding(goal)?))
            });
            (self.abandon_below, self.settled_bound) = settled.unwrap_or_default();
        }
    }
}

/// A call of [`Search::visit`], compiled for the best instructions that the processor has.
struct Call<'a, 'b, S: Shape<Bits: Entry>, const LANES: usize> {
    search: &'a mut Search<'b, S, LANES>,
    node: &'a Node<S::Bits>,
    goal: i32,
    known: Option<Bounds>,
}

impl<S: Shape<Bits: Entry>, const LANES: usize> WithSimd for Call<'_, '_, S, LANES> {
    type Output = i32;

    #[inline(always)]
    fn with_simd<I: Simd>(self, simd: I) -> i32 {
        self.search.visit(simd, self.node, self.goal, self.known)
    }
}
