//! Watches frames as they come, and says when the board is lost from sight.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use boardlens_vision::Tracker;

use super::{
    feed::{Feed, Next},
    session::{Session, TICK},
};
use crate::{events::Report, input::BAD_FILE};

/// A gap in the pictures is reported once it is this long.
const LONG_GAP: Duration = Duration::from_secs(2);
/// A camera may take this many times longer over its first frame, while its user grants access.
const FIRST_FRAME_GRACE: u32 = 3;

pub struct Watch {
    pub feed: Feed,
    pub tracker: Tracker,
    /// A clip waits for the engine, so that its events are the same on every run.
    pub is_clip: bool,
    /// How long a silence ends the game.
    pub patience: Option<Duration>,
    /// What to say if the frames fail.
    pub failure: String,
}

/// Returns how many frames came, once the video has ended or Ctrl-C is pressed.
pub fn watch(
    session: &mut Session,
    Watch { feed, mut tracker, is_clip, patience, failure }: Watch,
) -> Result<u64> {
    let (mut frames, mut last_frame, mut trouble) = (0, Instant::now(), Trouble::default());
    let mut last_picture = Duration::ZERO;
    while !session.interrupt.happened() {
        match feed.next(TICK) {
            Next::Frame(frame, time) => {
                (frames, last_frame, session.voice.time) = (frames + 1, Instant::now(), time);
                if !tracker.wants_frame(time) {
                    continue;
                }
                match frame.decode() {
                    Ok(picture) => {
                        let settled = tracker.see(&picture, time);
                        last_picture = time;
                        trouble
                            .set(session, tracker.trouble().map(|why| (why.code(), why as _)))?;
                        settled.into_iter().try_for_each(|grid| session.see(grid))?;
                    }
                    // One damaged frame is only one fewer to look at.
                    Err(_) if time.saturating_sub(last_picture) < LONG_GAP => {}
                    Err(error) => trouble.set(session, Some((BAD_FILE, &error)))?,
                }
            }
            Next::Silence if is_clip => {}
            Next::Silence => {
                let grace = if frames == 0 { FIRST_FRAME_GRACE } else { 1 };
                if let Some(patience) = patience
                    .filter(|patience| last_frame.elapsed() > patience.saturating_mul(grace))
                {
                    bail!(
                        "{failure}: no picture came for {} s",
                        patience.saturating_mul(grace).as_secs_f32()
                    );
                } else if last_frame.elapsed() > LONG_GAP * grace {
                    trouble.set(
                        session,
                        Some(("stalled", &"no pictures are coming; check the camera")),
                    )?;
                }
            }
            Next::End(end) => {
                session.hear_engine(true)?;
                end.context(failure)?;
                break;
            }
        }
        session.hear_engine(is_clip)?;
    }
    Ok(frames)
}

/// The kind of trouble that was last reported, while it lasts.
#[derive(Default)]
struct Trouble(Option<&'static str>);

impl Trouble {
    /// Says when trouble begins, changes its kind, or ends.
    fn set(
        &mut self,
        session: &mut Session,
        now: Option<(&'static str, &dyn Display)>,
    ) -> Result<()> {
        let code = now.map(|(code, _)| code);
        if std::mem::replace(&mut self.0, code) == code {
            return Ok(());
        }
        session
            .voice
            .say(now.map_or_else(Report::readable, |(code, why)| Report::unreadable(code, why)))
    }
}
