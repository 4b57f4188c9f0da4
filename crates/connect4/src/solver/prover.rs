//! The tables and threads for one size of board, behind an interface that is the same for all.

use std::{
    collections::TryReserveError,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    node::{Node, table_key},
    ordering::Ordering,
    search::{ENDGAME_TABLE_BYTES, Search},
    table::{Entry, Table},
    team::Team,
};
use crate::{
    Size,
    bitboard::{Layout, Shape, Standard},
    limit::Budget,
    score::Bounds,
    sized::Position,
};

/// Helper threads join a search only once it has outlasted this many nodes.
const SOLO_NODES: u64 = 2000;

/// Every position must be of the prover's size, and not over. In a search, its mover must have no
/// winning move.
pub trait Prover: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn size(&self) -> Size;
    fn threads(&self) -> usize;
    fn nodes(&self) -> &AtomicU64;
    fn clear(&mut self);
    /// What the table holds.
    fn stored(&self, position: Position) -> Bounds;
    /// How promising the move onto this cell is.
    fn priority(&self, position: Position, landing: u128) -> i32;
    /// As [`Search::run`], on all threads.
    fn search(&self, position: Position, goal: i32, budget: &Budget) -> Option<i32>;
    /// The same as one thread alone, while the others search other positions.
    fn search_as(
        &self,
        thread: usize,
        position: Position,
        goal: i32,
        budget: &Budget,
    ) -> Option<i32>;
}

/// The quickest prover that can take this size.
pub fn prover(
    size: Size,
    table_bytes: usize,
    threads: usize,
) -> Result<Box<dyn Prover>, TryReserveError> {
    let wide = Layout::of(size);
    match wide.narrow() {
        _ if size == Size::STANDARD => Tables::<_, 8>::boxed(Standard, table_bytes, threads),
        Some(narrow) if size.columns() <= 8 => Tables::<_, 8>::boxed(narrow, table_bytes, threads),
        Some(narrow) => Tables::<_, 12>::boxed(narrow, table_bytes, threads),
        None => Tables::<_, { Size::MOST_SIDE }>::boxed(wide, table_bytes, threads),
    }
}

struct Tables<S: Shape<Bits: Entry>, const LANES: usize> {
    shape: S,
    ordering: Ordering<S::Bits>,
    team: Team<S::Bits>,
    /// One for each thread.
    endgames: Vec<Table<S::Bits>>,
}

impl<S: Shape<Bits: Entry>, const LANES: usize> Tables<S, LANES>
where
    Self: UnwindSafe + RefUnwindSafe,
{
    fn boxed(shape: S, bytes: usize, threads: usize) -> Result<Box<dyn Prover>, TryReserveError> {
        let table = |bytes| Table::new(bytes, shape.size().columns() as u32 * shape.stride());
        let team = Team::new(table(bytes)?);
        let endgames =
            (0..threads).map(|_| table(ENDGAME_TABLE_BYTES)).collect::<Result<_, _>>()?;
        Ok(Box::new(Self { shape, ordering: Ordering::new(shape), team, endgames }))
    }

    fn node(&self, position: Position) -> Node<S::Bits> {
        debug_assert_eq!(position.size(), self.shape.size());
        Node::new(self.shape, &self.ordering, position.discs.cast())
    }

    fn run(
        &self,
        thread: usize,
        (position, goal): (Position, i32),
        budget: &Budget,
        is_parallel: bool,
    ) -> Option<i32> {
        let tables = (&self.team, &self.endgames[thread]);
        Search::<S, LANES>::new(self.shape, &self.ordering, tables, budget, is_parallel)
            .run(&self.node(position), goal)
    }
}

impl<S: Shape<Bits: Entry>, const LANES: usize> Prover for Tables<S, LANES>
where
    Self: UnwindSafe + RefUnwindSafe,
{
    fn size(&self) -> Size {
        self.shape.size()
    }

    fn threads(&self) -> usize {
        self.endgames.len()
    }

    fn nodes(&self) -> &AtomicU64 {
        &self.team.nodes
    }

    fn clear(&mut self) {
        self.endgames.iter_mut().chain([&mut self.team.table]).for_each(Table::clear);
    }

    fn stored(&self, position: Position) -> Bounds {
        let key = table_key(self.shape, position.discs.cast(), position.empty_cells());
        self.team.table.bucket(key).get(key)
    }

    fn priority(&self, position: Position, landing: u128) -> i32 {
        let (node, landing) = (self.node(position), crate::bitboard::Bits::truncated(landing));
        self.ordering.priority(self.shape, &node, landing, node.threats_after(self.shape, landing))
    }

    fn search(&self, position: Position, goal: i32, budget: &Budget) -> Option<i32> {
        if self.threads() == 1 {
            return self.search_as(0, position, goal, budget);
        }
        let solo = budget.at_most(self.nodes().load(Relaxed) + SOLO_NODES);
        if let Some(found) = self.search_as(0, position, goal, &solo) {
            return Some(found);
        }
        let unreported = &budget.unreported();
        let join_in = |thread, budget| {
            let found = self.run(thread, (position, goal), budget, true);
            self.team.done.store(true, Relaxed);
            found
        };
        let found = thread::scope(|scope| {
            // A helper that the system refuses to start is not needed for the answer.
            let start = |helper| {
                thread::Builder::new().spawn_scoped(scope, move || join_in(helper, unreported)).ok()
            };
            let helpers: Vec<_> = (1..self.threads()).filter_map(start).collect();
            let mut found = join_in(0, budget);
            for helper in helpers {
                found = found.or(helper.join().ok().flatten());
            }
            found
        });
        self.team.done.store(false, Relaxed);
        found
    }

    fn search_as(
        &self,
        thread: usize,
        position: Position,
        goal: i32,
        budget: &Budget,
    ) -> Option<i32> {
        self.run(thread, (position, goal), budget, false)
    }
}
