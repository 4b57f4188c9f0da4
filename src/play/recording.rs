//! The games in a video file.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Context, Result};
use boardlens_app::{
    connect4::{Colour, Notation},
    options::ReaderOptions,
    session::Replay,
};

use super::{clip::Clip, console::TICK, feed::Next};
use crate::input::cannot_read;

/// Each game as from [`Replay::finish`], or none once `stop` is set.
pub fn games_in(
    file: &Path,
    reader: &ReaderOptions,
    first: Option<Colour>,
    stop: &AtomicBool,
) -> Result<Vec<boardlens_app::Result<Notation>>> {
    let mut replay = Replay::new(reader, first)?;
    let (clip, feed) = Clip::open(file, reader.allows_shrinking())?;
    let mut length = Duration::ZERO;
    loop {
        match feed.next(TICK) {
            _ if stop.load(Ordering::Relaxed) => return Ok(Vec::new()),
            Next::Frame(frame, time) => {
                replay.see_frame(&frame.decode()?, time);
                length = time;
            }
            Next::Silence => {}
            Next::End(end) => {
                end.with_context(|| cannot_read(file))?;
                clip.close(length)?;
                return Ok(replay.finish());
            }
        }
    }
}
