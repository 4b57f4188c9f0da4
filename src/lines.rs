//! Lines of text from a stream, each handed over as soon as it ends.

use std::io::{self, BufRead, BufReader, Read};

use boardlens_connect4::Notation;

/// The rest of a longer line is dropped.
pub const MAX_LINE_BYTES: usize = 4096;

pub struct Line {
    /// From 1.
    pub number: usize,
    /// Without its comment, and trimmed.
    pub text: String,
    pub with_comment: String,
    /// A comment may be as long as it likes.
    pub is_too_long: bool,
}

impl Line {
    /// Whether it holds nothing else.
    pub fn is_comment(&self) -> bool {
        self.text.is_empty() && !self.is_too_long
    }
}

/// The lines that are not blank. They may end as on any system, and be in UTF-16.
pub fn lines<'a>(
    mut source: impl BufRead + 'a,
) -> io::Result<impl Iterator<Item = io::Result<Line>> + 'a> {
    // The decoder waits for three bytes, which a short first line may not have.
    let has_mark = matches!(source.fill_buf()?.first(), Some(0xef | 0xfe | 0xff));
    let source: Box<dyn BufRead> = match has_mark {
        true => Box::new(BufReader::new(
            encoding_rs_io::DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(source),
        )),
        false => Box::new(source),
    };
    let (mut bytes, mut number, mut last) = (source.bytes(), 0, 0);
    let mut next_line = move || {
        let (mut line, mut is_cut) = (Vec::new(), false);
        loop {
            let Some(byte) = bytes.next().transpose()? else {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            };
            match (std::mem::replace(&mut last, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => is_cut = true,
            }
        }
        number += 1;
        let with_comment = String::from_utf8_lossy(&line).trim().to_owned();
        let text = Notation::without_comment(&with_comment).trim().to_owned();
        Ok(Some(Line { number, is_too_long: is_cut && text == with_comment, text, with_comment }))
    };
    let lines = std::iter::from_fn(move || next_line().transpose());
    Ok(lines.filter(|line: &io::Result<Line>| !matches!(line, Ok(line) if line.with_comment.is_empty() && !line.is_too_long)))
}
