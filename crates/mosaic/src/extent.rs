//! The lengths of a saved mosaic's lists, counted without storing what they hold.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, SeqAccess, Visitor},
};

/// Its items have no size, so it takes no memory however long it is.
type List = Vec<IgnoredAny>;

/// Every field of the saved form that can be of any length.
#[derive(Deserialize)]
pub(crate) struct Extent {
    palette: Option<List>,
    limits: Option<List>,
    board: Option<Cells>,
    target: Option<Cells>,
    chroma: Option<Cells>,
    weights: Option<Cells>,
    pins: Option<Cells>,
}

impl Extent {
    /// The most cells that any field has.
    pub fn cells(&self) -> usize {
        let fields = [&self.board, &self.target, &self.chroma, &self.weights, &self.pins];
        fields.into_iter().flatten().map(|cells| cells.0).max().unwrap_or(0)
    }

    /// The longest of the lists that have an item for each shade.
    pub fn shades(&self) -> usize {
        [&self.palette, &self.limits].into_iter().flatten().map(Vec::len).max().unwrap_or(0)
    }
}

/// How many cells a list of rows has. An empty row takes memory too, so it counts as one.
struct Cells(usize);

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(0))
    }
}

impl<'de> Visitor<'de> for Cells {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<List>()? {
            self.0 += row.len().max(1);
        }
        Ok(self)
    }
}
