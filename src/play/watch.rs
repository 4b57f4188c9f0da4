//! Hands frames to the session as they come.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use boardlens_app::{picture::video::Frame, session::Lookout};

use super::{
    console::{Console, TICK},
    feed::{Feed, Next},
};

pub struct Watch {
    pub feed: Feed,
    /// A clip waits for the engine, so that its events are the same on every run.
    pub is_clip: bool,
    /// How long a silence ends the game.
    pub patience: Option<Duration>,
    /// What to say if the frames fail.
    pub failure: String,
}

impl Watch {
    /// Returns how many frames came, once the video has ended or Ctrl-C is pressed.
    pub fn run(self, console: &mut Console) -> Result<u64> {
        let mut lookout = Lookout::default();
        let mut frames = 0;
        let mut last_frame = Instant::now();
        while !console.interrupt.happened() {
            match self.feed.next(TICK) {
                Next::Frame(frame, time) => {
                    frames += 1;
                    last_frame = Instant::now();
                    console.voice.time = time;
                    if console.session.wants_frame(time) {
                        look_at(frame, time, console, &mut lookout)?;
                    }
                }
                Next::Silence if self.is_clip => {}
                Next::Silence => {
                    self.check_patience(&lookout, last_frame.elapsed())?;
                    console.voice.say_all(lookout.silence(last_frame.elapsed()))?;
                }
                Next::End(end) => {
                    console.hear_engine(true)?;
                    end.context(self.failure)?;
                    break;
                }
            }
            console.hear_engine(self.is_clip)?;
        }
        Ok(frames)
    }

    fn check_patience(&self, lookout: &Lookout, silence: Duration) -> Result<()> {
        if let Some(patience) = self.patience.map(|patience| lookout.with_grace(patience)) {
            let seconds = patience.as_secs_f32();
            ensure!(silence <= patience, "{}: no picture came for {seconds} s", self.failure);
        }
        Ok(())
    }
}

fn look_at(
    frame: Frame,
    time: Duration,
    console: &mut Console,
    lookout: &mut Lookout,
) -> Result<()> {
    match frame.decode() {
        Ok(picture) => {
            let update = console.session.see_frame(&picture, time);
            console.voice.say_all(lookout.frame(time, console.session.trouble()))?;
            console.report(update)
        }
        Err(error) => console.voice.say_all(lookout.damaged_frame(time, error)),
    }
}
