//! Writes each game to a file of its own, again after every change.

use std::path::{Path, PathBuf};

use anyhow::Result;
use boardlens_app::{Format, connect4::sized::Record, session::Event};

use crate::{exit::tell, files::Output};

pub struct Saving {
    /// What later games are named after; `None` if nothing is to be saved.
    name: Option<PathBuf>,
    file: Option<Output>,
    is_written: bool,
    /// Whether the latest try succeeded, so that the file has the whole game.
    is_whole: bool,
}

impl Saving {
    pub fn new(chosen: Option<&Path>, by_default: bool, inputs: &[&Path]) -> Result<Self> {
        Ok(Self {
            name: chosen.or(by_default.then_some(Path::new("game.txt"))).map(Path::to_owned),
            file: chosen.map(|path| Output::new(path, &[Format::Text], inputs)).transpose()?,
            is_written: false,
            is_whole: false,
        })
    }

    /// A failure is told, but does not end the game.
    pub fn save(&mut self, record: &Record) {
        let Some(name) = &self.name else { return };
        let file = self.file.take().map_or_else(|| Output::fresh(name, Format::Text), Ok);
        let text = record.to_string();
        let written = file.and_then(|file| self.file.insert(file).write_quietly(text.as_bytes()));
        self.is_whole = written.is_ok();
        match written {
            Ok(()) => self.is_written = true,
            Err(error) => tell(format_args!("warning: the game is not saved: {error:#}")),
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_written
    }

    /// Ends this game's file, and says so if it has the whole game.
    pub fn close(&mut self) -> Option<Event> {
        if !std::mem::take(&mut self.is_written) {
            return None;
        }
        let file = self.file.take()?;
        self.is_whole.then(|| Event::saved(file.path().display()))
    }
}
