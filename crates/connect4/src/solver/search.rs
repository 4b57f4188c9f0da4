//! The null-window search: does a position's score reach a goal?

use std::sync::atomic::Ordering::Relaxed;

use pulp::{Simd, WithSimd};

use super::{
    follow_up, memory,
    node::{Node, either_way, is_mirrored},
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
/// Threads divide the work only where it is worth the traffic between them.
const DIVIDED_FROM: i32 = 18;
const NODES_BETWEEN_POLLS: u64 = 128;
// After a poll abandons a path, the search reaches one leaf and backs up. No poll may come between.
const _: () = assert!(NODES_BETWEEN_POLLS > (COLUMNS * ROWS) as u64);
/// One lane for each column, and a spare that makes up two 256-bit vectors.
const LANES: usize = 8;

/// One thread's search.
pub struct Search<'a> {
    team: &'a Team,
    endgames: &'a Table,
    budget: &'a Budget<'a>,
    has_company: bool,
    nodes: u64,
    /// By empty cells, the key and goal of each position on the current path, or a zero key.
    path: [(u64, i32); COLUMNS * ROWS + 1],
    /// Positions with fewer empty cells than this are no longer needed, and return nonsense.
    abandon_below: i32,
    /// What another thread found for the position to which this one is backing up.
    overheard: i32,
}

/// The moves of one position, by column. A lane without a move holds nothing of use.
struct Moves {
    landings: [u64; LANES],
    threats: [u64; LANES],
    keys: [u64; LANES],
}

impl<'a> Search<'a> {
    pub fn new(team: &'a Team, endgames: &'a Table, budget: &'a Budget, has_company: bool) -> Self {
        let path = [(0, 0); _];
        Self { team, endgames, budget, has_company, nodes: 0, path, abandon_below: 0, overheard: 0 }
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
        let (safe, empty) = (node.safe_moves(), node.empty);
        if empty == 0 {
            return 0;
        } else if safe == 0 {
            return -win_leaving(empty - 2);
        } else if empty <= 2 {
            return 0;
        }
        let soonest = Bounds { lower: -win_leaving(empty - 4), upper: win_leaving(empty - 3) };
        if let Some(bound) = soonest.deciding(goal) {
            return bound;
        }
        if !bitboard::has_several(safe) {
            // A forced move needs no table entry of its own.
            let child = node.child(safe, node.threats_after(safe));
            let (position, threats) = (child.position, child.threats[1]);
            if follow_up::is_hopeful(position, threats, empty - 1, goal)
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
            return self.overheard;
        } else if empty > self.abandon_below {
            bucket.put(key, known.narrowed(goal, found), self.nodes - first_node);
        }
        found
    }

    /// Tries what is cheap on every move, before searching any.
    #[inline(always)]
    fn branch(&mut self, simd: impl Simd, node: &Node, safe: u64, goal: i32) -> i32 {
        let (moves, left) = (Moves::new(node, safe), node.empty - 1);
        if left > ENDGAME_CELLS {
            for landing in singles(safe) {
                memory::prefetch(self.bucket(moves.keys[lane(landing)], left));
            }
        }
        let (mut unanswerable, mut hopeful) = (0, 0);
        for (&landing, &threats) in moves.landings.iter().zip(&moves.threats) {
            let after = node.position.with_disc(landing);
            let if_so = |test: bool| if test { landing } else { 0 };
            unanswerable |= if_so(bitboard::safe_landings(after.occupied, threats) == 0);
            hopeful |= if_so(follow_up::is_hopeful(after, threats, left, goal));
        }
        if unanswerable != 0 {
            return win_leaving(node.empty - 3);
        } else if win_leaving(node.empty - 5) < goal {
            return win_leaving(node.empty - 5);
        }
        for landing in singles(hopeful) {
            let (after, threats) = (node.position.with_disc(landing), moves.threats[lane(landing)]);
            if let Some(score) = follow_up::guarantee(after, threats, left, goal) {
                return score;
            }
        }

        // A rank is a priority with the lane in its low bits.
        let (mut ranks, mut known) = ([i32::MIN; LANES], [Bounds::UNKNOWN; LANES]);
        // Ranking comes first because it is free while the table's entries are on their way.
        for landing in singles(safe) {
            let lane = lane(landing);
            ranks[lane] = priority(node, landing, moves.threats[lane]) * LANES as i32 + lane as i32;
        }
        let mut best = Bounds::UNKNOWN.lower;
        for landing in singles(safe) {
            let (lane, key) = (lane(landing), moves.keys[lane(landing)]);
            known[lane] = self.bucket(key, left).get(key);
            match (-known[lane]).deciding(goal) {
                Some(bound) if bound >= goal => return bound,
                Some(bound) => (best, ranks[lane]) = (best.max(bound), i32::MIN),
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
        /// Far below any priority, and a multiple of `LANES`.
        const PUT_OFF: i32 = 1 << 24;
        let (divided, mut best) =
            (self.has_company && node.empty >= DIVIDED_FROM, Bounds::UNKNOWN.lower);
        loop {
            let rank = ranks.into_iter().fold(i32::MIN, i32::max);
            if rank == i32::MIN {
                return best;
            }
            let lane = rank as usize % LANES;
            let is_first = best == Bounds::UNKNOWN.lower;
            if divided
                && !is_first
                && rank > -PUT_OFF / 2
                && self.team.is_busy_with(moves.keys[lane])
            {
                ranks[lane] -= PUT_OFF;
                continue;
            }
            ranks = ranks.map(
                #[inline(always)]
                |other| if other == rank { i32::MIN } else { other },
            );

            let child = node.child(moves.landings[lane], moves.threats[lane]);
            // Another thread may have settled the child since it was looked up.
            let known = (!divided).then_some(known[lane]);
            if divided {
                self.team.mark(moves.keys[lane], true);
            }
            best = best.max(-simd.vectorize(Call {
                search: self,
                node: &child,
                goal: 1 - goal,
                known,
            }));
            if divided {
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
        } else if self.has_company {
            let settled = (DIVIDED_FROM..self.path.len() as i32).rev().find_map(|empty| {
                let (key, goal) = Some(self.path[empty as usize]).filter(|step| step.0 != 0)?;
                Some((empty, self.team.table.bucket(key).get(key).deciding(goal)?))
            });
            (self.abandon_below, self.overheard) = settled.unwrap_or_default();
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
            moves.keys = moves.keys.map(either_way);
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
