//! Says what happens: as numbered lines of JSON, or as text and pictures of the board.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use boardlens_connect4::{Cell, Column, Grid};

use crate::{events::Report, terminal};

pub struct Voice {
    json: bool,
    count: u64,
    /// The time of the latest frame.
    pub time: Duration,
}

impl Voice {
    pub fn new(json: bool) -> Self {
        Self { json, count: 0, time: Duration::ZERO }
    }

    pub fn say(&mut self, report: Report) -> Result<()> {
        self.count += 1;
        let line = if self.json {
            serde_json::to_string(&report.numbered(self.count, self.time))?
        } else {
            report.text
        };
        let mut out = io::stdout().lock();
        writeln!(out, "{line}")?;
        Ok(out.flush()?)
    }

    pub fn say_all(&mut self, reports: impl IntoIterator<Item = Report>) -> Result<()> {
        reports.into_iter().try_for_each(|report| self.say(report))
    }

    pub fn show(&self, grid: &Grid, arrow: Option<Column>, marked: &[Cell]) -> Result<()> {
        if !self.json {
            writeln!(anstream::stdout(), "{}\n", terminal::board(grid, arrow, marked))?;
        }
        Ok(())
    }
}
