//! A file of training samples, which can be filled in several sittings.

use std::{
    fs::File,
    io::{self, Write},
    ops::Range,
    path::{Path, PathBuf},
};

/// The file `KIND-FIRST_SEED.bin`, which has one record for each of a range of seeds.
#[derive(Clone, Debug)]
pub struct Shard {
    /// What its samples are for.
    pub kind: String,
    path: PathBuf,
    seeds: Range<u64>,
}

impl Shard {
    /// From the program's arguments: `KIND FOLDER FIRST_SEED COUNT`.
    pub fn from_arguments(usage: &str) -> Result<Self, String> {
        let words: Vec<String> = std::env::args().skip(1).collect();
        if let [kind, folder, first, count] = &words[..]
            && let (Ok(first), Ok(count)) = (first.parse::<u64>(), count.parse::<u64>())
        {
            let path = Path::new(folder).join(format!("{kind}-{first}.bin"));
            return Ok(Self { kind: kind.clone(), path, seeds: first..first + count });
        }
        Err(format!("usage: {usage}"))
    }

    /// Writes the records that the file lacks. All must be equally long.
    pub fn fill(&self, mut record: impl FnMut(u64) -> Vec<u8>) -> io::Result<()> {
        let Range { start, end } = self.seeds;
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        // An interrupted run may have left half a record.
        let length = record(start).len() as u64;
        let done = (file.metadata()?.len() / length).min(end - start);
        file.set_len(done * length)?;
        (start + done..end).try_for_each(|seed| file.write_all(&record(seed)))
    }
}
