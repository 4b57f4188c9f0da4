//! Plays from a camera, a video file or a stream, and says why one has failed.

use std::{ffi::OsString, path::Path, time::Duration};

use anyhow::{Context, Result, bail, ensure};

use super::{
    console::Console,
    feed::{Feed, Pace},
    watch::Watch,
};
use crate::{
    ffmpeg::{self, CLIP_FRAMES_PER_SECOND, Ffmpeg},
    input::{self, cannot_read},
};

pub fn from_camera(
    console: &mut Console,
    input: &[OsString],
    patience: Duration,
    may_shrink: bool,
) -> Result<()> {
    let (mut ffmpeg, frames) = Ffmpeg::start(input, true, may_shrink)?;
    let watch = Watch {
        feed: Feed::new(frames, Pace::Live),
        is_clip: false,
        patience: Some(patience),
        failure: "the camera has stalled; plug it in again, and close other programs that use it"
            .into(),
    };
    let frames = watch.run(console)?;
    if console.interrupt.happened() {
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

pub fn from_file(console: &mut Console, file: &Path, may_shrink: bool) -> Result<()> {
    file.metadata().with_context(|| cannot_read(file))?;
    let (mut ffmpeg, frames) = Ffmpeg::start(&ffmpeg::file_input(file), false, may_shrink)?;
    let feed = Feed::new(frames, Pace::Clip(Some(CLIP_FRAMES_PER_SECOND)));
    Watch { feed, is_clip: true, patience: None, failure: cannot_read(file) }.run(console)?;
    if !console.interrupt.happened() {
        ffmpeg.finish().with_context(|| format!("{} as a video", cannot_read(file)))?;
    }
    Ok(())
}

pub fn from_stdin(console: &mut Console, is_clip: bool) -> Result<()> {
    let stdin = Path::new("-");
    let feed =
        Feed::new(input::open(stdin)?, if is_clip { Pace::Clip(None) } else { Pace::Either });
    let frames =
        Watch { feed, is_clip, patience: None, failure: cannot_read(stdin) }.run(console)?;
    ensure!(
        frames > 0,
        "standard input held no frame of MJPEG or Y4M video; check the program that sends it"
    );
    Ok(())
}
