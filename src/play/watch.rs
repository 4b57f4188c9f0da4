//! Hands frames to the session as they come.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use boardlens_app::{picture::video::Frame, vision::Tracker};

use super::{
    console::{Console, TICK},
    feed::{Ending, Feed, Next},
};
use crate::ffmpeg::SourceWidth;

/// The time from one frame that is looked at to the next.
const STEP: Duration = Duration::from_millis(1000 / Tracker::FRAMES_PER_SECOND as u64);

pub struct Watch {
    pub feed: Feed,
    pub source_width: SourceWidth,
    /// A clip waits for the engine, so that its events are the same on every run.
    pub is_clip: bool,
    /// How long a silence ends the game.
    pub patience: Option<Duration>,
    /// What to say if the frames fail.
    pub failure: String,
}

/// What came of watching.
#[derive(Default)]
pub struct Watched {
    pub frames: u64,
    /// The time of the last frame.
    pub length: Duration,
    /// `None` after Ctrl-C.
    pub ending: Option<Ending>,
}

impl Watch {
    /// Returns once the video has ended or Ctrl-C is pressed.
    pub fn run(self, console: &mut Console) -> Result<Watched> {
        let mut watched = Watched::default();
        let mut last_frame = Instant::now();
        let mut passed_over = None;
        while !console.interrupt.happened() {
            match self.feed.next(TICK) {
                Next::Frame(frame, time) => {
                    watched.frames += 1;
                    watched.length = time;
                    last_frame = Instant::now();
                    console.voice.time = time;
                    passed_over = None;
                    if console.session.wants_frame(time) {
                        self.look_at(frame, time, console)?;
                    } else {
                        passed_over = Some(frame);
                    }
                }
                Next::Silence if self.is_clip => {}
                Next::Silence => {
                    self.check_patience(console, last_frame.elapsed())?;
                    console.voice.say_all(console.session.silence(last_frame.elapsed()))?;
                }
                Next::End(end) => {
                    console.hear_engine(true)?;
                    watched.ending = Some(end.context(self.failure.clone())?);
                    // The very last frame is looked at, as if it had stayed until the next look.
                    if let Some(frame) = passed_over {
                        self.look_at(frame, watched.length + STEP, console)?;
                        console.hear_engine(true)?;
                    }
                    break;
                }
            }
            console.hear_engine(self.is_clip)?;
            console.hear_robot()?;
        }
        Ok(watched)
    }

    fn check_patience(&self, console: &Console, silence: Duration) -> Result<()> {
        if let Some(patience) = self.patience.map(|patience| console.session.with_grace(patience)) {
            let seconds = patience.as_secs_f32();
            ensure!(silence <= patience, "{}: no picture came for {seconds} s", self.failure);
        }
        Ok(())
    }

    fn look_at(&self, frame: Frame, time: Duration, console: &mut Console) -> Result<()> {
        match frame.decode() {
            Ok(picture) => {
                if let Some(width) = self.source_width.get() {
                    console.session.set_shrinkage(width as f32 / picture.width() as f32);
                }
                let update = console.session.see_frame(&picture, time);
                console.report(update)
            }
            Err(error) => console.voice.say_all(console.session.damaged_frame(time, error)),
        }
    }
}
