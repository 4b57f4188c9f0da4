//! Builds the opening book, or carries on with an unfinished one.
//!
//!     cargo run --release -p boardlens-connect4 --example book -- FOLDER [THREADS [MEGABYTES]]
//!
//! Both of its files are saved as they grow, so it may be stopped at any time.

mod games;
mod scores;

use std::{collections::HashSet, env, error::Error, fs, io, path::Path};

use boardlens_connect4::{Position, Solver};

const TABLE_MEGABYTES: usize = 4096;
const SECONDS_BETWEEN_SAVES: u64 = 30;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or("usage: book FOLDER [THREADS [MEGABYTES]]")?;
    let threads = arguments.next().map_or(Ok(1), |word| word.parse())?;
    let megabytes = arguments.next().map_or(Ok(TABLE_MEGABYTES), |word| word.parse())?;
    let settings = Solver::settings().book(false).threads(threads).table_megabytes(megabytes);
    scores::build(&Path::new(&folder).join("openings.bin"), &mut settings.build()?)?;
    games::build(Path::new(&folder).join("book.bin"), threads)
}

/// The bytes of a file, if there is one.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => Ok(Some(read?)),
    }
}

/// Replaces a file in one step.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let scratch = path.with_extension("partial");
    fs::write(&scratch, bytes)?;
    Ok(fs::rename(scratch, path)?)
}

/// Every unfinished position one move on, without mirror images.
fn replies(positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut is_new =
        |position: Position| !seen.contains(&position.mirrored()) && seen.insert(position);
    let later = positions.into_iter().flat_map(successors);
    later.filter(|&position| !position.is_over() && is_new(position)).collect()
}

/// Central columns first, as players prefer them.
fn successors(position: Position) -> impl Iterator<Item = Position> {
    let mut columns: Vec<_> = position.legal_moves().collect();
    columns.sort_by_key(|column| column.number().abs_diff(4));
    columns.into_iter().filter_map(move |column| position.play(column).ok())
}
