//! Plays from a camera, a video file or a stream, and says why one has failed.

use std::{ffi::OsString, path::Path, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use boardlens_vision::Tracker;

use super::{
    feed::{Feed, Pace},
    session::Session,
    watch::{Watch, watch},
};
use crate::{
    ffmpeg::{self, CLIP_FRAMES_PER_SECOND, Ffmpeg},
    input::{self, cannot_read},
};

/// A tracker, and whether its frames may be shrunk.
type Eyes = (Tracker, bool);

pub fn from_camera(
    session: &mut Session,
    input: &[OsString],
    patience: Duration,
    (tracker, may_shrink): Eyes,
) -> Result<()> {
    let (mut ffmpeg, frames) = Ffmpeg::start(input, true, may_shrink)?;
    let (feed, patience) = (Feed::new(frames, Pace::Live), Some(patience));
    let failure =
        "the camera has stalled; plug it in again, and close other programs that use it".into();
    let frames = watch(session, Watch { feed, tracker, is_clip: false, patience, failure })?;
    if session.interrupt.happened() {
        return Ok(());
    }
    let cause = ffmpeg.finish().err().map_or(String::new(), |cause| format!(" ({cause})"));
    match frames {
        0 => bail!(
            "cannot open the camera{cause}; check that it is plugged in and free, or see --list-cameras"
        ),
        _ => bail!(
            "the camera has stopped{cause}; plug it in again, and `play` joins the game where it stands"
        ),
    }
}

pub fn from_file(session: &mut Session, file: &Path, (tracker, may_shrink): Eyes) -> Result<()> {
    file.metadata().with_context(|| cannot_read(file))?;
    let (mut ffmpeg, frames) = Ffmpeg::start(&ffmpeg::file_input(file), false, may_shrink)?;
    let feed = Feed::new(frames, Pace::Clip(Some(CLIP_FRAMES_PER_SECOND)));
    watch(
        session,
        Watch { feed, tracker, is_clip: true, patience: None, failure: cannot_read(file) },
    )?;
    if !session.interrupt.happened() {
        ffmpeg.finish().with_context(|| format!("{} as a video", cannot_read(file)))?;
    }
    Ok(())
}

pub fn from_stdin(session: &mut Session, is_clip: bool, tracker: Tracker) -> Result<()> {
    let stdin = Path::new("-");
    let feed =
        Feed::new(input::open(stdin)?, if is_clip { Pace::Clip(None) } else { Pace::Either });
    let frames = watch(
        session,
        Watch { feed, tracker, is_clip, patience: None, failure: cannot_read(stdin) },
    )?;
    ensure!(
        frames > 0,
        "standard input held no frame of MJPEG or Y4M video; check the program that sends it"
    );
    Ok(())
}
