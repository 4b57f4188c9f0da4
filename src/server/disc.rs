//! A disc as a request names it.

use anyhow::Context;
use boardlens_connect4::{Column, Grid};
use serde::Deserialize;

use crate::table::Table;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disc {
    colour: Option<String>,
    column: usize,
}

impl Disc {
    pub fn dropped_on(&self, table: &Table) -> anyhow::Result<Grid> {
        let column = Column::from_number(self.column).context("a column is from 1 to 7")?;
        table.with_disc(column, self.colour.as_deref().map(str::parse).transpose()?)
    }
}
