//! The header of a binary PPM.

use std::io::BufRead;

use super::{StreamError, line, size};

/// The size of the pixels that follow, or `None` at the end of the stream.
pub(super) fn next_size(source: &mut impl BufRead) -> Result<Option<[u32; 2]>, StreamError> {
    let mut words = Vec::new();
    while words.len() < 4 {
        let Some(line) = line(source)? else { return Ok(None) };
        let uncommented = line.split('#').next().unwrap_or_default();
        words.extend(uncommented.split_whitespace().map(str::to_owned));
    }
    match &words[..] {
        [magic, width, height, white] if magic == "P6" && white == "255" => {
            size(width, height).map(Some)
        }
        _ => Err(StreamError::UnknownFormat),
    }
}
