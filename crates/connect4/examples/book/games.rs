//! Stores the perfect engine's moves.
//!
//! It walks that engine's own games ply by ply, as either side and against every reply. A
//! position that is costly to decide is stored and followed further; a cheap one ends its branch.
//! Then it adds every position of the first few plies.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread,
    time::Instant,
};

use boardlens_connect4::{
    Limit, Position, Solver,
    workshop::{Book, Entry, decide},
};

use crate::{Result, SECONDS_BETWEEN_SAVES, read, replies, save};

/// A position is cheap if a solver that knows nothing decides it in this many nodes.
const CHEAP_NODES: u64 = 30_000;
const COMPLETE_PLIES: usize = 5;
const TABLE_MEGABYTES: usize = 512;

struct Builder {
    path: PathBuf,
    entries: HashMap<Position, Entry>,
    /// For each thread, a solver that tells what is cheap and one that does the rest.
    solvers: Vec<[Solver; 2]>,
}

pub fn build(path: PathBuf, threads: usize) -> Result<()> {
    let mut builder = Builder::open(path, threads)?;

    let mut games = [vec![Position::new()], replies([Position::new()])];
    let stored_plies = builder.entries.keys().map(|position| position.plies()).max().unwrap_or(0);
    for ply in 0.. {
        let positions = std::mem::take(&mut games[ply % 2]);
        // Below the deepest stored ply, whatever is missing has already been found cheap.
        if ply >= stored_plies {
            builder.add(&positions, CHEAP_NODES)?;
        }
        let after_our_move = positions
            .iter()
            .filter_map(|position| position.play(builder.entries.get(position)?.column).ok());
        games[ply % 2] = replies(after_our_move);
        if games.iter().all(Vec::is_empty) {
            break;
        }
    }

    let mut positions = vec![Position::new()];
    for _ in 0..COMPLETE_PLIES {
        positions = replies(positions);
        builder.add(&positions, 0)?;
    }
    Ok(())
}

impl Builder {
    fn open(path: PathBuf, threads: usize) -> Result<Self> {
        let solver = |megabytes| Solver::settings().book(false).table_megabytes(megabytes).build();
        let solvers = (0..threads.max(1)).map(|_| Ok([solver(1)?, solver(TABLE_MEGABYTES)?]));
        let mut builder =
            Self { path, entries: HashMap::new(), solvers: solvers.collect::<Result<_>>()? };
        if let Some(bytes) = read(&builder.path)? {
            let book = Book::from_bytes(&bytes).ok_or("that file is no book; name another")?;
            for (position, entry) in book.entries() {
                insert(&mut builder.entries, position, entry);
            }
        }
        Ok(builder)
    }

    /// Stores those of the positions that cost more than `cheap_nodes`.
    fn add(&mut self, positions: &[Position], cheap_nodes: u64) -> Result<()> {
        let Self { path, entries, solvers } = self;
        let missing: Vec<_> =
            positions.iter().copied().filter(|position| !entries.contains_key(position)).collect();
        let (queue, started, mut stored) = (&Mutex::new(missing.iter()), Instant::now(), 0);
        let save = |entries: &HashMap<Position, Entry>| {
            save(path, &Book::encode(entries.iter().map(|(&position, &entry)| (position, entry))))
        };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for [forgetful, solver] in solvers {
                let sender = sender.clone();
                scope.spawn(move || {
                    while let Some(&position) = queue.lock().ok().and_then(|mut queue| queue.next())
                    {
                        forgetful.clear();
                        let is_cheap = cheap_nodes > 0
                            && decide(forgetful, position, &Limit::none().nodes(cheap_nodes))
                                .is_some();
                        let entry =
                            (!is_cheap).then(|| decide(solver, position, &Limit::none())).flatten();
                        if entry.is_some_and(|entry| sender.send((position, entry)).is_err()) {
                            return;
                        }
                    }
                });
            }
            drop(sender);
            let mut saved = Instant::now();
            for (position, entry) in receiver {
                insert(entries, position, entry);
                stored += 1;
                if saved.elapsed().as_secs() >= SECONDS_BETWEEN_SAVES {
                    save(entries)?;
                    saved = Instant::now();
                }
            }
            save(entries)
        })?;
        if let Some(first) = missing.first() {
            let (ply, tried, seconds) = (first.plies(), missing.len(), started.elapsed().as_secs());
            eprintln!("ply {ply}: stored {stored} of {tried} in {seconds} s");
        }
        Ok(())
    }
}

fn insert(entries: &mut HashMap<Position, Entry>, position: Position, entry: Entry) {
    entries.insert(position.mirrored(), Entry { column: entry.column.mirrored(), ..entry });
    entries.insert(position, entry);
}
