//! The games in a recording, gathered for review.

use std::time::Duration;

use boardlens_connect4::{Colour, Notation, referee::Humans};
use boardlens_picture::Picture;

use super::{archivist::Archivist, game::Session, update::Update};
use crate::{
    error::{Error, Result},
    options::{First, ReaderOptions, Seating, SessionOptions},
};

/// Watches a recording in silence, and keeps each game that a live [`Session`] would have saved.
pub struct Replay {
    session: Session,
    archivist: Archivist,
    closed: Vec<Result<Notation>>,
    open: Option<Result<Notation>>,
}

impl Replay {
    /// `first` says who began, for a recording that joins a game midway.
    pub fn new(reader: &ReaderOptions, first: Option<Colour>) -> Result<Self> {
        let seating =
            Seating { human: Humans::Two, first: first.map(First::Colour), mirror: false };
        let session =
            Session::new(&SessionOptions { seating, reader: reader.clone(), size: None })?;
        Ok(Self { session, archivist: Archivist::default(), closed: Vec::new(), open: None })
    }

    /// Takes the frame of this time.
    pub fn see_frame(&mut self, frame: &Picture, time: Duration) {
        let update = self.session.see_frame(frame, time);
        self.keep(&update);
    }

    /// Each game's moves, with their times. A recording without a game gives one
    /// [refusal](Error::is_refusal).
    pub fn finish(mut self) -> Vec<Result<Notation>> {
        let update = self.session.finish_recording();
        self.keep(&update);
        self.closed.extend(self.open);
        if self.closed.is_empty() {
            let trouble = self.session.trouble().map(|trouble| trouble.text.as_str());
            let reason = match self.session.record() {
                Some(_) => "no disc was played in this video".into(),
                None => format!(
                    "no board could be read in this video; {}",
                    trouble.unwrap_or("all of its holes must show")
                ),
            };
            return vec![Err(Error::refusal(reason))];
        }
        self.closed
    }

    fn keep(&mut self, update: &Update) {
        let filing = self.archivist.file(&self.session, update);
        if filing.closes_before {
            self.closed.extend(self.open.take());
        }
        if filing.record.is_some() {
            self.open = Some(self.session.moves());
        }
        if filing.closes_after {
            self.closed.extend(self.open.take());
        }
    }
}
