//! Plays from a camera, a video file or a stream, and says why one has failed.

use std::{path::Path, time::Duration};

use anyhow::{Result, bail, ensure};

use super::{
    camera::{self, Input},
    clip::{self, Clip},
    console::Console,
    feed::{Ending, Feed, Pace},
    watch::Watch,
};
use crate::{
    ffmpeg::{Ffmpeg, SourceWidth},
    input::{self, cannot_read},
};

pub fn from_camera(
    console: &mut Console,
    input: &Input,
    patience: Duration,
    may_shrink: bool,
) -> Result<()> {
    let (mut ffmpeg, frames) = Ffmpeg::start(&input.arguments(), true, may_shrink)?;
    let watch = Watch {
        feed: Feed::new(frames, Pace::Live),
        source_width: ffmpeg.source_width(),
        is_clip: false,
        patience: Some(patience),
        failure: "the camera has stalled; plug it in again, and close other programs that use it"
            .into(),
    };
    let watched = watch.run(console)?;
    if console.interrupt.happened() {
        return Ok(());
    }
    let cause = ffmpeg.finish().err().map_or(String::new(), |cause| format!(" ({cause})"));
    ensure!(
        watched.frames == 0,
        "the camera has stopped{cause}; plug it in again, and `play` joins the game where it stands"
    );
    let modes = camera::offered_modes(ffmpeg.complaints());
    if let Some(second_try) = input.second_try(&modes) {
        return from_camera(console, &second_try, patience, may_shrink);
    }
    if !modes.is_empty() {
        let modes: Vec<String> = modes.iter().map(ToString::to_string).collect();
        bail!(
            "cannot open the camera at that size and rate; give one of these with --camera-size and --camera-rate: {}",
            modes.join(", ")
        );
    }
    let remedy = if input.has_chosen_mode() {
        "check that it is free, and has that --camera-size and --camera-rate"
    } else {
        "check that it is plugged in and free, or see --list-cameras"
    };
    bail!("cannot open the camera{cause}; {remedy}")
}

pub fn from_file(console: &mut Console, file: &Path, may_shrink: bool) -> Result<()> {
    let (clip, feed) = Clip::open(file, may_shrink)?;
    let watch = Watch {
        feed,
        source_width: clip.source_width(),
        is_clip: true,
        patience: None,
        failure: cannot_read(file),
    };
    let watched = watch.run(console)?;
    if console.interrupt.happened() {
        return Ok(());
    }
    console.finish_recording()?;
    clip.close(watched.length)
}

pub fn from_stdin(console: &mut Console, is_clip: bool) -> Result<()> {
    let stdin = Path::new("-");
    let feed =
        Feed::new(input::open(stdin)?, if is_clip { Pace::Clip(None) } else { Pace::Either });
    let watched = Watch {
        feed,
        source_width: SourceWidth::default(),
        is_clip,
        patience: None,
        failure: cannot_read(stdin),
    }
    .run(console)?;
    ensure!(
        watched.frames > 0,
        "standard input held no frame of MJPEG or Y4M video; check the program that sends it"
    );
    if console.interrupt.happened() {
        return Ok(());
    }
    if watched.ending == Some(Ending::WithinFrame) {
        clip::warn_of_cut("standard input", watched.length);
    }
    console.finish_recording()
}
