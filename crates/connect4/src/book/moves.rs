//! The score and the move for the costly positions of the perfect engine's own games.

use crate::{
    Column, Position,
    bitboard::{Discs, Standard},
};

const MAGIC: &[u8; 8] = b"BLC4BOOK";
const VERSION: u32 = 1;
const KEY_SHIFT: u32 = 15;
const SCORE_SHIFT: u32 = 3;
const SCORE_OFFSET: i32 = 32;

/// A view of a book file.
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [[u8; 8]]);

/// What the book says about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The exact score.
    pub score: i32,
    /// The perfect engine's move.
    pub column: Column,
}

impl<'a> Book<'a> {
    /// The book that is built in.
    pub fn embedded() -> Book<'static> {
        Book::from_bytes(include_bytes!("../../data/book.bin")).unwrap_or(Book(&[]))
    }

    /// `None` unless the bytes are a whole book of this version.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let ([magic, sizes, records @ ..], []) = bytes.as_chunks() else { return None };
        (magic == MAGIC && *sizes == header(records.len())).then_some(Self(records))
    }

    /// The bytes of a book with these entries.
    pub fn encode(entries: impl IntoIterator<Item = (Position, Entry)>) -> Vec<u8> {
        let record = |(position, entry): (Position, Entry)| {
            let (key, column) = filed_as(position);
            let score = (entry.score + SCORE_OFFSET) as u64;
            key << KEY_SHIFT | score << SCORE_SHIFT | column(entry.column).number() as u64
        };
        let mut records: Vec<u64> = entries.into_iter().map(record).collect();
        records.sort_unstable();
        records.dedup_by_key(|record| *record >> KEY_SHIFT);
        let words = [*MAGIC, header(records.len())].into_iter();
        words.chain(records.into_iter().map(u64::to_le_bytes)).flatten().collect()
    }

    /// The entry for a position or, turned round, for its mirror image.
    pub fn get(&self, position: Position) -> Option<Entry> {
        let (key, column) = filed_as(position);
        let index =
            self.0.binary_search_by_key(&key, |&record| u64::from_le_bytes(record) >> KEY_SHIFT);
        let (_, entry) = decode(self.0[index.ok()?])?;
        Some(Entry { column: column(entry.column), ..entry })
    }

    /// Every entry.
    pub fn entries(&self) -> impl Iterator<Item = (Position, Entry)> + use<'a> {
        self.0
            .iter()
            .filter_map(|&record| decode(record))
            .map(|(key, entry)| (Position::from_discs(Discs::from_key(key, Standard)), entry))
    }
}

fn header(records: usize) -> [u8; 8] {
    (u64::from(VERSION) | (records as u64) << 32).to_le_bytes()
}

fn decode(record: [u8; 8]) -> Option<(u64, Entry)> {
    let record = u64::from_le_bytes(record);
    let score = (record >> SCORE_SHIFT & 0x3f) as i32 - SCORE_OFFSET;
    Some((record >> KEY_SHIFT, Entry { score, column: Column::from_number(record as usize & 7)? }))
}

/// The key under which a position is filed, and how columns turn between the two.
fn filed_as(position: Position) -> (u64, fn(Column) -> Column) {
    let [key, mirror_key] = [position, position.mirrored()].map(|twin| twin.discs().key(Standard));
    if mirror_key < key { (mirror_key, Column::mirrored) } else { (key, |column| column) }
}
