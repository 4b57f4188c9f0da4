//! A kit file, as the rows of a table.

use boardlens_mosaic::Palette;
use serde::Serialize;

use crate::{
    error::Result,
    kit::{Item, Kit},
};

/// What a kit file lists.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Inventory {
    /// A row for each colour.
    pub pieces: Vec<KitRow>,
}

/// The pieces of one colour.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KitRow {
    /// It may be blank.
    pub name: String,
    /// It may be blank.
    pub code: String,
    /// As `#rrggbb`.
    pub colour: String,
    /// How many are owned; none for plenty.
    pub count: Option<usize>,
}

impl Inventory {
    /// Reads a file as [`Kit::from_csv`] does.
    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        let row = |Item { label, colour, count }| KitRow {
            name: label.name().to_owned(),
            code: label.code().to_owned(),
            colour: Palette::code(colour),
            count,
        };
        Ok(Self { pieces: Kit::from_csv(bytes)?.items(1).into_iter().map(row).collect() })
    }
}
