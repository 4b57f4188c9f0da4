//! The score of every opening, in a table that needs no keys: a position's discs say where it stands.

use std::{borrow::Cow, sync::LazyLock};

use crate::{
    Position,
    bitboard::{Bits, Shape, Standard},
};

/// Magic bytes, and the version.
const HEADER: &[u8; 12] = b"BLC4OPEN\x01\0\0\0";
/// A byte holds this much more than a score, which leaves zero for none.
const SCORE_OFFSET: i32 = 32;

/// For each set of occupied cells that is not the greater of two mirror images, in rising order of
/// discs and then of bits, where its colourings start. The last entry marks the end.
static SHAPES: LazyLock<Vec<((usize, u64), usize)>> = LazyLock::new(|| {
    let (mut shapes, mut layer, mut start) = (Vec::new(), vec![0], 0);
    for discs in 0..=Openings::MOST_DISCS {
        for &occupied in &layer {
            shapes.push(((discs, occupied), start));
            start += binomial(discs, discs / 2);
        }
        let grown = |&occupied: &u64| {
            Standard.landings(occupied).singles().map(move |landing| occupied | landing)
        };
        layer = layer.iter().flat_map(grown).map(|set| set.min(Standard.mirrored(set))).collect();
        layer.sort_unstable();
        layer.dedup();
    }
    shapes.push(((usize::MAX, 0), start));
    shapes
});

/// The exact scores of positions with few discs.
pub struct Openings<'a>(Cow<'a, [u8]>);

impl<'a> Openings<'a> {
    /// The table has a place for every position with up to this many discs.
    pub const MOST_DISCS: usize = 9;

    /// A table without scores.
    pub fn blank() -> Self {
        Self(vec![0; places()].into())
    }

    /// The table that is built in.
    pub fn embedded() -> Openings<'static> {
        Openings(include_bytes!("../../data/openings.bin")[HEADER.len()..].into())
    }

    /// `None` unless the bytes are a whole table of this version.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let scores = bytes.strip_prefix(HEADER)?;
        (scores.len() == places()).then_some(Self(scores.into()))
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [HEADER, &self.0[..]].concat()
    }

    /// The score, if the table has it.
    pub fn get(&self, position: Position) -> Option<i32> {
        let byte = *self.0.get(place(position)?)?;
        (byte != 0).then(|| i32::from(byte) - SCORE_OFFSET)
    }

    /// Stores the score, if the position has a place.
    pub fn set(&mut self, position: Position, score: i32) {
        if let Some(place) = place(position) {
            self.0.to_mut()[place] = (score + SCORE_OFFSET) as u8;
        }
    }
}

fn places() -> usize {
    SHAPES.last().map_or(0, |&(_, end)| end)
}

fn place(position: Position) -> Option<usize> {
    let discs = position.plies();
    // After a missed turn the mover has another share of the discs.
    if discs > Openings::MOST_DISCS || position.mover.count_ones() as usize != discs / 2 {
        return None;
    }
    let Position { mover, occupied } = [position, position.mirrored()]
        .into_iter()
        .min_by_key(|twin| (twin.occupied, twin.mover))?;
    let shape = SHAPES.binary_search_by_key(&(discs, occupied), |&(shape, _)| shape).ok()?;
    // The rank of the mover's discs among all, in the combinatorial number system.
    let among_all = mover.singles().map(|disc| (occupied & (disc - 1)).count_ones() as usize);
    Some(SHAPES[shape].1 + among_all.zip(1..).map(|(n, k)| binomial(n, k)).sum::<usize>())
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
