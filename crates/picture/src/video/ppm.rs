//! The header of a binary PPM.

use std::io::{BufRead, Read};

use super::{MAX_LINE_BYTES, StreamError, line, size};

/// The size of the pixels that follow, or `None` at the end of the stream.
pub(super) fn next_size(source: &mut impl BufRead) -> Result<Option<[u32; 2]>, StreamError> {
    let mut words = Vec::new();
    while words.len() < 4 {
        let Some(word) = word(source)? else { return Ok(None) };
        words.extend(Some(word).filter(|word| !word.is_empty()));
    }
    match &words[..] {
        [magic, width, height, white] if magic == "P6" && white == "255" => {
            size(width, height).map(Some)
        }
        _ => Err(StreamError::UnknownFormat),
    }
}

/// Reads up to one blank or comment, and no further, since pixels may look like either.
fn word(source: &mut impl BufRead) -> Result<Option<String>, StreamError> {
    let mut word = String::new();
    for _ in 0..MAX_LINE_BYTES {
        match source.bytes().next().transpose()? {
            None => return Ok(None),
            Some(b'#') => return Ok(line(source)?.map(|_| word)),
            Some(blank) if blank.is_ascii_whitespace() => {
                // Programs on Windows end a line with two bytes.
                if blank == b'\r' && source.fill_buf()?.starts_with(b"\n") {
                    source.consume(1);
                }
                return Ok(Some(word));
            }
            Some(byte) => word.push(byte.into()),
        }
    }
    Err(StreamError::UnknownFormat)
}
