//! Text as people's programs save it: with a byte order mark, in UTF-16, with any line ends.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use boardlens_connect4::Notation;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The rest of a longer line is dropped.
pub(crate) const MAX_LINE_BYTES: usize = 4096;

/// A text file's bytes as text: UTF-8, or whatever its byte order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A line that is not blank.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// Without its comment, and trimmed.
    pub text: String,
    pub(crate) with_comment: String,
    /// A comment may be as long as it likes.
    pub(crate) is_too_long: bool,
}

impl Line {
    /// Whether it holds nothing but a comment.
    pub fn is_comment(&self) -> bool {
        self.text.is_empty() && !self.is_too_long
    }

    fn is_blank(&self) -> bool {
        self.with_comment.is_empty() && !self.is_too_long
    }
}

/// The lines of a stream that are not blank, each handed over as soon as it ends.
pub struct Lines<'a> {
    bytes: Bytes<Box<dyn BufRead + 'a>>,
    count: usize,
    previous_byte: u8,
}

impl<'a> Lines<'a> {
    /// Waits for the stream's first byte.
    pub fn new(mut source: impl BufRead + 'a) -> io::Result<Self> {
        // The decoder waits for three bytes, which a short first line may not have.
        let has_mark = matches!(source.fill_buf()?.first(), Some(0xef | 0xfe | 0xff));
        let source: Box<dyn BufRead> = if has_mark {
            let decoder =
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
            Box::new(BufReader::new(decoder))
        } else {
            Box::new(source)
        };
        Ok(Self { bytes: source.bytes(), count: 0, previous_byte: 0 })
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        let mut is_cut = false;
        loop {
            let Some(byte) = self.bytes.next().transpose()? else {
                if bytes.is_empty() {
                    return Ok(None);
                }
                break;
            };
            match (std::mem::replace(&mut self.previous_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if bytes.len() < MAX_LINE_BYTES => bytes.push(byte),
                _ => is_cut = true,
            }
        }
        self.count += 1;
        let with_comment = String::from_utf8_lossy(&bytes).trim().to_owned();
        let text = Notation::without_comment(&with_comment).trim().to_owned();
        let is_too_long = is_cut && text == with_comment;
        Ok(Some(Line { number: self.count, text, with_comment, is_too_long }))
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.read_line() {
                Ok(Some(line)) if line.is_blank() => {}
                other => return other.transpose(),
            }
        }
    }
}
