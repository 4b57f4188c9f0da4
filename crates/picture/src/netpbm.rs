//! Where the header of a binary PGM or PPM ends, for still pictures and video alike.

use std::io::{self, BufRead, Read};

/// No word of a header is longer.
const MAX_WORD_BYTES: usize = 64;

/// The kind, width, height and white, or `None` if the source ends first. Reads one blank after
/// them and no more, since pixels may look like blanks. A word that is too long spoils the rest.
pub(crate) fn header(source: &mut impl BufRead) -> io::Result<Option<[String; 4]>> {
    let (mut words, mut index, mut in_comment) = <([String; 4], usize, bool)>::default();
    while let Some(word) = words.get_mut(index).filter(|word| word.len() <= MAX_WORD_BYTES) {
        let Some(byte) = source.bytes().next().transpose()? else { return Ok(None) };
        in_comment = byte == b'#' || in_comment && !matches!(byte, b'\r' | b'\n');
        if in_comment {
            continue;
        } else if !byte.is_ascii_whitespace() {
            word.push(byte.into());
        } else if !word.is_empty() {
            index += 1;
            // Programs on Windows end a line with two bytes.
            if byte == b'\r' && source.fill_buf()?.starts_with(b"\n") {
                source.consume(1);
            }
        }
    }
    Ok(Some(words))
}

/// A Netpbm file, with the header of a binary PGM or PPM in its plainest form.
pub(crate) fn plain(file: &[u8]) -> impl BufRead {
    let mut pixels = file;
    let is_binary = file.starts_with(b"P5") || file.starts_with(b"P6");
    let (header, rest) = match is_binary.then(|| header(&mut pixels)) {
        Some(Ok(Some(words))) => (words.join(" ") + "\n", pixels),
        _ => (String::new(), file),
    };
    io::Cursor::new(header).chain(rest)
}
